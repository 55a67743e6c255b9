// The JavaScript of one function as it is written, with WebAssembly's stack of operands.
import { charge } from "../budget.ts";
import { ModuleFault } from "./byte-cursor.ts";

/** An expression that changes nothing. It is put off until it is used, or until a statement might change what it reads. */
export interface Operand {
  code: string;
  /** A shorter form for a condition. */
  test?: string;
  isConstant?: boolean;
}

/** QuickJS parses nested expressions by recursion. */
const LONGEST_EXPRESSION = 500;

/** The operand at depth n has the variable `sn`. It can read no variable of a lesser depth. */
export class FunctionWriter {
  readonly stack: Operand[] = [];
  private body = "";
  private slotCount = 0;
  /** The operands below this depth are constants, or in their variables. */
  private settled = 0;
  /** What the function takes from its instance. */
  private readonly constants = new Map<string, string>();
  private readonly views = new Set<string>();

  write(code: string): void {
    charge(code.length);
    this.body += code;
  }

  slot(depth: number): string {
    this.slotCount = Math.max(this.slotCount, depth + 1);
    return `s${depth}`;
  }

  push(operand: Operand): void {
    this.stack.push(operand);
    if (operand.code.length > LONGEST_EXPRESSION) this.spill();
  }

  /** Pushes variables that a statement has filled or is about to, and gives them. */
  pushSlots(count: number): string[] {
    return Array.from({ length: count }, () => this.stack[this.stack.push({ code: this.slot(this.stack.length) }) - 1].code);
  }

  pop(): Operand {
    return this.popMany(1)[0];
  }

  popMany(count: number): Operand[] {
    const taken = this.peek(count);
    this.cutTo(this.stack.length - count);
    return taken;
  }

  peek(count: number): Operand[] {
    if (count > this.stack.length) throw new ModuleFault("has an instruction that lacks its operands");
    return this.stack.slice(this.stack.length - count);
  }

  cutTo(depth: number): void {
    this.stack.length = Math.min(depth, this.stack.length);
    this.settled = Math.min(this.settled, depth);
  }

  /** Evaluates what is put off. Call before any statement. */
  spill(): void {
    for (; this.settled < this.stack.length; this.settled++) {
      const { code, isConstant } = this.stack[this.settled];
      if (isConstant || code === `s${this.settled}`) continue;
      this.write(`${this.slot(this.settled)}=${code};`);
      this.stack[this.settled] = { code: this.slot(this.settled) };
    }
  }

  /** Gives `name`, which the function will know as `instance.<path>`. */
  use(name: string, path: string): string {
    this.constants.set(name, `instance.${path}`);
    return name;
  }

  /** Gives `name`, which will follow the memory's member of that name as it grows. */
  view(name: string): string {
    this.use("memory", "memories[0]");
    this.views.add(name);
    return name;
  }

  /** Fills a template from templates.ts. */
  expand(template: string, operands: string[]): string {
    return template.replace(/@(\w+)|\$(\d)/g, (_, name?: string, index?: string) =>
      name ? this.use(name, `operations.${name}`) : operands[Number(index)],
    );
  }

  /** The body of a function of `instance`, which gives the function. `a` and `v` hold an address and a value in passing. */
  finish(parameters: string[], locals: string[]): string {
    const constants = [...this.constants].map(([name, path]) => `var ${name}=${path};`).join("");
    const views = [...this.views];
    const watch = views.length ? `var ${views};memory.watch(()=>{${views.map((name) => `${name}=memory.${name};`).join("")}});` : "";
    const slots = Array.from({ length: this.slotCount }, (_, depth) => `s${depth}`);
    return `"use strict";${constants}${watch}return function(${parameters}){var ${["a", "v", ...locals, ...slots]};${this.body}}`;
  }
}
