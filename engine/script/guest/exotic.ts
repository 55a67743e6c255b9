// Proxies for objects with indexed or named properties.
// https://webidl.spec.whatwg.org/#js-legacy-platform-objects
import type { ExoticModel } from "../bindings/model.ts";
import { defineProperty, deleteProperty, get, getOwnPropertyDescriptor, hasOwn, ownKeys, set, type NativeLookup } from "./intrinsics.ts";

type Key = string | symbol;

const isIndex = (key: Key): boolean => typeof key === "string" && `${+key >>> 0}` === key && key !== "4294967295";

export function exoticHandler(native: NativeLookup, model: ExoticModel): ProxyHandler<object> {
  const { indexed, named, indexedValue, namedValue, deletes, overrides, hidesNames } = model;
  const ownValue = native<(target: object, key: string) => unknown>("ownValue");
  const setOwn = native<(target: object, key: Key, value: unknown) => void>("setOwn");
  const deleteOwn = native<(target: object, key: Key) => void>("deleteOwn");
  const hostKeys = native<(target: object) => string[]>("ownKeys");

  const isIndexed = (key: Key): boolean => indexed === true && isIndex(key);
  const hasSetter = (key: Key): boolean => typeof key === "string" && (isIndexed(key) ? indexedValue : namedValue) !== undefined;

  /** An indexed property, or a named one that nothing hides. */
  function visibleValue(target: object, key: Key): unknown {
    if (typeof key !== "string" || (overrides ? hasOwn(target, key) : key in target)) return undefined;
    return ownValue(target, key);
  }

  const handler: ProxyHandler<object> = {
    get(target, key, receiver) {
      if (!overrides && key in target) return get(target, key, receiver);
      const value = visibleValue(target, key);
      return value === undefined && overrides ? get(target, key, receiver) : value;
    },
    has: (target, key) => key in target || visibleValue(target, key) !== undefined,
    getOwnPropertyDescriptor(target, key) {
      const value = visibleValue(target, key);
      if (value === undefined) return getOwnPropertyDescriptor(target, key);
      return { value, writable: hasSetter(key), enumerable: isIndexed(key) || !hidesNames, configurable: true };
    },
    ownKeys: (target) => [...hostKeys(target).filter((key) => visibleValue(target, key) !== undefined), ...ownKeys(target)],
    defineProperty(target, key, descriptor) {
      if (hasSetter(key) && (overrides || !hasOwn(target, key))) {
        if ("get" in descriptor || "set" in descriptor) return false;
        setOwn(target, key, descriptor.value);
        return true;
      }
      if (isIndexed(key) || (named && typeof key === "string" && !hasOwn(target, key) && ownValue(target, key) !== undefined)) return false;
      return defineProperty(target, key, descriptor);
    },
    deleteProperty(target, key) {
      if (visibleValue(target, key) === undefined) return deleteProperty(target, key);
      if (deletes && !isIndexed(key)) deleteOwn(target, key);
      return deletes === true && !isIndexed(key);
    },
    preventExtensions: () => false,
  };
  if (indexed || namedValue) {
    handler.set = (target, key, value, receiver) => {
      if (isIndexed(key) && !indexedValue && Reflect.getPrototypeOf(receiver as object) === Reflect.getPrototypeOf(target)) return false;
      if (!hasSetter(key) || Reflect.getPrototypeOf(receiver as object) !== Reflect.getPrototypeOf(target))
        return set(target, key, value, receiver);
      setOwn(target, key, value);
      return true;
    };
  }
  return handler;
}
