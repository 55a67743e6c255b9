// Values and functions as they pass between JavaScript and WebAssembly. https://webassembly.github.io/spec/js-api/#exported-function
import type { Signature } from "../../../wasm/description.ts";
import { create, defineValue, type Callable } from "../intrinsics.ts";
import type { FunctionCell } from "./store.ts";

/** Pairs the objects that a page has with what they stand for. */
export class Faces<Cell extends object> {
  private readonly cells = new WeakMap<object, Cell>();
  private readonly faces = new WeakMap<Cell, object>();
  private readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  find(face: unknown): Cell | undefined {
    return this.cells.get(face as object);
  }

  cellOf(face: unknown): Cell {
    const cell = this.find(face);
    if (!cell) throw new TypeError(`The value is not a WebAssembly ${this.name}.`);
    return cell;
  }

  /** The one object for a cell. It is made if there is none. */
  faceOf(cell: Cell, make: () => object): object {
    if (!this.faces.has(cell)) this.pair(make(), cell);
    return this.faces.get(cell)!;
  }

  pair(face: object, cell: Cell): void {
    this.cells.set(face, cell);
    this.faces.set(cell, face);
  }
}

/** An object of a class, without its constructor's work. */
export const blank = ({ prototype }: { prototype: object }): object => create(prototype) as object;

export const functions = new Faces<FunctionCell>("function");

// https://webassembly.github.io/spec/js-api/#towebassemblyvalue
export function toWasm(value: unknown, type: string): unknown {
  if (type === "i32") return (value as number) | 0;
  if (type === "i64") return BigInt.asIntN(64, value as bigint);
  if (type === "f32" || type === "f64") return type === "f32" ? Math.fround(value as number) : +(value as number);
  return type === "anyfunc" && value !== null ? functions.cellOf(value) : value;
}

export function toScript(value: unknown, type: string): unknown {
  return type === "anyfunc" && value ? functions.faceOf(value as FunctionCell, () => exported(value as FunctionCell)) : value;
}

function exported(cell: FunctionCell): Callable {
  const { parameters, results } = cell.signature;
  const face = (...args: unknown[]): unknown => {
    const result = cell.call(...parameters.map((type, at) => toWasm(args[at], type)));
    return results.length > 1 ? results.map((type, at) => toScript((result as unknown[])[at], type)) : toScript(result, results[0]);
  };
  defineValue(face, "length", parameters.length, false, false);
  defineValue(face, "name", String(cell.index), false, false);
  return face;
}

// https://webassembly.github.io/spec/js-api/#run-a-host-function
export function imported(callback: Callable, { parameters, results }: Signature): Callable {
  return (...args) => {
    const result = callback(...parameters.map((type, at) => toScript(args[at], type)));
    if (results.length < 2) return results.length ? toWasm(result, results[0]) : undefined;
    const values = [...(result as unknown[])];
    if (values.length !== results.length) throw new TypeError("An import gave WebAssembly the wrong number of values.");
    return results.map((type, at) => toWasm(values[at], type));
  };
}
