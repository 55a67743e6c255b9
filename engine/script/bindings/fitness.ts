// How well a guest value suits an IDL type, which decides between a union's members and between overloads.
import { TAG_BOOL, TAG_FLOAT, TAG_INT, TAG_OBJECT } from "../quickjs/layout.ts";
import { bindingNamed } from "./interfaces.ts";
import type { IdlType } from "./model.ts";
import { asks, type Converter, isNullish, isObject, isString } from "./primitives.ts";

// From the worst to the best.
export const NO_FIT = 0;
const AS_BOOLEAN = 1;
const AS_NUMBER = 2;
const AS_STRING = 3;
const AS_OBJECT = 4;
const AS_SEQUENCE = 5;
export const EXACT = 6;

export function fitnessFor(type: IdlType): Converter<number> {
  const when =
    (test: Converter<boolean>, fit: number, otherwise = NO_FIT): Converter<number> =>
    (sandbox, slot) =>
      test(sandbox, slot) ? fit : otherwise;
  const tagged =
    (test: (tag: number) => boolean): Converter<boolean> =>
    (sandbox, slot) =>
      test(sandbox.heap.tag(slot));
  if (type === "any") return () => EXACT;
  if (type === "boolean")
    return when(
      tagged((tag) => tag === TAG_BOOL),
      EXACT,
      AS_BOOLEAN,
    );
  if (type === "callback") return when((sandbox, slot) => sandbox.machine.values.isCallable(slot), EXACT);
  if (type === "stream" || type === "BufferSource") return when(asks(type === "stream" ? "isStream" : "isBuffer"), EXACT);
  if (type === "object" || (typeof type === "object" && "record" in type)) return when(isObject, AS_OBJECT);
  if (type === "double" || type === "unrestricted double" || (typeof type === "object" && "integer" in type)) {
    return when(
      tagged((tag) => tag === TAG_INT || tag === TAG_FLOAT),
      EXACT,
      AS_NUMBER,
    );
  }
  if (typeof type === "string" || "values" in type) return when(tagged(isString), EXACT, AS_STRING);
  if ("sequence" in type) return when(asks("isIterable"), AS_SEQUENCE);
  if ("dictionary" in type)
    return when(
      tagged((tag) => tag === TAG_OBJECT || isNullish(tag)),
      AS_OBJECT,
    );
  if ("interface" in type) {
    const binding = bindingNamed(type.interface);
    return (sandbox, slot) => {
      const wrapper = sandbox.wrappers.at(slot);
      return wrapper && binding?.includes(wrapper.binding) ? EXACT : NO_FIT;
    };
  }
  const inner = "union" in type ? type.union.map(fitnessFor) : [fitnessFor(type.nullable), when(tagged(isNullish), EXACT)];
  return (sandbox, slot) => Math.max(...inner.map((fit) => fit(sandbox, slot)));
}
