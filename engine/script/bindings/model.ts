// The shape of what build/bindings generates. The prelude reads it too.

export type IdlType =
  | "DOMString"
  | "NullToEmptyString"
  | "USVString"
  | "ByteString"
  | "boolean"
  | "double"
  | "unrestricted double"
  | "any"
  | "object"
  | "callback"
  | "stream"
  | "BufferSource"
  | IntegerType
  | { values: string[] }
  | { interface: string }
  | { dictionary: string }
  | { nullable: IdlType }
  | { sequence: IdlType }
  | { record: [key: IdlType, value: IdlType] }
  | { union: IdlType[] };

export interface IntegerType {
  integer: string;
  clamp?: true;
  enforce?: true;
}

export interface ArgumentModel {
  type: IdlType;
  optional?: true;
  variadic?: true;
  default?: unknown;
  /** A default that JSON cannot hold, such as "Infinity". */
  number?: string;
}

export interface FieldModel extends ArgumentModel {
  name: string;
}

export type Exposure = "window" | "worker";

export interface Reflection {
  how: "Reflect" | "ReflectSetter" | "ReflectURL" | "ReflectNonNegative" | "ReflectPositive" | "ReflectPositiveWithFallback";
  attribute: string;
  type: "DOMString" | "USVString" | "boolean" | "long" | "unsigned long" | "double" | "DOMTokenList" | "Element" | "FrozenArray";
  nullable?: true;
  default?: number;
  range?: [number, number];
}

export interface MemberModel {
  kind:
    | "constructor"
    | "html-constructor"
    | "factory"
    | "attribute"
    | "handler"
    | "listed"
    | "collection-size"
    | "operation"
    | "stringifier"
    | "to-json"
    | "collection";
  name: string;
  /** Absent where it is exposed everywhere. */
  exposed?: Exposure;
  isStatic?: true;
  reacts?: true;
  isUnforgeable?: true;
  isUnscopable?: true;
  returnsPromise?: true;
  overloads?: ArgumentModel[][];
  isVoid?: true;
  /** The attribute that a stringifier gives. */
  source?: string;
  /** An attribute's type, if it can be set. */
  type?: IdlType;
  forwardsTo?: string;
  isReplaceable?: true;
  isObservable?: true;
  hasGetter?: true;
  hasSetter?: true;
  reflection?: Reflection;
}

export interface ExoticModel {
  indexed?: true;
  named?: true;
  indexedValue?: IdlType;
  namedValue?: IdlType;
  deletes?: true;
  overrides?: true;
  hidesNames?: true;
}

/** What is known of every interface from the start. An interface's descendants follow it directly in the table. */
export interface InterfaceHead {
  name: string;
  parent: string | null;
  descendants: number;
  kind: "interface" | "hidden" | "namespace" | "constants";
  exposed?: Exposure;
  aliases?: string[];
}

export interface InterfaceModel {
  isGlobal?: true;
  constants: Record<string, number>;
  iteration?: "values" | "pairs" | "setlike" | "maplike";
  exotic?: ExoticModel;
  members: MemberModel[];
}

/** A native function's id names the interface, the member, and whether it is the setter. */
export const MEMBER_BITS = 14;

export function functionId(interfaceIndex: number, memberIndex: number, isSetter = false): number {
  return (interfaceIndex << MEMBER_BITS) | (memberIndex << 1) | Number(isSetter);
}

/** The function of every interface that has no constructor. No interface has this index. */
export const ILLEGAL_CONSTRUCTOR_ID = functionId(4095, 0);
