// Joins a module to its imports, and gives its exports. https://webassembly.github.io/spec/js-api/#read-the-imports
import type { Constant, ExternalType, GlobalType, Limits, ModuleDescription, Signature } from "../../../wasm/description.ts";
import { create, freeze, isObject, type Callable, type Dictionary } from "../intrinsics.ts";
import { LinkError } from "./errors.ts";
import { Global, globals, memories, Memory, Table, tables } from "./externals.ts";
import * as operations from "./operations.ts";
import { type FunctionCell, type GlobalCell, MemoryCell, PAGE_BYTES, TableCell } from "./store.ts";
import { blank, functions, imported, toScript, toWasm } from "./values.ts";

export interface Compiled extends ModuleDescription {
  bytes: Uint8Array;
  /** Takes a function's index, or a translation. */
  compile(code: number | string): (instance: Running) => Callable;
}

/** An instance, as its translated functions see it. */
export interface Running {
  operations: object;
  functions: FunctionCell[];
  /** Each function's `call`, one step nearer. */
  calls: Callable[];
  tables: TableCell[];
  memories: MemoryCell[];
  globals: GlobalCell[];
  elements: unknown[][];
  data: Uint8Array[];
}

const LISTS = { function: "functions", table: "tables", memory: "memories", global: "globals" } as const;

/** Gives an instance that has its imports, and nothing else yet. */
export function readImports({ imports, signatures }: Compiled, importObject: unknown): Running {
  if (importObject === undefined ? imports.length > 0 : !isObject(importObject)) throw new TypeError("The imports are not an object.");
  const instance: Running = { operations, functions: [], calls: [], tables: [], memories: [], globals: [], elements: [], data: [] };
  for (const { module, name, type } of imports) {
    const holder = (importObject as Dictionary)[module];
    if (!isObject(holder)) throw new TypeError(`The WebAssembly import "${module}" is not an object.`);
    const list: object[] = instance[LISTS[type.kind]];
    const cell =
      type.kind === "function" ? functionImport(holder[name], signatures[type.signature], list.length) : otherImport(holder[name], type);
    if (!cell) throw new LinkError(`The WebAssembly import "${module}" "${name}" is not the ${type.kind} that the module needs.`);
    list.push(cell);
  }
  return instance;
}

function functionImport(given: unknown, signature: Signature, index: number): FunctionCell | false {
  const cell = functions.find(given);
  if (cell) return cell.signature.key === signature.key && cell;
  return typeof given === "function" && { signature, index, call: imported(given as Callable, signature) };
}

function otherImport(given: unknown, type: Exclude<ExternalType, { kind: "function" }>): object | false | undefined {
  if (type.kind === "global") return globalImport(given, type);
  const [memory, table] = [memories.find(given), tables.find(given)];
  if (type.kind === "memory") return memory && fits(memory.size / PAGE_BYTES, memory.type, type) && memory;
  return table?.type.element === type.element && fits(table.items.length, table.type, type) && table;
}

function fits(size: number, { maximum }: Limits, wanted: Limits): boolean {
  return size >= wanted.initial && (maximum ?? Infinity) <= (wanted.maximum ?? Infinity);
}

function globalImport(given: unknown, type: GlobalType): GlobalCell | false {
  const { value, mutable } = type;
  const shared = globals.find(given);
  if (shared) return shared.type.value === value && shared.type.mutable === mutable && shared;
  const isReference = value === "externref" || (value === "anyfunc" && (given === null || functions.find(given) !== undefined));
  const isNumber = value !== "anyfunc" && typeof given === (value === "i64" ? "bigint" : "number");
  return !mutable && (isReference || isNumber) && { type, value: toWasm(given, value) };
}

/** Each is translated when it is first called. */
function addFunctions(module: Compiled, instance: Running): void {
  const { functions: cells, calls } = instance;
  for (let index = cells.length; index < module.functions.length; index++) {
    const translate: Callable = (...args) => {
      if (cell.call === translate) calls[index] = cell.call = module.compile(index)(instance);
      return cell.call(...args);
    };
    const cell: FunctionCell = (cells[index] = { signature: module.signatures[module.functions[index]], index, call: translate });
  }
  // Another instance's function may yet be translated, which its first call sees to.
  for (const { call } of cells) calls.push(call);
}

// https://webassembly.github.io/spec/core/exec/modules.html#instantiation
export function instantiate(module: Compiled, instance: Running): Dictionary {
  const valueOf = (constant: Constant): unknown => (typeof constant === "number" ? constant : module.compile(constant)(instance)());
  addFunctions(module, instance);
  for (const type of module.tables.slice(instance.tables.length)) instance.tables.push(new TableCell(type, null));
  for (const type of module.memories.slice(instance.memories.length)) instance.memories.push(new MemoryCell(type));
  for (const type of module.globals.slice(instance.globals.length)) instance.globals.push({ type, value: valueOf(type.initial!) });
  for (const { table, offset, items } of module.elements) {
    const values = items.map((item) => (typeof item === "number" ? instance.functions[item] : valueOf(item)));
    if (offset !== undefined) instance.tables[table].copy((valueOf(offset) as number) >>> 0, values, 0, values.length);
    instance.elements.push(offset === undefined ? values : []);
  }
  for (const { offset, start, end } of module.data) {
    if (offset !== undefined) instance.memories[0].copy((valueOf(offset) as number) >>> 0, module.bytes, start, end - start);
    instance.data.push(module.bytes.subarray(start, offset === undefined ? end : start));
  }
  if (module.start !== undefined) instance.calls[module.start]();

  const exports: Dictionary = create(null);
  for (const { name, kind, index } of module.exports) exports[name] = exportOf(instance, kind, index);
  return freeze(exports);
}

function exportOf(instance: Running, kind: ExternalType["kind"], index: number): unknown {
  if (kind === "function") return toScript(instance.functions[index], "anyfunc");
  if (kind === "table") return tables.faceOf(instance.tables[index], () => blank(Table));
  if (kind === "memory") return memories.faceOf(instance.memories[index], () => blank(Memory));
  return globals.faceOf(instance.globals[index], () => blank(Global));
}
