// Blocks and branches, as labelled statements. https://webassembly.github.io/spec/core/exec/instructions.html#control-instructions
import { known } from "./byte-cursor.ts";
import type { FunctionWriter, Operand } from "./function-writer.ts";

interface Block {
  kind: "function" | "block" | "loop" | "if";
  /** The depth of the stack below its parameters. */
  base: number;
  parameters: number;
  results: number;
}

export const testOf = ({ test, code }: Operand): string => test ?? code;

export class ControlFlow {
  private readonly writer: FunctionWriter;
  private readonly blocks: Block[];

  constructor(writer: FunctionWriter, results: number) {
    this.writer = writer;
    this.blocks = [{ kind: "function", base: 0, parameters: 0, results }];
  }

  get depth(): number {
    return this.blocks.length;
  }

  open(kind: Block["kind"], parameters: number, results: number): void {
    const { writer, blocks } = this;
    const head = kind === "if" ? `if(${testOf(writer.pop())})` : kind === "loop" ? "for(;;)" : "";
    writer.spill();
    const block = { kind, base: writer.stack.length - parameters, parameters, results };
    writer.write(`${this.carry(block, parameters)}b${blocks.length}:${head}{`);
    blocks.push(block);
    this.restart(block, parameters);
  }

  /** An `else` or an `end`. Unless it `isReached`, the code before it has branched away. */
  close(isElse: boolean, isReached: boolean): void {
    const { writer, blocks } = this;
    const block = blocks.at(-1)!;
    if (isReached) writer.write(block.kind === "function" ? this.jump(0) : this.carry(block, block.results));
    if (isElse) writer.write("}else{");
    else if (blocks.pop()!.kind !== "function") writer.write(block.kind === "loop" ? "break}" : "}");
    this.restart(block, isElse ? block.parameters : block.results);
  }

  /** The statements that branch to a label. 0 is the innermost. */
  jump(label: number): string {
    const index = this.blocks.length - 1 - label;
    const block = known(this.blocks[index]);
    if (block.kind === "loop") return `${this.carry(block, block.parameters)}continue b${index};`;
    if (block.kind !== "function") return `${this.carry(block, block.results)}break b${index};`;
    const values = this.writer.peek(block.results).map(({ code }) => code);
    return values.length > 1 ? `return[${values}];` : `return ${values};`;
  }

  /** By halves, since QuickJS tries the cases of a `switch` one by one. The last label is the default. */
  jumpByTable(selector: string, labels: number[]): string {
    const starts = [...labels.keys()].filter((at) => labels[at] !== labels[at - 1]);
    const choose = (from: number, to: number): string => {
      const middle = (from + to) >> 1;
      return middle === from ? this.jump(labels[starts[from]]) : `if(a<${starts[middle]}){${choose(from, middle)}}${choose(middle, to)}`;
    };
    return `a=${selector}>>>0;${choose(0, starts.length)}`;
  }

  /** Moves the topmost operands to where a block's values lie. */
  private carry({ base }: Block, count: number): string {
    const { writer } = this;
    const moves = writer.peek(count).map(({ code }, at) => [writer.slot(base + at), code]);
    return moves.map(([slot, code]) => (slot === code ? "" : `${slot}=${code};`)).join("");
  }

  private restart({ base }: Block, count: number): void {
    this.writer.cutTo(base);
    this.writer.pushSlots(count);
  }
}
