// Translates a function to JavaScript for the sandbox. Only numbers pass from a module into the text.
import { type ByteCursor, known, ModuleFault } from "./byte-cursor.ts";
import { ControlFlow, testOf } from "./control-flow.ts";
import type { ModuleDescription, Signature } from "./description.ts";
import { FunctionWriter } from "./function-writer.ts";
import { ELSE, END, skipExpression, valueTypeOf } from "./instructions.ts";
import { type Access, ARITHMETIC, FIRST_LOAD, FIRST_TEST, LOADS, SATURATIONS, STORES, TESTS } from "./templates.ts";

const MOST_LOCALS = 50_000;
const ZEROS: Readonly<Record<string, string>> = { i64: "0n", anyfunc: "null", externref: "null" };
const NO_RESULT = -0x40;

const bytesOf = (view: string): number => Number(view.replace(/\D+/, "")) / 8;

class Translator {
  readonly writer = new FunctionWriter();
  private readonly module: ModuleDescription;
  private readonly code: ByteCursor;
  private readonly flow: ControlFlow;

  constructor(module: ModuleDescription, code: ByteCursor, results: number) {
    this.module = module;
    this.code = code;
    this.flow = new ControlFlow(this.writer, results);
    while (this.flow.depth > 0) this.instruction(code.byte());
  }

  private instruction(opcode: number): void {
    if (opcode === 0xfc) return this.prefixed(this.code.number());
    if (opcode >= 0xd0 || (opcode >= 0x1a && opcode < FIRST_LOAD) || (opcode >= 0x3f && opcode < FIRST_TEST)) return this.simple(opcode);
    if (opcode >= FIRST_TEST + TESTS.length) return this.compute(known(ARITHMETIC[opcode - FIRST_TEST - TESTS.length]));
    if (opcode >= FIRST_TEST) return this.test(TESTS[opcode - FIRST_TEST]);
    if (opcode >= FIRST_LOAD + LOADS.length) return this.store(STORES[opcode - FIRST_LOAD - LOADS.length]);
    if (opcode >= FIRST_LOAD) return this.load(LOADS[opcode - FIRST_LOAD]);
    this.control(opcode);
  }

  private control(opcode: number): void {
    const { writer, flow, code, module } = this;
    switch (opcode) {
      case 0x00:
        return this.leave(() => writer.expand(`@trap("unreachable");`, []));
      case 0x02:
      case 0x03:
      case 0x04:
        return flow.open((["block", "loop", "if"] as const)[opcode - 0x02], ...this.blockType());
      case ELSE:
      case END:
        return flow.close(opcode === ELSE, true);
      case 0x0c: // br
        return this.leave(() => flow.jump(code.number()));
      case 0x0d: {
        // br_if
        const condition = testOf(writer.pop());
        writer.spill();
        return writer.write(`if(${condition}){${flow.jump(code.number())}}`);
      }
      case 0x0e: {
        // br_table
        const labels = Array.from({ length: code.number() + 1 }, () => code.number());
        const selector = writer.pop().code;
        return this.leave(() => flow.jumpByTable(selector, labels));
      }
      case 0x0f: // return
        return this.leave(() => flow.jump(flow.depth - 1));
      case 0x10: {
        const index = code.number();
        return this.call(`${writer.use("calls", "calls")}[${index}]`, module.signatures[known(module.functions[index])]);
      }
      case 0x11: {
        const signature = known(module.signatures[code.number()]);
        return this.call(`${this.table()}.callee(${writer.pop().code},"${signature.key}")`, signature);
      }
    }
  }

  private simple(opcode: number): void {
    const { writer, code } = this;
    switch (opcode) {
      case 0x1a: // drop
        return this.perform("$0", 1);
      case 0x1c: // select, with types
        code.each(() => code.byte());
        return this.simple(0x1b);
      case 0x1b:
        return this.compute(`${testOf(writer.pop())}?$0:$1`, 2);
      case 0x20:
        return writer.push({ code: `l${code.number()}` });
      case 0x21:
        return this.perform(`l${code.number()}=$0`, 1);
      case 0x22: {
        const local = `l${code.number()}`;
        this.perform(`${local}=$0`, 1);
        return writer.push({ code: local });
      }
      case 0x23:
        return this.compute(this.global());
      case 0x24:
        return this.perform(`${this.global()}=$0`, 1);
      case 0x25:
        return this.compute(`${this.table()}.get($0>>>0)`);
      case 0x26:
        return this.perform(`${this.table()}.set($0>>>0,$1)`, 2);
      case 0x3f:
        return this.compute(`${this.memory()}.size/65536`);
      case 0x40:
        return this.perform(`${this.memory()}.grow($0>>>0)`, 1, 1);
      case 0x41:
        return this.constant(String(Number(code.signed()) | 0));
      case 0x42:
        return this.constant(`${BigInt.asIntN(64, code.signed())}n`);
      case 0x43:
      case 0x44: {
        const value = code.float(opcode === 0x43 ? 4 : 8);
        return this.constant(Object.is(value, -0) ? "-0" : String(value));
      }
      case 0xd0:
        return this.constant(ZEROS[valueTypeOf(code.byte())]);
      case 0xd1:
        return this.test("$0===null");
      case 0xd2:
        return this.compute(`${writer.use("functions", "functions")}[${code.number()}]`);
    }
  }

