// Reads a module's structure and interface. Departure: the types of its instructions' operands are not checked.
// https://webassembly.github.io/spec/core/binary/modules.html
import { MB } from "../../base/units.ts";
import { charge } from "../budget.ts";
import { ByteCursor, lacking, ModuleFault } from "./byte-cursor.ts";
import type { ExternalType, Limits, ModuleDescription } from "./description.ts";
import { skipExpression, valueTypeOf } from "./instructions.ts";

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTIONS = "custom type import function table memory global export start element code data dataCount tag".split(" ");
const ORDER = "type import function table memory tag global export start element dataCount code data".split(" ");
const KINDS = ["function", "table", "memory", "global"] as const;
const FUNCTION_TYPE = 0x60;
/** SQLite has under one. The sandbox would take minutes to start a module with more. */
const MOST_CODE_BYTES = 4 * MB;
const ITEM_BYTES = 100;
const PAGE_BYTES = 65536;

class ModuleReader {
  readonly description: ModuleDescription = { imports: [], exports: [], customSections: [] };
  private readonly signatures: string[] = [];
  private readonly things: Record<ExternalType["kind"], ExternalType[]> = { function: [], table: [], memory: [], global: [] };
  private readonly mostMemoryBytes: number;
  private missingBodies = 0;

  constructor(mostMemoryBytes: number) {
    this.mostMemoryBytes = mostMemoryBytes;
  }

  read(module: ByteCursor): void {
    if (!HEADER.every((byte) => module.byte() === byte)) throw new ModuleFault("does not begin as WebAssembly does");
    for (let last = -1; !module.isAtEnd;) {
      const name = SECTIONS[module.byte()];
      const section = module.part();
      if (name !== "custom" && ORDER.indexOf(name) <= last) throw new ModuleFault("has an unknown or misplaced section");
      last = Math.max(last, ORDER.indexOf(name));
      charge(ITEM_BYTES);
      this.readSection(name, section);
    }
    if (this.missingBodies !== 0) throw new ModuleFault("does not have one body for each function");
  }

  private readSection(name: string, section: ByteCursor): void {
    const each = (read: () => void): number => section.each(() => (charge(ITEM_BYTES), read()));
    const { imports, exports, customSections } = this.description;
    switch (name) {
      case "custom":
        return void customSections.push({ name: section.name(), start: section.at, end: section.end });
      case "type":
        return void each(() => this.signatures.push(readSignature(section)));
      case "import":
        return void each(() => imports.push({ module: section.name(), name: section.name(), type: this.add(readKind(section), section) }));
      case "function":
        return void (this.missingBodies = each(() => this.add(name, section)));
      case "table":
      case "memory":
        return void each(() => this.add(name, section));
      case "global":
        return void each(() => (this.add(name, section), skipExpression(section)));
      case "export":
        return void each(() => exports.push(this.readExport(section)));
      case "code":
        if (section.end - section.at > MOST_CODE_BYTES) {
          throw new ModuleFault(`has over ${MOST_CODE_BYTES / MB} MB of code, which is too much for the built-in engine`, true);
        }
        return void (this.missingBodies -= each(() => skipBody(section.part())));
      case "tag":
        throw lacking("exceptions");
    }
  }

  private add(kind: ExternalType["kind"], section: ByteCursor): ExternalType {
    const type = this.readType(kind, section);
    if (type.kind === "memory" && type.initial * PAGE_BYTES > this.mostMemoryBytes) {
      throw new ModuleFault("asks for more memory than the built-in engine gives it", true);
    }
    this.things[kind].push(type);
    return type;
  }

  private readType(kind: ExternalType["kind"], section: ByteCursor): ExternalType {
    if (kind === "function") return { kind, signature: known(this.signatures[section.number()]) };
    if (kind === "table") return { kind, element: valueTypeOf(section.byte()), ...readLimits(section) };
    if (kind === "memory") return { kind, ...readLimits(section) };
    return { kind, value: valueTypeOf(section.byte()), mutable: section.byte() === 1 };
  }

  private readExport(section: ByteCursor): ModuleDescription["exports"][number] {
    const [name, kind, index] = [section.name(), readKind(section), section.number()];
    return { name, index, type: known(this.things[kind][index]) };
  }
}

function known<T>(found: T | undefined): T {
  if (found === undefined) throw new ModuleFault("refers to something that it does not have");
  return found;
}

function readKind(section: ByteCursor): ExternalType["kind"] {
  const code = section.byte();
  if (code === KINDS.length) throw lacking("exceptions");
  return known(KINDS[code]);
}

function readSignature(section: ByteCursor): string {
  if (section.byte() !== FUNCTION_TYPE) throw lacking("garbage-collected types");
  let signature = "";
  for (const end of [">", ""]) {
    section.each(() => (signature += `${valueTypeOf(section.byte())} `));
    signature += end;
  }
  return signature;
}

function readLimits(section: ByteCursor): Limits {
  const flags = section.byte();
  if (flags > 1) throw lacking(flags & 2 ? "threads" : "64-bit addresses");
  return { initial: section.number(), maximum: flags ? section.number() : null };
}

function skipBody(body: ByteCursor): void {
  body.each(() => (body.number(), valueTypeOf(body.byte())));
  skipExpression(body);
  if (!body.isAtEnd) throw new ModuleFault("has a function that goes on after its end");
}

/** Throws a ModuleFault. */
export function readModule(bytes: Uint8Array, mostMemoryBytes: number): ModuleDescription {
  const reader = new ModuleReader(mostMemoryBytes);
  reader.read(new ByteCursor(bytes));
  return reader.description;
}
