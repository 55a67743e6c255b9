import type { Heap, Slot } from "./heap.ts";
import * as layout from "./layout.ts";
import { TAG_OBJECT } from "./layout.ts";
import type { Machine } from "./machine.ts";
import type { Exports } from "./module.ts";

/** Makes and examines a machine's objects, in ways that run no page code. Results are pushed on the heap's scratch stack. */
export class Values {
  private readonly machine: Machine;
  private readonly heap: Heap;
  private readonly exports: Exports;
  private readonly callableByClass = new Map<number, boolean>();
  private proxyClass = -1;

  constructor(machine: Machine) {
    this.machine = machine;
    this.heap = machine.heap;
    this.exports = machine.exports;
  }

  globalObject(): Slot {
    return this.machine.result(this.exports.QTS_GetGlobalObject(this.machine.context));
  }

  newObject(prototype?: Slot): Slot {
    return this.machine.result(
      prototype ? this.exports.QTS_NewObjectProto(this.machine.context, prototype) : this.exports.QTS_NewObject(this.machine.context),
    );
  }

  newArray(): Slot {
    return this.machine.result(this.exports.QTS_NewArray(this.machine.context));
  }

  newArrayBuffer(bytes: Uint8Array): Slot {
    return this.arrayBufferAt(this.heap.allocateBytes(bytes), bytes.length);
  }

  /** It takes over the bytes, which the heap has allocated. */
  arrayBufferAt(address: number, length: number): Slot {
    return this.machine.result(this.exports.QTS_NewArrayBuffer(this.machine.context, address, length));
  }

  /** The slot must hold an ArrayBuffer that is not detached. */
  readArrayBuffer(slot: Slot): Uint8Array<ArrayBuffer> {
    const length = this.exports.QTS_GetArrayBufferLength(this.machine.context, slot);
    if (length === 0) return new Uint8Array();
    const copy = this.exports.QTS_GetArrayBuffer(this.machine.context, slot);
    if (copy === 0) throw new TypeError("The buffer cannot be read.");
    const bytes = new Uint8Array(this.heap.bytes.subarray(copy, copy + length));
    this.exports.free(copy);
    return bytes;
  }

  newFunction(id: number, name: string, length: number, isConstructor: boolean): Slot {
    const text = this.heap.allocateText(name);
    const box = this.exports.QTS_NewFunction(this.machine.context, text, length, Number(isConstructor), id);
    this.exports.free(text);
    return this.machine.result(box);
  }

  isCallable(slot: Slot): boolean {
    const { heap, exports } = this;
    if (heap.tag(slot) !== TAG_OBJECT) return false;
    const classId = heap.bytes.readUInt16LE(heap.payload(slot) + layout.OBJECT_CLASS);
    const known = this.callableByClass.get(classId);
    if (known !== undefined) return known;
    const text = exports.QTS_Typeof(this.machine.context, slot) || this.machine.fail("memory");
    const isCallable = heap.readText(text) === "function";
    exports.free(text);
    if (classId !== this.proxyClass) this.callableByClass.set(classId, isCallable);
    return isCallable;
  }

  /** Proxies are the one class of which some members can be called and some cannot. */
  learnProxyClass(proxy: Slot): void {
    this.proxyClass = this.heap.bytes.readUInt16LE(this.heap.payload(proxy) + layout.OBJECT_CLASS);
  }

  isConstructor(slot: Slot): boolean {
    const { heap } = this;
    return heap.tag(slot) === TAG_OBJECT && (heap.bytes[heap.payload(slot) + layout.OBJECT_FLAGS] & layout.OBJECT_IS_CONSTRUCTOR) !== 0;
  }

  /** Makes an object pass for undefined, as `document.all` does. */
  disguiseAsUndefined(object: Slot): void {
    this.heap.bytes[this.heap.payload(object) + layout.OBJECT_FLAGS] |= layout.OBJECT_IS_HTMLDDA;
  }

  /** Defines an enumerable, configurable, read-only property of an ordinary object. */
  define(object: Slot, key: Slot, value: Slot): void {
    const none = this.heap.pushUndefined();
    this.exports.QTS_DefineProp(this.machine.context, object, key, value, none, none, 1, 1, 1);
  }
}