  private prefixed(opcode: number): void {
    const { writer, code } = this;
    const segment = (kind: string): string => `${writer.use(kind, kind)}[${code.number()}]`;
    const copy = (source: string, target: string): void => this.perform(`${target}.copy($0>>>0,${source},$1>>>0,$2>>>0)`, 3);
    switch (opcode) {
      case 8:
        return copy(segment("data"), this.memory());
      case 9:
        return this.perform(`${segment("data")}=[]`, 0);
      case 10:
        return copy(`${this.memory()}.Uint8`, this.memory());
      case 11:
        return this.perform(`${this.memory()}.fill($0>>>0,$1,$2>>>0)`, 3);
      case 12:
        return copy(segment("elements"), this.table());
      case 13:
        return this.perform(`${segment("elements")}=[]`, 0);
      case 14: {
        const target = this.table();
        return copy(`${this.table()}.items`, target);
      }
      case 15:
        return this.perform(`${this.table()}.grow($0,$1>>>0)`, 2, 1);
      case 16:
        return this.compute(`${this.table()}.items.length`);
      case 17:
        return this.perform(`${this.table()}.fill($0>>>0,$1,$2>>>0)`, 3);
      default:
        this.compute(known(SATURATIONS[opcode]));
    }
  }

  private constant(code: string): void {
    this.writer.push({ code: code.startsWith("-") ? `(${code})` : code, isConstant: true });
  }

  private fill(template: string, count = template.includes("$1") ? 2 : Number(template.includes("$0"))): string {
    const operands = this.writer.popMany(count).map(({ code }) => code);
    return this.writer.expand(template, operands);
  }

  private compute(template: string, count?: number): void {
    this.writer.push({ code: `(${this.fill(template, count)})` });
  }

  private test(template: string): void {
    const test = template === "!$0" ? `(!${testOf(this.writer.pop())})` : `(${this.fill(template)})`;
    this.writer.push({ code: `(${test}?1:0)`, test });
  }

  /** For an instruction that changes something. */
  private perform(template: string, operands: number, results = 0): void {
    this.assign(this.fill(template, operands), results);
  }

  private assign(code: string, results: number): void {
    this.writer.spill();
    const slots = this.writer.pushSlots(results);
    this.writer.write(results > 1 ? `[${slots}]=${code};` : results ? `${slots}=${code};` : `${code};`);
  }

  private call(callee: string, { parameters, results }: Signature): void {
    this.assign(`${callee}(${this.writer.popMany(parameters.length).map(({ code }) => code)})`, results.length);
  }

  /** Nothing after it in its block can run. */
  private leave(statements: () => string): void {
    this.writer.spill();
    this.writer.write(statements());
    this.flow.close(skipExpression(this.code, true) === ELSE, false);
  }

  /** A view gives undefined for an address that is out of bounds, or not aligned. */
  private load([view, template]: Access): void {
    const [address, size] = [this.address(), bytesOf(view)];
    const value = `(${this.writer.view(view)}[(a=${address})${size > 1 ? `/${size}` : ""}]??memory.read("${view}",a,${size}))`;
    this.writer.push({ code: this.writer.expand(template, [value]) });
  }

  private store([view, template]: Access): void {
    const { writer } = this;
    const [value, address, size] = [this.fill(template), this.address(), bytesOf(view)];
    const isOdd = `(a=${address})>=${writer.view("size")}${size > 1 ? `||a&${size - 1}` : ""}`;
    this.assign(`v=${value};if(${isOdd})memory.write("${view}",a,${size},v);else ${writer.view(view)}[a>>${Math.log2(size)}]=v`, 0);
  }

  private address(): string {
    this.code.number();
    const offset = this.code.number();
    return `(${this.writer.pop().code}>>>0)${offset ? `+${offset}` : ""}`;
  }

  private memory(): string {
    known(this.module.memories[this.code.number()]);
    return this.writer.use("memory", "memories[0]");
  }

  private table(): string {
    const index = this.code.number();
    known(this.module.tables[index]);
    return this.writer.use(`table${index}`, `tables[${index}]`);
  }

  private global(): string {
    const index = this.code.number();
    known(this.module.globals[index]);
    return `${this.writer.use(`global${index}`, `globals[${index}]`)}.value`;
  }

  private blockType(): [parameters: number, results: number] {
    const type = Number(this.code.signed());
    if (type < 0) return [0, type === NO_RESULT ? 0 : 1];
    const { parameters, results } = known(this.module.signatures[type]);
    return [parameters.length, results.length];
  }
}

export function translateFunction(module: ModuleDescription, { parameters, results }: Signature, body: ByteCursor): string {
  const locals: string[] = [];
  body.each(() => {
    const [count, type] = [body.number(), valueTypeOf(body.byte())];
    if (locals.length + count > MOST_LOCALS) throw new ModuleFault("has a function with too many variables");
    for (let left = count; left > 0; left--) locals.push(`l${parameters.length + locals.length}=${ZEROS[type] ?? 0}`);
  });
  const names = parameters.map((_, index) => `l${index}`);
  return new Translator(module, body, results.length).writer.finish(names, locals);
}

export function translateConstant(module: ModuleDescription, expression: ByteCursor): string {
  return new Translator(module, expression, 1).writer.finish([], []);
}
