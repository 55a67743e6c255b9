// Reads and writes QuickJS's values in its memory, with no call into wasm where none is needed.
import { detached } from "../../../base/strings.ts";
import { checkLength } from "../../budget.ts";
import * as layout from "./layout.ts";
import { TAG_BIG_INT, TAG_FLOAT, TAG_INT, TAG_ROPE, TAG_STRING, TAG_UNDEFINED, VALUE_BYTES } from "./layout.ts";
import type { Exports } from "./module.ts";

/** The address of a value: an argument, or a place on the scratch stack. */
export type Slot = number;

export const SCRATCH_BYTES = 1024 * 1024;
const CACHED_LENGTH = 48;
const CACHED_COUNT = 8192;
const WIDE = /[^\0-\xff]/;

const floatBits = new Float64Array(1);
const floatWords = new Int32Array(floatBits.buffer);

interface RawBuffer extends Buffer {
  latin1Slice(start: number, end: number): string;
  ucs2Slice(start: number, end: number): string;
}

export class OutOfMemory extends Error {}

/**
 * Values that the host is working with live on a scratch stack, and each holds one reference.
 * Note `top`, push what is needed, and `unwind` to it in a `finally`.
 */
export class Heap {
  words!: Int32Array;
  bytes!: RawBuffer;
  runtime = 0;
  top = 0;
  private scratchEnd = 0;
  private readonly exports: Exports;
  private memory: Pick<WebAssembly.Memory, "buffer">;
  // Names cross again and again. Both caches hold a reference, so an address cannot come to mean another string.
  private readonly textByAtom = new Map<number, string>();
  private readonly addressByText = new Map<string, number>();

  constructor(exports: Exports, memory: WebAssembly.Memory) {
    this.exports = exports;
    this.memory = memory;
    this.refreshViews();
  }

  /** Call after the memory has grown. */
  refreshViews(): void {
    this.words = new Int32Array(this.memory.buffer);
    this.bytes = Buffer.from(this.memory.buffer) as RawBuffer;
  }

  useMemory(memory: Pick<WebAssembly.Memory, "buffer">): void {
    this.memory = memory;
    this.refreshViews();
  }

  dropMemory(): void {
    this.useMemory({ buffer: new ArrayBuffer(0) });
  }

  /** Lets go of the memory. Whatever touches it next calls `wake`, which must give it a memory again. */
  standIn(wake: () => void): void {
    this.dropMemory();
    const standIn = <View extends object>(current: () => View): View =>
      new Proxy({} as View, {
        get(_, key) {
          const value = (wake(), Reflect.get(current(), key));
          return typeof value === "function" ? value.bind(current()) : value;
        },
        set: (_, key, value) => (wake(), Reflect.set(current(), key, value)),
      });
    [this.words, this.bytes] = [standIn(() => this.words), standIn(() => this.bytes)];
  }

  useScratch(address: number): void {
    this.top = address;
    this.scratchEnd = address + SCRATCH_BYTES;
  }

  allocate(size: number): number {
    const address = this.exports.malloc(size);
    if (address === 0) throw new OutOfMemory();
    return address;
  }

  /** Copies bytes in. The caller frees them. */
  allocateBytes(bytes: Uint8Array): number {
    const address = this.allocate(Math.max(bytes.length, 1));
    this.bytes.set(bytes, address);
    return address;
  }

  /** Copies text in as a C string. The caller frees it. */
  allocateText(text: string, size = Buffer.byteLength(text)): number {
    const address = this.allocate(size + 1);
    this.bytes[address + this.bytes.write(text, address, size)] = 0;
    return address;
  }

  readText(address: number): string {
    return this.bytes.toString("utf8", address, this.bytes.indexOf(0, address));
  }

  tag(slot: Slot): number {
    const tag = this.words[(slot >> 2) + 1];
    return (tag - TAG_BIG_INT) >>> 0 < TAG_FLOAT - TAG_BIG_INT ? tag : TAG_FLOAT;
  }

  payload(slot: Slot): number {
    return this.words[slot >> 2];
  }

  /** Pushes a value whose reference the caller gives up. */
  pushOwned(tag: number, payload: number): Slot {
    const slot = this.top;
    if (slot >= this.scratchEnd) throw new RangeError("Maximum call stack size exceeded");
    this.top = slot + VALUE_BYTES;
    this.words[slot >> 2] = payload;
    this.words[(slot >> 2) + 1] = tag;
    return slot;
  }

  push(tag: number, payload: number): Slot {
    const slot = this.pushOwned(tag, payload);
    this.retain(tag, payload);
    return slot;
  }

  pushUndefined(): Slot {
    return this.pushOwned(TAG_UNDEFINED, 0);
  }

