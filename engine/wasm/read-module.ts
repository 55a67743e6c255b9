// Reads a module's structure and interface. Departure: the types of its instructions' operands are not checked.
// https://webassembly.github.io/spec/core/binary/modules.html
import { MB } from "../../base/units.ts";
import { charge } from "../budget.ts";
import { ByteCursor, known, lacking, ModuleFault } from "./byte-cursor.ts";
import type { Constant, ExternalType, Limits, ModuleDescription, Signature } from "./description.ts";
import { END, skipExpression, valueTypeOf } from "./instructions.ts";
import { translateConstant, translateFunction } from "./translate.ts";

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTIONS = "custom type import function table memory global export start element code data dataCount tag".split(" ");
const ORDER = "type import function table memory tag global export start element dataCount code data".split(" ");
const KINDS = ["function", "table", "memory", "global"] as const;
const [FUNCTION_TYPE, I32_CONST] = [0x60, 0x41];
/** SQLite has under one. The sandbox would take minutes to start a module with more. */
const MOST_CODE_BYTES = 4 * MB;
/** As in browsers. */
const MOST_VALUES = 1000;
const ITEM_BYTES = 100;
const PAGE_BYTES = 65536;

function list<T>(section: ByteCursor, read: () => T): T[] {
  const items: T[] = [];
  section.each(() => (charge(ITEM_BYTES), items.push(read())));
  return items;
}

/** Its constructor throws a ModuleFault. */
export class WasmModule {
  // prettier-ignore
  readonly description: ModuleDescription = {
    signatures: [], functions: [], tables: [], memories: [], globals: [], imports: [], exports: [], elements: [], data: [], customSections: [],
  };
  private bodies: ByteCursor[] = [];
  private importedFunctions = 0;

  constructor(bytes: Uint8Array, mostMemoryBytes: number) {
    const module = new ByteCursor(bytes);
    if (!HEADER.every((byte) => module.byte() === byte)) throw new ModuleFault("does not begin as WebAssembly does");
    for (let last = -1; !module.isAtEnd;) {
      const name = SECTIONS[module.byte()];
      const section = module.part();
      if (name !== "custom" && ORDER.indexOf(name) <= last) throw new ModuleFault("has an unknown or misplaced section");
      last = Math.max(last, ORDER.indexOf(name));
      charge(ITEM_BYTES);
      this.readSection(name, section);
    }
    const { functions, memories } = this.description;
    if (functions.length !== this.importedFunctions + this.bodies.length) throw new ModuleFault("does not have one body for each function");
    if (memories.length > 1) throw lacking("several memories");
    if (memories[0]?.initial * PAGE_BYTES > mostMemoryBytes)
      throw new ModuleFault("asks for more memory than the built-in engine gives it", true);
  }

  translate(index: number): string {
    const { description } = this;
    const body = known(this.bodies[index - this.importedFunctions]).copy();
    return translateFunction(description, description.signatures[description.functions[index]], body);
  }

  private readSection(name: string, section: ByteCursor): unknown {
    const { description } = this;
    switch (name) {
      case "custom":
        return description.customSections.push({ name: section.name(), start: section.at, end: section.end });
      case "type":
        return (description.signatures = list(section, () => readSignature(section)));
      case "import":
        description.imports = list(section, () => ({
          module: section.name(),
          name: section.name(),
          type: this.add(readKind(section), section),
        }));
        return (this.importedFunctions = description.functions.length);
      case "function":
      case "table":
      case "memory":
        return list(section, () => this.add(name, section));
      case "global":
        return list(section, () => Object.assign(this.add(name, section), { initial: this.readConstant(section) }));
      case "export":
        return (description.exports = list(section, () => this.readExport(section)));
      case "start":
        return known(description.functions[(description.start = section.number())]);
      case "element":
        return (description.elements = list(section, () => this.readElements(section)));
      case "code":
        if (section.end - section.at <= MOST_CODE_BYTES) return (this.bodies = list(section, () => checkedBody(section.part())));
        throw new ModuleFault(`has over ${MOST_CODE_BYTES / MB} MB of code, which is too much for the built-in engine`, true);
      case "data":
        return (description.data = list(section, () => this.readData(section)));
      case "tag":
        throw lacking("exceptions");
    }
  }

