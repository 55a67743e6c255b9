// Guest values to strings, numbers and booleans, and the tests of what kind a value is.
import { charge } from "../../budget.ts";
import type { Slot } from "../quickjs/heap.ts";
import { TAG_BOOL, TAG_FLOAT, TAG_INT, TAG_NULL, TAG_OBJECT, TAG_ROPE, TAG_STRING, TAG_UNDEFINED } from "../quickjs/layout.ts";
import type { Sandbox } from "../sandbox.ts";
import type { IntegerType } from "./model.ts";

export type Converter<T = unknown> = (sandbox: Sandbox, slot: Slot) => T;

export const isString = (tag: number): boolean => tag === TAG_STRING || tag === TAG_ROPE;

export const isNullish = (tag: number): boolean => tag === TAG_NULL || tag === TAG_UNDEFINED;

export const isObject: Converter<boolean> = (sandbox, slot) => sandbox.heap.tag(slot) === TAG_OBJECT;

/** A test that a helper in the guest makes. */
export const asks =
  (helper: string): Converter<boolean> =>
  (sandbox, slot) =>
    isObject(sandbox, slot) && toBoolean(sandbox, sandbox.helper(helper, slot));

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

export function toBoolean(sandbox: Sandbox, slot: Slot): boolean {
  const tag = sandbox.heap.tag(slot);
  if (tag === TAG_OBJECT || isNullish(tag)) return tag === TAG_OBJECT;
  return sandbox.heap.payload(tag === TAG_BOOL || tag === TAG_INT ? slot : sandbox.helper("toBoolean", slot)) !== 0;
}

// https://webidl.spec.whatwg.org/#abstract-opdef-converttoint
export function integerConverter({ integer, clamp, enforce }: IntegerType): Converter {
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
