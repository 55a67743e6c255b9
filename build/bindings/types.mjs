// Turns IDL types into the `IdlType` of engine/script/bindings/model.ts.
import { extended } from "./idl.mjs";

const BUFFERS = /^(?:(?:Shared)?ArrayBuffer|DataView|(?:Big)?(?:Int|Uint|Float)\d+(?:Clamped)?Array)$/;
const INTEGERS = /^(?:byte|octet|(?:unsigned )?(?:short|long|long long))$/;
const RENAMED = { CSSOMString: "DOMString", float: "double", "unrestricted float": "unrestricted double", bigint: "any", undefined: "any" };
const PLAIN = new Set(["DOMString", "USVString", "ByteString", "boolean", "double", "unrestricted double", "any", "object"]);

export class TypeTranslator {
  /** The dictionaries that have been met, by name. */
  dictionaries = {};

  constructor(idl, isImplemented) {
    this.idl = idl;
    this.isImplemented = isImplemented;
  }

  /** `carriers` are the argument, attribute or typedef whose extended attributes apply to the type too. */
  translate(type, ...carriers) {
    const inner = this.translateBare(type, [type, ...carriers]);
    return type.nullable && !inner.nullable ? { nullable: inner } : inner;
  }

  argument(node) {
    const { optional, variadic } = node;
    return { type: this.translate(node.idlType, node), ...(optional && { optional }), ...(variadic && { variadic }), ...defaultOf(node) };
  }

  translateBare(type, carriers) {
    if (type.union) return this.union(type.idlType.map((member) => this.translate(member, ...carriers)));
    if (type.generic === "Promise") return "any";
    if (type.generic === "record") return { record: type.idlType.map((each) => this.translate(each)) };
    if (type.generic) return { sequence: this.translate(type.idlType[0]) };

    const has = (attribute) => carriers.some((carrier) => extended(carrier, attribute));
    const name = RENAMED[type.idlType] ?? (type.idlType === "WindowProxy" ? "Window" : type.idlType);
    if (name === "DOMString" && has("LegacyNullToEmptyString")) return "NullToEmptyString";
    if (PLAIN.has(name)) return name;
    if (BUFFERS.test(name)) return "BufferSource";
    if (INTEGERS.test(name)) return { integer: name, ...(has("Clamp") && { clamp: true }), ...(has("EnforceRange") && { enforce: true }) };
    return this.named(name, carriers);
  }

  named(name, carriers) {
    const node = this.idl.get(name)?.node;
    if (node?.type === "typedef") return this.translate(node.idlType, ...carriers);
    if (node?.type === "enum") return { values: node.values.map(({ value }) => value) };
    if (node?.type === "callback") return "callback";
    if (node?.type === "callback interface") return "object";
    if (name === "ReadableStream") return "stream";
    if (node?.type !== "dictionary") return { interface: name };
    if (!this.dictionaries[name]) {
      this.dictionaries[name] = [];
      this.dictionaries[name] = this.fields(name);
    }
    return { dictionary: name };
  }

  fields(name) {
    const { node, members } = this.idl.get(name);
    const own = members.toSorted((a, b) => (a.name < b.name ? -1 : 1));
    const field = (member) => ({ name: member.name, ...this.argument(member), ...(!member.required && { optional: true }) });
    return [...(this.idl.has(node.inheritance) ? this.fields(node.inheritance) : []), ...own.map(field)];
  }

  union(members) {
    const flatten = (type) => (type.nullable ? flatten(type.nullable) : (type.union ?? [type]));
    const possible = members.flatMap(flatten).filter((type) => !type.interface || this.isImplemented(type.interface));
    const distinct = [...new Map(possible.map((type) => [JSON.stringify(type), type])).values()];
    const inner = distinct.length === 1 ? distinct[0] : { union: distinct };
    return members.some((type) => type.nullable) ? { nullable: inner } : inner;
  }
}

function defaultOf({ default: given }) {
  if (!given || given.type === "Infinity" || given.type === "NaN")
    return given ? { number: `${given.negative ? "-" : ""}${given.type}` } : {};
  const values = { number: Number(given.value), string: given.value, boolean: given.value, null: null, sequence: [], dictionary: {} };
  return { default: values[given.type] };
}
