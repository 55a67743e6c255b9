// The things that instances work on and share. https://webassembly.github.io/spec/core/exec/runtime.html#store
import type { GlobalType, MemoryType, Signature, TableType } from "../../../wasm/description.ts";
import type { Callable, Dictionary } from "../intrinsics.ts";
import { trap } from "./errors.ts";

export const PAGE_BYTES = 65536;
export const MOST_PAGES = 65536;
export const MOST_ELEMENTS = 10_000_000;

const VIEWS = {
  Int8: Int8Array,
  Uint8: Uint8Array,
  Int16: Int16Array,
  Uint16: Uint16Array,
  Int32: Int32Array,
  Uint32: Uint32Array,
  BigInt64: BigInt64Array,
  Float32: Float32Array,
  Float64: Float64Array,
};

export interface FunctionCell {
  signature: Signature;
  index: number;
  call: Callable;
}

export interface GlobalCell {
  type: GlobalType;
  value: unknown;
}

function checkRange(start: number, count: number, length: number): void {
  if (start + count > length) trap("access out of bounds");
}

/** It also has a view for each name in VIEWS. */
export class MemoryCell {
  readonly type: MemoryType;
  buffer: ArrayBuffer;
  size!: number;
  Uint8!: Uint8Array;
  private data!: Dictionary;
  private readonly watchers: (() => void)[] = [];

  constructor(type: MemoryType) {
    this.type = type;
    this.buffer = new ArrayBuffer(type.initial * PAGE_BYTES);
    this.makeViews();
  }

  /** Calls `watcher` now, and whenever the views are new. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
    watcher();
  }

  /** Gives the pages that it had, or -1. */
  grow(pages: number): number {
    const before = this.size / PAGE_BYTES;
    if (before + pages > (this.type.maximum ?? MOST_PAGES)) return -1;
    try {
      this.buffer = this.buffer.transfer((before + pages) * PAGE_BYTES);
    } catch {
      return -1;
    }
    this.makeViews();
    return before;
  }

  read(view: string, address: number, size: number): unknown {
    checkRange(address, size, this.size);
    return (this.data[`get${view}`] as Callable)(address, true);
  }

  write(view: string, address: number, size: number, value: unknown): void {
    checkRange(address, size, this.size);
    (this.data[`set${view}`] as Callable)(address, value, true);
  }

  copy(to: number, source: Uint8Array, from: number, count: number): void {
    checkRange(to, count, this.size);
    checkRange(from, count, source.length);
    if (source === this.Uint8) source.copyWithin(to, from, from + count);
    else if (count) this.Uint8.set(source.subarray(from, from + count), to);
  }

  fill(start: number, value: number, count: number): void {
    checkRange(start, count, this.size);
    this.Uint8.fill(value, start, start + count);
  }

  private makeViews(): void {
    const { buffer } = this;
    this.size = buffer.byteLength;
    this.data = new DataView(buffer) as never;
    for (const [name, View] of Object.entries(VIEWS)) (this as Dictionary)[name] = new View(buffer);
    for (const watcher of this.watchers) watcher();
  }
}

export class TableCell {
  readonly type: TableType;
  readonly items: unknown[] = [];

  constructor(type: TableType, value: unknown) {
    this.type = type;
    if (this.grow(value, type.initial) < 0) throw new RangeError("The WebAssembly table is too large.");
  }

  callee(index: number, signatureKey: string): Callable {
    const found = this.items[index] as FunctionCell | undefined;
    return found?.signature.key === signatureKey ? found.call : trap("null function or function signature mismatch");
  }

  get(index: number): unknown {
    checkRange(index, 1, this.items.length);
    return this.items[index];
  }

  set(index: number, value: unknown): void {
    this.fill(index, value, 1);
  }

  /** Gives the length that it had, or -1. */
  grow(value: unknown, count: number): number {
    const { length } = this.items;
    if (length + count > Math.min(this.type.maximum ?? Infinity, MOST_ELEMENTS)) return -1;
    for (let left = count; left > 0; left--) this.items.push(value);
    return length;
  }

  copy(to: number, source: unknown[], from: number, count: number): void {
    checkRange(to, count, this.items.length);
    checkRange(from, count, source.length);
    source.slice(from, from + count).forEach((item, at) => (this.items[to + at] = item));
  }

  fill(start: number, value: unknown, count: number): void {
    checkRange(start, count, this.items.length);
    this.items.fill(value, start, start + count);
  }
}