  private add(kind: ExternalType["kind"], section: ByteCursor): ExternalType {
    const { signatures, functions, tables, memories, globals } = this.description;
    if (kind === "table") return tables[tables.push({ kind, element: valueTypeOf(section.byte()), ...readLimits(section) }) - 1];
    if (kind === "memory") return memories[memories.push({ kind, ...readLimits(section) }) - 1];
    if (kind === "global") return globals[globals.push({ kind, value: valueTypeOf(section.byte()), mutable: section.byte() === 1 }) - 1];
    const signature = section.number();
    known(signatures[signature]);
    functions.push(signature);
    return { kind, signature };
  }

  private readExport(section: ByteCursor): ModuleDescription["exports"][number] {
    const { functions, tables, memories, globals } = this.description;
    const [name, kind, index] = [section.name(), readKind(section), section.number()];
    known({ function: functions, table: tables, memory: memories, global: globals }[kind][index]);
    return { name, kind, index };
  }

  private readConstant(section: ByteCursor): Constant {
    const start = section.copy();
    skipExpression(section);
    const plain = start.copy();
    const value = plain.byte() === I32_CONST ? Number(plain.signed()) | 0 : null;
    return value !== null && plain.byte() === END ? value : translateConstant(this.description, start);
  }

  // https://webassembly.github.io/spec/core/binary/modules.html#element-section
  private readElements(section: ByteCursor): ModuleDescription["elements"][number] {
    const flags = section.number();
    const [isActive, isMarked, hasExpressions] = [!(flags & 1), Boolean(flags & 2), Boolean(flags & 4)];
    const table = isActive && isMarked ? section.number() : 0;
    const offset = isActive ? this.readConstant(section) : undefined;
    if (!isActive || isMarked) section.byte();
    if (isActive) known(this.description.tables[table]);
    const items = list(section, () => (hasExpressions ? this.readConstant(section) : section.number()));
    // A declarative segment is dropped at once.
    return { table, offset, items: !isActive && isMarked ? [] : items };
  }

  private readData(section: ByteCursor): ModuleDescription["data"][number] {
    const mode = section.number();
    if (mode !== 1) known(this.description.memories[mode === 2 ? section.number() : 0]);
    const offset = mode === 1 ? undefined : this.readConstant(section);
    const { at: start, end } = section.part();
    return { offset, start, end };
  }
}

function readKind(section: ByteCursor): ExternalType["kind"] {
  const code = section.byte();
  if (code === KINDS.length) throw lacking("exceptions");
  return known(KINDS[code]);
}

function readSignature(section: ByteCursor): Signature {
  if (section.byte() !== FUNCTION_TYPE) throw lacking("garbage-collected types");
  const readTypes = (): string[] => list(section, () => valueTypeOf(section.byte()));
  const [parameters, results] = [readTypes(), readTypes()];
  if (Math.max(parameters.length, results.length) > MOST_VALUES) throw new ModuleFault("has a function with too many values");
  return { parameters, results, key: `${parameters.join()}>${results.join()}` };
}

function readLimits(section: ByteCursor): Limits {
  const flags = section.byte();
  if (flags > 1) throw lacking(flags & 2 ? "threads" : "64-bit addresses");
  return { initial: section.number(), maximum: flags ? section.number() : null };
}

function checkedBody(body: ByteCursor): ByteCursor {
  const code = body.copy();
  code.each(() => (code.number(), valueTypeOf(code.byte())));
  skipExpression(code);
  if (!code.isAtEnd) throw new ModuleFault("has a function that goes on after its end");
  return body;
}