  /** Moves a result of a `QTS_` function to the stack, and frees its box. */
  pushBoxed(box: number): Slot {
    if (box === 0) throw new OutOfMemory();
    const slot = this.pushOwned(this.words[(box >> 2) + 1], this.words[box >> 2]);
    this.exports.free(box);
    return slot;
  }

  /** A box with a further reference to a value, as a native function returns it. */
  box(slot: Slot): number {
    const box = this.allocate(VALUE_BYTES);
    const { words } = this;
    this.retain((words[(box >> 2) + 1] = words[(slot >> 2) + 1]), (words[box >> 2] = words[slot >> 2]));
    return box;
  }

  unwind(top: number): void {
    while (this.top > top) {
      this.top -= VALUE_BYTES;
      this.release(this.words[(this.top >> 2) + 1], this.words[this.top >> 2]);
    }
  }

  retain(tag: number, payload: number): void {
    if (tag < 0 && tag >= TAG_BIG_INT) this.words[payload >> 2]++;
  }

  release(tag: number, payload: number): void {
    if (tag >= 0 || tag < TAG_BIG_INT) return;
    if (this.words[payload >> 2] > 1) return void this.words[payload >> 2]--;
    const box = this.allocate(VALUE_BYTES);
    this.words[box >> 2] = payload;
    this.words[(box >> 2) + 1] = tag;
    this.exports.QTS_FreeValuePointerRuntime(this.runtime, box);
  }

  readFloat(slot: Slot): number {
    floatWords[0] = this.words[slot >> 2];
    floatWords[1] = this.words[(slot >> 2) + 1] + layout.FLOAT_ADDEND;
    return floatBits[0];
  }

  pushNumber(value: number): Slot {
    if (Object.is(value | 0, value)) return this.pushOwned(TAG_INT, value);
    floatBits[0] = value;
    // Other NaNs would read as tags.
    if (Number.isNaN(value)) [floatWords[0], floatWords[1]] = [0, 0x7ff80000];
    return this.pushOwned((floatWords[1] - layout.FLOAT_ADDEND) | 0, floatWords[0]);
  }

  /** The slot must hold a string or a rope. */
  readString(slot: Slot): string {
    const address = this.words[slot >> 2];
    const header = this.words[(address + layout.STRING_LENGTH) >> 2];
    const length = header & 0x7fffffff;
    checkLength(length);
    if (this.tag(slot) === TAG_ROPE) return this.readString(address + layout.ROPE_LEFT) + this.readString(address + layout.ROPE_RIGHT);
    const flags = this.words[(address + layout.STRING_FLAGS) >> 2];
    const isCacheable = flags >>> 30 !== 0 && length <= CACHED_LENGTH;
    const cached = isCacheable ? this.textByAtom.get(address) : undefined;
    if (cached !== undefined) return cached;

    const start = address + layout.STRING_DATA;
    const text = header < 0 ? this.bytes.ucs2Slice(start, start + length * 2) : this.bytes.latin1Slice(start, start + length);
    if (isCacheable && this.textByAtom.size < CACHED_COUNT) {
      this.retain(TAG_STRING, address);
      this.textByAtom.set(address, text);
    }
    return text;
  }

  pushString(text: string): Slot {
    const isCacheable = text.length <= CACHED_LENGTH;
    const cached = isCacheable ? this.addressByText.get(text) : undefined;
    if (cached !== undefined) return this.push(TAG_STRING, cached);
    const address = this.newString(text);
    if (!isCacheable || this.addressByText.size >= CACHED_COUNT) return this.pushOwned(TAG_STRING, address);
    this.addressByText.set(detached(text), address);
    return this.push(TAG_STRING, address);
  }

  /** Builds the string in place, which is exact for NUL and lone surrogates as a C string would not be. */
  private newString(text: string): number {
    checkLength(text.length);
    const isWide = WIDE.test(text);
    const address = this.allocate(layout.STRING_DATA + (isWide ? text.length * 2 : text.length + 1));
    const { words, bytes } = this;
    const data = address + layout.STRING_DATA;
    words.fill(0, address >> 2, data >> 2);
    words[address >> 2] = 1;
    words[(address + layout.STRING_LENGTH) >> 2] = isWide ? text.length | (1 << 31) : text.length;
    if (isWide) bytes.write(text, data, "utf16le");
    else bytes[data + bytes.write(text, data, "latin1")] = 0;
    words[(this.runtime + layout.RUNTIME_MALLOC_COUNT) >> 2]++;
    words[(this.runtime + layout.RUNTIME_MALLOC_SIZE) >> 2] += layout.MALLOC_OVERHEAD;
    return address;
  }
}
