// The built-ins that the prelude uses, taken before any page code can replace them.

export const {
  apply,
  construct,
  defineProperty,
  deleteProperty,
  get,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  ownKeys,
  set,
  setPrototypeOf,
} = Reflect;
export const { create, freeze, hasOwn } = Object;
export const { isArray } = Array;
export const { isView } = ArrayBuffer;
export const { parse } = JSON;
export const iterator: typeof Symbol.iterator = Symbol.iterator;
export const { toStringTag, unscopables } = Symbol;

export type Callable = (...args: unknown[]) => unknown;
export type Dictionary = Record<PropertyKey, unknown>;

export const global = globalThis as unknown as Dictionary;

/** Turns a method into a function of its receiver. */
export function uncurry<Result>(method: (...args: never[]) => Result): (receiver: unknown, ...args: unknown[]) => Result {
  return Function.prototype.call.bind(method) as never;
}

export function getterOf<Result>(object: object, key: PropertyKey): (receiver: unknown) => Result {
  return uncurry(getOwnPropertyDescriptor(object, key)!.get as () => Result);
}

export function defineValue(
  object: object,
  key: PropertyKey,
  value: unknown,
  enumerable = false,
  writable = true,
  configurable = true,
): void {
  defineProperty(object, key, { __proto__: null, value, enumerable, writable, configurable } as PropertyDescriptor);
}

/** A property whose value is made at first use. It then becomes an ordinary one, as it does when it is assigned to. */
export function defineLazily(object: object, key: string, make: () => unknown): void {
  const settle = (value: unknown): unknown => (defineValue(object, key, value), value);
  defineProperty(object, key, { __proto__: null, get: () => settle(make()), set: settle, configurable: true } as PropertyDescriptor);
}

export const isObject = (value: unknown): value is Dictionary =>
  (typeof value === "object" && value !== null) || typeof value === "function";

/** Gives one of the functions in script/natives.ts. */
export type NativeLookup = <Signature = Callable>(name: string) => Signature;
