// The accessors behind `window.someId` and `document.someForm`. script/named-properties.ts says which there are.
import {
  create,
  defineProperty,
  defineValue,
  deleteProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  global,
  hasOwn,
} from "./intrinsics.ts";

type LookUp = (onDocument: boolean, key: string) => unknown;

export function namedDefiner(windowProperties: object): (keys: string[], states: string, lookUp: LookUp) => void {
  const inherited = (): object => getPrototypeOf(windowProperties)!;
  const documentGetters: Record<string, unknown> = create(null);

  function accessor(key: string, get: () => unknown): PropertyDescriptor {
    function set(this: object, value: unknown): void {
      defineValue(this, key, value, true);
    }
    return { __proto__: null, get, set, configurable: true } as PropertyDescriptor;
  }

  function updateDocument(key: string, isPresent: boolean, lookUp: LookUp): void {
    const document = global.document as object;
    const isOurs = key in documentGetters && getOwnPropertyDescriptor(document, key)?.get === documentGetters[key];
    if (isOurs && !isPresent) deleteProperty(document, key);
    // Departure: a name never hides one of the document's own members.
    if (isPresent && !(key in document)) defineProperty(document, key, accessor(key, (documentGetters[key] = () => lookUp(true, key))));
  }

  return (keys, states, lookUp) => {
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index];
      if (states[index] === "g") deleteProperty(windowProperties, key);
      else if (!hasOwn(windowProperties, key) && !(key in inherited()))
        defineProperty(
          windowProperties,
          key,
          accessor(key, () => lookUp(false, key)),
        );
      if (states[index] === "d" || key in documentGetters) updateDocument(key, states[index] === "d", lookUp);
    }
  };
}
