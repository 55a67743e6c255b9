// What a module imports and exports, beside functions. https://webassembly.github.io/spec/js-api/#memories
import type { Limits } from "../../../wasm/description.ts";
import { isObject, type Dictionary } from "../intrinsics.ts";
import { type GlobalCell, MemoryCell, MOST_ELEMENTS, MOST_PAGES, TableCell } from "./store.ts";
import { Faces, toScript, toWasm } from "./values.ts";

export const memories = new Faces<MemoryCell>("memory");
export const tables = new Faces<TableCell>("table");
export const globals = new Faces<GlobalCell>("global");

function toIndex(value: unknown): number {
  const number = Math.trunc(+(value as number));
  if (!(number >= 0 && number < 2 ** 32)) throw new TypeError("The number is outside the range of an unsigned long.");
  return number + 0;
}

function asDictionary(value: unknown): Dictionary {
  if (!isObject(value)) throw new TypeError("The descriptor is not an object.");
  return value;
}

function limitsOf(descriptor: Dictionary, most: number): Limits {
  const initial = toIndex(descriptor.initial);
  const given = descriptor.maximum;
  const maximum = given === undefined ? null : toIndex(given);
  if (initial > (maximum ?? most) || initial > most) throw new RangeError("The initial size is above the maximum.");
  return { initial, maximum };
}

const DEFAULTS: Dictionary = { __proto__: null, i32: 0, i64: 0n, f32: 0, f64: 0, anyfunc: null, externref: undefined };

const valueOrDefault = (given: unknown[], type: string): unknown => (given.length ? toWasm(given[0], type) : DEFAULTS[type]);

function grown(before: number): number {
  if (before < 0) throw new RangeError("It cannot grow so far.");
  return before;
}

function within({ items }: TableCell, index: number): number {
  if (index >= items.length) throw new RangeError("The index is outside the table.");
  return index;
}

export class Memory {
  constructor(descriptor: unknown) {
    const limits = limitsOf(asDictionary(descriptor), MOST_PAGES);
    if ((limits.maximum ?? 0) > MOST_PAGES) throw new RangeError("The maximum is above 65,536 pages.");
    if ((descriptor as Dictionary).shared)
      throw new TypeError("A shared WebAssembly memory needs threads, which the built-in engine lacks.");
    memories.pair(this, new MemoryCell({ kind: "memory", ...limits }));
  }

  get buffer(): ArrayBuffer {
    return memories.cellOf(this).buffer;
  }

  grow(delta: unknown): number {
    return grown(memories.cellOf(this).grow(toIndex(delta)));
  }
}

export class Table {
  constructor(descriptor: unknown, value: unknown = undefined) {
    const element = `${asDictionary(descriptor).element as string}`;
    if (element !== "anyfunc" && element !== "externref") throw new TypeError(`'${element}' is not a type of table.`);
    const limits = limitsOf(descriptor as Dictionary, MOST_ELEMENTS);
    tables.pair(this, new TableCell({ kind: "table", element, ...limits }, valueOrDefault(value === undefined ? [] : [value], element)));
  }

  get length(): number {
    return tables.cellOf(this).items.length;
  }

  get(index: unknown): unknown {
    const table = tables.cellOf(this);
    return toScript(table.get(within(table, toIndex(index))), table.type.element);
  }

  set(index: unknown, ...given: unknown[]): void {
    const table = tables.cellOf(this);
    const [at, value] = [toIndex(index), valueOrDefault(given, table.type.element)];
    table.set(within(table, at), value);
  }

  grow(delta: unknown, ...given: unknown[]): number {
    const table = tables.cellOf(this);
    const count = toIndex(delta);
    return grown(table.grow(valueOrDefault(given, table.type.element), count));
  }
}

function read(global: Global): unknown {
  const { value, type } = globals.cellOf(global);
  return toScript(value, type.value);
}

export class Global {
  constructor(descriptor: unknown, initial: unknown = undefined) {
    const mutable = Boolean(asDictionary(descriptor).mutable);
    const value = `${(descriptor as Dictionary).value as string}`;
    if (!(value in DEFAULTS)) throw new TypeError(`'${value}' is not a type of global.`);
    globals.pair(this, { type: { kind: "global", value, mutable }, value: valueOrDefault(initial === undefined ? [] : [initial], value) });
  }

  get value(): unknown {
    return read(this);
  }

  set value(next: unknown) {
    const cell = globals.cellOf(this);
    if (!cell.type.mutable) throw new TypeError("The global cannot be changed.");
    cell.value = toWasm(next, cell.type.value);
  }

  valueOf(): unknown {
    return read(this);
  }
}
