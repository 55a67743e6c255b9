// https://webidl.spec.whatwg.org/#js-type-mapping
import { charge } from "../../budget.ts";
import type { Slot } from "../quickjs/heap.ts";
import { TAG_NULL, TAG_UNDEFINED } from "../quickjs/layout.ts";
import type { Sandbox } from "../sandbox.ts";
import { fitnessFor, NO_FIT } from "./fitness.ts";
import { bindingNamed } from "./interfaces.ts";
import { readDictionary } from "./model-file.ts";
import type { ArgumentModel, FieldModel, IdlType } from "./model.ts";
import { asks, type Converter, integerConverter, isNullish, isObject, toBoolean, toNumber, toText } from "./primitives.ts";

function toBytes(sandbox: Sandbox, slot: Slot): Uint8Array {
  const bytes = sandbox.machine.values.readArrayBuffer(sandbox.helper("bufferOf", slot));
  charge(bytes.length);
  return bytes;
}

function checked(test: Converter<boolean>, what: string): Converter {
  return (sandbox, slot) => {
    if (!test(sandbox, slot)) throw new TypeError(`The value is not ${what}.`);
    return sandbox.toHost(slot);
  };
}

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
  callback: checked((sandbox, slot) => sandbox.machine.values.isCallable(slot), "a function"),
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
      const value = isEmpty ? sandbox.heap.pushUndefined() : sandbox.machine.get(slot, field.name);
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
