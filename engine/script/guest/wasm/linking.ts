// Joins a module to its imports, and gives its exports. https://webassembly.github.io/spec/js-api/#read-the-imports
import type { RawMemory, RawTable } from "polywasm";
import type { ExternalType, Limits, ModuleDescription } from "../../../wasm/description.ts";
import { create, defineProperty, defineValue, freeze, isObject, type Dictionary } from "../intrinsics.ts";
import { blank, type Cell, Global, globals, memories, Memory, Table, tables, toWasm, wrappers } from "./externals.ts";
import { LinkError, polywasm } from "./runtime.ts";

const PAGE_BYTES = 65536;

export interface Compiled extends ModuleDescription {
  raw: object;
  bytes: Uint8Array;
}

/** What the page gave for each import, and what polywasm takes for it. */
export type Imports = { given: unknown; raw: unknown }[];

const signatures = new WeakMap<object, string>();

export function readImports({ imports }: Compiled, importObject: unknown): Imports {
  if (importObject === undefined ? imports.length > 0 : !isObject(importObject)) throw new TypeError("The imports are not an object.");
  return imports.map(({ module, name, type }) => {
    const holder = (importObject as Dictionary)[module];
    if (!isObject(holder)) throw new TypeError(`The WebAssembly import "${module}" is not an object.`);
    const given = holder[name];
    const raw = rawImport(given, type);
    if (!raw) throw new LinkError(`The WebAssembly import "${module}" "${name}" is not the ${type.kind} that the module needs.`);
    return { given, raw };
  });
}

function rawImport(given: unknown, type: ExternalType): unknown {
  if (type.kind === "function") return typeof given === "function" && (signatures.get(given) ?? type.signature) === type.signature && given;
  if (type.kind === "global") return globalImport(given, type);
  const [memory, table] = [memories.find(given), tables.find(given)];
  if (type.kind === "memory") return memory && fits(memory.raw.buffer.byteLength / PAGE_BYTES, memory.maximum, type) && memory.raw;
  return table?.element === type.element && fits(table.raw.length, table.maximum, type) && table.raw;
}

function fits(size: number, maximum: number | null, wanted: Limits): boolean {
  return size >= wanted.initial && (maximum ?? Infinity) <= (wanted.maximum ?? Infinity);
}

function globalImport(given: unknown, { value, mutable }: { value: string; mutable: boolean }): ((list: unknown[]) => unknown) | null {
  const shared = globals.find(given);
  if (shared) {
    const { cell } = shared;
    if (shared.value !== value || shared.mutable !== mutable) return null;
    if (!mutable) return (list) => list.push(cell.value);
    return (list) => defineProperty(list, list.length, { get: () => cell.value, set: (next) => (cell.value = next) });
  }
  const isReference = value === "externref" || (value === "anyfunc" && (given === null || polywasm.isWasmFunction(given)));
  const isNumber = value !== "anyfunc" && typeof given === (value === "i64" ? "bigint" : "number");
  return !mutable && (isReference || isNumber) ? (list) => list.push(toWasm(given, value)) : null;
}

/** Runs the module's start function, and gives its exports. */
export function link(module: Compiled, imports: Imports): Dictionary {
  const importObject: Record<string, Dictionary> = create(null);
  /** By kind and index. */
  const known: Dictionary = create(null);
  const counts = { function: 0, table: 0, memory: 0, global: 0 };
  for (const [at, { module: holder, name, type }] of module.imports.entries()) {
    const { given, raw } = imports[at];
    (importObject[holder] ??= create(null))[name] = raw;
    const index = counts[type.kind]++;
    if (globals.find(given) || polywasm.isWasmFunction(given)) known[`${type.kind} ${index}`] = given;
  }
  const raw = new polywasm.Instance(module.raw, importObject).exports;
  const exports: Dictionary = create(null);
  for (const { name, index, type } of module.exports)
    exports[name] = known[`${type.kind} ${index}`] ??= wrap(raw[name] as object, type, index);
  return freeze(exports);
}

function wrap(raw: object, type: ExternalType, index: number): object {
  if (type.kind === "function") {
    defineValue(raw, "name", String(index), false, false);
    signatures.set(raw, type.signature);
    return raw;
  }
  if (type.kind === "global") return globals.attach(blank(Global), { ...type, cell: raw as Cell });
  if (!wrappers.has(raw)) {
    const isMemory = type.kind === "memory";
    wrappers.set(
      raw,
      isMemory
        ? memories.attach(blank(Memory), { ...type, raw: raw as RawMemory })
        : tables.attach(blank(Table), { ...type, raw: raw as RawTable }),
    );
  }
  return wrappers.get(raw)!;
}
