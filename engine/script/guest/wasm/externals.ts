// What a module imports and exports, beside functions. https://webassembly.github.io/spec/js-api/#memories
import type { RawMemory, RawTable } from "polywasm";
import type { Limits } from "../../../wasm/description.ts";
import { create, isObject, type Dictionary } from "../intrinsics.ts";
import { polywasm, Slots } from "./runtime.ts";

const MOST_PAGES = 65536;
const MOST_ELEMENTS = 10_000_000;

/** Holds a value as polywasm does: an i64 without its sign. */
export interface Cell {
  value: unknown;
}

export const memories = new Slots<{ raw: RawMemory; maximum: number | null }>("Memory");
export const tables = new Slots<{ raw: RawTable; maximum: number | null; element: string }>("Table");
export const globals = new Slots<{ cell: Cell; value: string; mutable: boolean }>("Global");
/** By polywasm's memory or table, the object that the page has for it. */
export const wrappers = new WeakMap<object, object>();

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

// https://webassembly.github.io/spec/js-api/#towebassemblyvalue
export function toWasm(value: unknown, type: string): unknown {
  if (type === "i32") return (value as number) | 0;
  if (type === "i64") return BigInt.asUintN(64, value as bigint);
  if (type === "f32" || type === "f64") return type === "f32" ? Math.fround(value as number) : +(value as number);
  if (type === "anyfunc" && value !== null && !polywasm.isWasmFunction(value))
    throw new TypeError("The value is not a WebAssembly function.");
  return value;
}

const DEFAULTS: Dictionary = { __proto__: null, i32: 0, i64: 0n, f32: 0, f64: 0, anyfunc: null, externref: undefined };

const valueOrDefault = (given: unknown[], type: string): unknown => (given.length ? toWasm(given[0], type) : DEFAULTS[type]);

export class Memory {
  constructor(descriptor: unknown) {
    const { initial, maximum } = limitsOf(asDictionary(descriptor), MOST_PAGES);
    if ((maximum ?? 0) > MOST_PAGES) throw new RangeError("The maximum is above 65,536 pages.");
    if ((descriptor as Dictionary).shared)
      throw new TypeError("A shared WebAssembly memory needs threads, which the built-in engine lacks.");
    const raw = new polywasm.Memory({ initial, maximum: maximum ?? undefined });
    wrappers.set(raw, memories.attach(this, { raw, maximum }));
  }

  get buffer(): ArrayBuffer {
    return memories.of(this).raw.buffer;
  }

  grow(delta: unknown): number {
    return memories.of(this).raw.grow(toIndex(delta));
  }
}

export class Table {
  constructor(descriptor: unknown, ...value: unknown[]) {
    const element = `${asDictionary(descriptor).element as string}`;
    if (element !== "anyfunc" && element !== "externref") throw new TypeError(`'${element}' is not a type of table.`);
    const { initial, maximum } = limitsOf(descriptor as Dictionary, MOST_ELEMENTS);
    const raw = new polywasm.Table({ element, initial: 0, maximum: maximum ?? undefined });
    raw.grow(initial, valueOrDefault(value[0] === undefined ? [] : value, element));
    wrappers.set(raw, tables.attach(this, { raw, maximum, element }));
  }

  get length(): number {
    return tables.of(this).raw.length;
  }

  get(index: unknown): unknown {
    return tables.of(this).raw.get(toIndex(index));
  }

  set(index: unknown, ...value: unknown[]): void {
    const { raw, element } = tables.of(this);
    raw.set(toIndex(index), valueOrDefault(value, element));
  }

  grow(delta: unknown, ...value: unknown[]): number {
    const { raw, element } = tables.of(this);
    const count = toIndex(delta);
    if (raw.length + count > MOST_ELEMENTS) throw new RangeError("The table cannot grow so far.");
    return raw.grow(count, valueOrDefault(value, element));
  }
}

function read(global: Global): unknown {
  const { cell, value: type } = globals.of(global);
  return type === "i64" ? BigInt.asIntN(64, cell.value as bigint) : type === "f32" ? Math.fround(cell.value as number) : cell.value;
}

export class Global {
  constructor(descriptor: unknown, initial: unknown = undefined) {
    const mutable = Boolean(asDictionary(descriptor).mutable);
    const value = `${(descriptor as Dictionary).value as string}`;
    if (!(value in DEFAULTS)) throw new TypeError(`'${value}' is not a type of global.`);
    globals.attach(this, { cell: { value: valueOrDefault(initial === undefined ? [] : [initial], value) }, value, mutable });
  }

  get value(): unknown {
    return read(this);
  }

  set value(next: unknown) {
    const { cell, value, mutable } = globals.of(this);
    if (!mutable) throw new TypeError("The global cannot be changed.");
    cell.value = toWasm(next, value);
  }

  valueOf(): unknown {
    return read(this);
  }
}

export const blank = <T extends object>({ prototype }: { prototype: T }): T => create(prototype) as T;
