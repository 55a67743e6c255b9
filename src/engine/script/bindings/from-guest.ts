// https://webidl.spec.whatwg.org/#js-type-mapping
import { charge } from "../../budget.ts";
import type { Slot } from "../quickjs/heap.ts";
import { TAG_BOOL, TAG_FLOAT, TAG_INT, TAG_NULL, TAG_OBJECT, TAG_ROPE, TAG_STRING, TAG_UNDEFINED } from "../quickjs/layout.ts";
import type { Sandbox } from "../sandbox.ts";
import { bindingNamed } from "./interfaces.ts";
import { readDictionary } from "./model-file.ts";
import type { ArgumentModel, FieldModel, IdlType, IntegerType } from "./model.ts";

export type Converter<T = unknown> = (sandbox: Sandbox, slot: Slot) => T;

const isString = (tag: number): boolean => tag === TAG_STRING || tag === TAG_ROPE;
const isNullish = (tag: number): boolean => tag === TAG_NULL || tag === TAG_UNDEFINED;

export function toText(sandbox: Sandbox, slot: Slot): string {
  const { heap } = sandbox;
  const tag = heap.tag(slot);
  if (tag === TAG_INT) return String(heap.payload(slot));
  const text = heap.readString(isString(tag) ? slot : sandbox.helper("toText", slot));
  charge(text.length);
  return text;
}

export function toNumber(sandbox: Sandbox, slot: Slot): number {
  const { heap } = sandbox;
  const tag = heap.tag(slot);
  if (tag === TAG_INT || tag === TAG_BOOL) return heap.payload(slot);
  return tag === TAG_FLOAT ? heap.readFloat(slot) : toNumber(sandbox, sandbox.helper("toNumber", slot));
}

function toBoolean(sandbox: Sandbox, slot: Slot): boolean {
  const tag = sandbox.heap.tag(slot);
  if (tag === TAG_OBJECT || isNullish(tag)) return tag === TAG_OBJECT;
  return sandbox.heap.payload(tag === TAG_BOOL || tag === TAG_INT ? slot : sandbox.helper("toBoolean", slot)) !== 0;
}

function toBytes(sandbox: Sandbox, slot: Slot): Uint8Array {
  const bytes = sandbox.machine.readArrayBuffer(sandbox.helper("bufferOf", slot));
  charge(bytes.length);
  return bytes;
}

function checked(test: Converter<boolean>, what: string): Converter {
  return (sandbox, slot) => {
    if (!test(sandbox, slot)) throw new TypeError(`The value is not ${what}.`);
    return sandbox.toHost(slot);
  };
}

const isObject: Converter<boolean> = (sandbox, slot) => sandbox.heap.tag(slot) === TAG_OBJECT;
const asks =
  (helper: string): Converter<boolean> =>
  (sandbox, slot) =>
    isObject(sandbox, slot) && toBoolean(sandbox, sandbox.helper(helper, slot));

const SIMPLE: Record<IdlType & string, Converter> = {
  DOMString: toText,
  NullToEmptyString: (sandbox, slot) => (sandbox.heap.tag(slot) === TAG_NULL ? "" : toText(sandbox, slot)),
  USVString: (sandbox, slot) => toText(sandbox, slot).toWellFormed(),
  ByteString(sandbox, slot) {
    const text = toText(sandbox, slot);
    if (/[^\0-\xff]/.test(text)) throw new TypeError("The string holds a character outside ISO-8859-1.");
    return text;
  },
  boolean: toBoolean,
  double(sandbox, slot) {
    const value = toNumber(sandbox, slot);
    if (!Number.isFinite(value)) throw new TypeError("The number is not finite.");
    return value;
  },
  "unrestricted double": toNumber,
  any: (sandbox, slot) => sandbox.toHost(slot),
  object: (sandbox, slot) => (isObject(sandbox, slot) ? sandbox.hold(slot) : checked(isObject, "an object")(sandbox, slot)),
  callback: checked((sandbox, slot) => sandbox.machine.isCallable(slot), "a function"),
  stream: checked(asks("isStream"), "a ReadableStream"),
  BufferSource: toBytes,
};

export function converterFor(type: IdlType): Converter {
  if (typeof type === "string") return SIMPLE[type];
  if ("integer" in type) return integerConverter(type);
  if ("interface" in type) return interfaceConverter(type.interface);
  if ("dictionary" in type) return dictionaryConverter(type.dictionary);
  if ("sequence" in type) return sequenceConverter(converterFor(type.sequence));
  if ("record" in type) return recordConverter(converterFor(type.record[0]), converterFor(type.record[1]));
  if ("union" in type) return unionConverter(type.union);
  if ("values" in type) return enumerationConverter(type.values);
  const inner = converterFor(type.nullable);
  return (sandbox, slot) => (isNullish(sandbox.heap.tag(slot)) ? null : inner(sandbox, slot));
}

