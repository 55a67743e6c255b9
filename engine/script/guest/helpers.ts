// Operations that the host needs done in the guest, mostly for Web IDL's conversions.
import { construct, defineValue, deleteProperty, freeze, get, getOwnPropertyDescriptor, getPrototypeOf, getterOf } from "./intrinsics.ts";
import { isArray, isObject, isView, iterator, ownKeys, set, setPrototypeOf, toStringTag, uncurry, type Callable } from "./intrinsics.ts";

export { construct, freeze, get, setPrototypeOf as setPrototype };

const NativePromise = Promise;
const NativeFunction = Function;
const NativeError = Error;
const NativeDate = Date;
const Bytes = Uint8Array;
const ERRORS = { TypeError, RangeError, SyntaxError };
const VIEWS = { Uint8Array, Uint8ClampedArray, Float32Array, Float64Array, Int32Array, Uint32Array };
const TypedArrayPrototype = getPrototypeOf(Uint8Array.prototype)!;
const then = uncurry(Promise.prototype.then);
const setBytes = uncurry(Uint8Array.prototype.set);
const bufferLength = getterOf<number>(ArrayBuffer.prototype, "byteLength");
const bufferOfBytes = getterOf<ArrayBuffer>(TypedArrayPrototype, "buffer");
const nothing = (): void => {};

export const toText = (value: unknown): string => `${value as string}`;
export const toNumber = (value: unknown): number => +(value as number);
export const toBoolean = (value: unknown): boolean => !!value;
export const isIterable = (value: object): boolean => (value as unknown[])[iterator] != null;
export const isStream = (value: object): boolean => get(value, toStringTag) === "ReadableStream";
export const sampleProxy = (): object => new Proxy({}, {});
export const newError = (name: keyof typeof ERRORS, message: string): Error => new ERRORS[name](message);
export const newDate = (time: number): Date => new NativeDate(time);
export const timeOfDate = uncurry(Date.prototype.getTime);
export const viewOf = (buffer: ArrayBuffer, name: keyof typeof VIEWS): ArrayBufferView =>
  new (VIEWS[name] as Uint8ArrayConstructor)(buffer);
export const replace = (object: object, key: string, value: unknown): void => defineValue(object, key, value, true);
export const checkFunctionBody = (body: string): unknown => NativeFunction(body);

export function assign(object: unknown, key: string, value: unknown): void {
  if (!isObject(object)) throw new TypeError(`Cannot set ${key} of ${String(object)}`);
  set(object, key, value);
}

export function toArray(value: unknown): unknown[] {
  if (!isObject(value) || !isIterable(value)) throw new TypeError("The value is not iterable.");
  return [...(value as unknown as unknown[])];
}

/** Keys and values by turns. */
export function flatEntries(value: unknown): unknown[] {
  if (!isObject(value)) throw new TypeError("The value is not an object.");
  const flat: unknown[] = [];
  for (const key of ownKeys(value)) {
    if (!getOwnPropertyDescriptor(value, key)?.enumerable) continue;
    flat[flat.length] = key;
    flat[flat.length] = value[key];
  }
  return flat;
}

export function isArrayBuffer(value: unknown): value is ArrayBuffer {
  if (isArray(value) || !isObject(value) || !("byteLength" in value)) return false;
  try {
    return bufferLength(value) >= 0;
  } catch {
    return false;
  }
}

export const isBuffer = (value: unknown): boolean => isView(value) || isArrayBuffer(value);

/** A new ArrayBuffer with a buffer source's bytes. */
export function bufferOf(source: unknown): ArrayBuffer {
  if (!isBuffer(source)) throw new TypeError("The value is not an ArrayBuffer or a view of one.");
  const { byteLength } = source as ArrayBuffer;
  const copy = new Bytes(byteLength);
  if (byteLength)
    setBytes(copy, isView(source) ? new Bytes(source.buffer, source.byteOffset, byteLength) : new Bytes(source as ArrayBuffer));
  return bufferOfBytes(copy);
}

/** Copies bytes into the start of a view. */
export function fillView(view: ArrayBufferView, bytes: Uint8Array): void {
  setBytes(new Bytes(view.buffer, view.byteOffset, view.byteLength), bytes);
}

/** The object behind a DOMException: a real error, with a stack. */
export function newException(prototype: object): object {
  const error = new NativeError();
  setPrototypeOf(error, prototype);
  return error;
}

/** The object behind `document.all`, which older pages call with a name. */
export function newCallableList(prototype: object): object {
  const list = (key?: unknown): unknown => (list as unknown as { item: Callable }).item(key);
  for (const name of ["length", "name"]) deleteProperty(list, name);
  setPrototypeOf(list, prototype);
  return list;
}

export function newPromise(isHandled: boolean): [Promise<unknown>, (fulfilled: boolean, value: unknown) => void] {
  let settle!: (fulfilled: boolean, value: unknown) => void;
  const promise = new NativePromise((resolve, reject) => (settle = (fulfilled, value) => (fulfilled ? resolve : reject)(value)));
  if (isHandled) then(promise, undefined, nothing);
  return [promise, settle];
}

export function callAndAwait(callback: Callable, argument: unknown, fulfilled: Callable, rejected: Callable): void {
  then(new NativePromise((resolve) => resolve(callback(argument))), fulfilled, rejected);
}

// https://webidl.spec.whatwg.org/#wait-for-all
export function waitForAll(callbacks: Callable[], args: unknown[], fulfilled: Callable, rejected: Callable): void {
  const results = callbacks.map((callback) => {
    try {
      return NativePromise.resolve(callback(...args));
    } catch (error) {
      return NativePromise.reject(error);
    }
  });
  let left = results.length || 1;
  for (const result of results.length ? results : [NativePromise.resolve()]) then(result, () => --left || fulfilled(), rejected);
}

/** Lets the host work with a script on the stack, which holds microtasks back. */
export const run = (work: Callable): unknown => work();

export function onRejection(value: unknown, rejected: Callable): void {
  if (value instanceof NativePromise) then(value, undefined, rejected);
}

export function describeError(error: unknown): [message: string, stack: string] {
  const { name, message, stack } = (isObject(error) ? error : {}) as Partial<Error>;
  return [typeof message === "string" ? `${name ?? "Error"}: ${message}` : String(error), typeof stack === "string" ? stack : ""];
}

export const parseJson: (text: string) => unknown = JSON.parse;
export const stringifyJson: (value: unknown) => string | undefined = JSON.stringify;

export function parseJsonOrNull(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return null;
  }
}

/** Lets the host keep hold of a copy that it has made in the guest. */
export const same = (value: unknown): unknown => value;

/** "Uint8Array" and the like, or undefined for anything else. */
export const kindOfView = getterOf<string | undefined>(TypedArrayPrototype, toStringTag);

/** A short description for the console. It calls no getter of a plain object. */
export function preview(value: unknown, depth = 2): string {
  if (value instanceof NativeError) return describeError(value).join("\n");
  if (typeof value !== "object" || !value) return typeof value === "function" ? `function ${value.name}` : String(value);
  if (depth === 0) return isArray(value) ? "[…]" : "{…}";
  const keys = Object.keys(value).slice(0, 20);
  const parts = keys.map((key) => `${isArray(value) ? "" : `${key}: `}${preview(getOwnPropertyDescriptor(value, key)?.value, depth - 1)}`);
  return isArray(value) ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
}