/** As `converterFor`, but undefined gives an optional argument's default. */
export function argumentConverter(model: ArgumentModel): Converter {
  const convert = converterFor(model.type);
  const fallback = model.number ? Number(model.number) : model.default;
  const isEmptyDictionary = typeof fallback === "object" && fallback !== null && !Array.isArray(fallback);
  if (!model.optional || isEmptyDictionary) return convert;
  return (sandbox, slot) => (sandbox.heap.tag(slot) !== TAG_UNDEFINED ? convert(sandbox, slot) : Array.isArray(fallback) ? [] : fallback);
}

// https://webidl.spec.whatwg.org/#abstract-opdef-converttoint
function integerConverter({ integer, clamp, enforce }: IntegerType): Converter {
  const isSigned = !integer.startsWith("unsigned") && integer !== "octet";
  const bits = integer.endsWith("long long") ? 64 : integer.endsWith("long") ? 32 : integer.endsWith("short") ? 16 : 8;
  const highest = bits === 64 ? Number.MAX_SAFE_INTEGER : 2 ** (isSigned ? bits - 1 : bits) - 1;
  const lowest = !isSigned ? 0 : bits === 64 ? -highest : -highest - 1;
  return (sandbox, slot) => {
    const value = toNumber(sandbox, slot);
    const whole = (clamp ? roundToEven(value) : Math.trunc(value)) + 0;
    if (whole >= lowest && whole <= highest) return whole;
    if (enforce) throw new TypeError(`The number is outside the range of a ${integer}.`);
    if (clamp) return Number.isNaN(whole) ? 0 : whole < lowest ? lowest : highest;
    return Number.isFinite(whole) ? Number(isSigned ? BigInt.asIntN(bits, BigInt(whole)) : BigInt.asUintN(bits, BigInt(whole))) : 0;
  };
}

function roundToEven(value: number): number {
  return Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

function enumerationConverter(values: string[]): Converter {
  return (sandbox, slot) => {
    const text = toText(sandbox, slot);
    if (!values.includes(text)) throw new TypeError(`'${text}' is not one of ${values.join(", ")}.`);
    return text;
  };
}

function interfaceConverter(name: string): Converter {
  const binding = bindingNamed(name);
  return (sandbox, slot) => {
    const wrapper = sandbox.wrappers.at(slot);
    if (!wrapper || !binding?.includes(wrapper.binding)) throw new TypeError(`The value is not of type '${name}'.`);
    return wrapper.object;
  };
}

function dictionaryConverter(name: string): Converter {
  // Made on first use, since a dictionary may hold itself.
  let fields: (FieldModel & { convert: Converter })[] | undefined;
  return (sandbox, slot) => {
    fields ??= readDictionary(name).map((field) => ({ ...field, convert: argumentConverter(field) }));
    const isEmpty = isNullish(sandbox.heap.tag(slot));
    if (!isEmpty && !isObject(sandbox, slot)) throw new TypeError(`The value is not of type '${name}'.`);
    const result: Record<string, unknown> = {};
    for (const field of fields) {
      const value = isEmpty ? sandbox.machine.undefined() : sandbox.machine.get(slot, field.name);
      if (!field.optional && sandbox.heap.tag(value) === TAG_UNDEFINED) throw new TypeError(`The member '${field.name}' is required.`);
      const converted = field.convert(sandbox, value);
      if (converted !== undefined) result[field.name] = converted;
    }
    return result;
  };
}

/** Converts each item of a real array that a helper made. */
function convertItems<T>(sandbox: Sandbox, array: Slot, convert: (item: Slot, index: number) => T): T[] {
  const { machine, heap } = sandbox;
  const length = toNumber(sandbox, machine.get(array, "length"));
  charge(length * 8);
  const { top } = heap;
  return Array.from({ length }, (_, index) => {
    const value = convert(machine.getIndex(array, index), index);
    machine.unwind(top);
    return value;
  });
}

function sequenceConverter(convert: Converter): Converter {
  return (sandbox, slot) => convertItems(sandbox, sandbox.helper("toArray", slot), (item) => convert(sandbox, item));
}

function recordConverter(convertKey: Converter, convertValue: Converter): Converter {
  return (sandbox, slot) => {
    const flat = convertItems(sandbox, sandbox.helper("flatEntries", slot), (item, index) =>
      (index % 2 ? convertValue : convertKey)(sandbox, item),
    );
    return new Map(flat.flatMap((key, index): [unknown, unknown][] => (index % 2 ? [] : [[key, flat[index + 1]]])));
  };
}

// https://webidl.spec.whatwg.org/#js-union
function unionConverter(types: IdlType[]): Converter {
  const members = types.map((type) => ({ fit: fitnessFor(type), convert: converterFor(type) }));
  return (sandbox, slot) => {
    let best: Converter | undefined;
    let bestFit = NO_FIT;
    for (const { fit, convert } of members) {
      const found = fit(sandbox, slot);
      if (found > bestFit) [best, bestFit] = [convert, found];
    }
    if (!best) throw new TypeError("The value is of none of the expected types.");
    return best(sandbox, slot);
  };
}

// How well a value suits a type, in the order in which unions and overloads try them.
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
  if (type === "callback") return when((sandbox, slot) => sandbox.machine.isCallable(slot), EXACT);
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
