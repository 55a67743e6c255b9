// What translated code calls. See wasm/templates.ts.
import { trap } from "./errors.ts";

export { trap };
export const { abs, ceil, clz32, floor, fround, imul, max, min, sqrt, trunc } = Math;
export const { asIntN } = BigInt;
export const unsigned = (value: bigint): bigint => value & 0xffffffffffffffffn;
export const [toBigInt, toNumber] = [BigInt, Number];

const f64 = new Float64Array(1);
const [f32, i32, i64] = [new Float32Array(f64.buffer), new Int32Array(f64.buffer), new BigInt64Array(f64.buffer)];

export const bitsOfF32 = (value: number): number => ((f32[0] = value), i32[0]);
export const bitsOfF64 = (value: number): bigint => ((f64[0] = value), i64[0]);
export const f32OfBits = (bits: number): number => ((i32[0] = bits), f32[0]);
export const f64OfBits = (bits: bigint): number => ((i64[0] = bits), f64[0]);

export const divisor = <T>(value: T): T => value || trap("divide by zero");
export const divide32 = (a: number, b: number): number => (b === -1 && a === -(2 ** 31) ? trap("integer overflow") : (a / divisor(b)) | 0);
export const divide64 = (a: bigint, b: bigint): bigint => (b === -1n && a === -(2n ** 63n) ? trap("integer overflow") : a / divisor(b));

export const rotate32 = (value: number, by: number): number => (value << by) | (value >>> -by);
export const rotate64 = (value: bigint, by: bigint): bigint => asIntN(64, (value << (by & 63n)) | (unsigned(value) >> (-by & 63n)));

export const ctz32 = (value: number): number => (value ? 31 - clz32(value & -value) : 32);

export function popcount32(value: number): number {
  let count = 0;
  for (let left = value; left; left &= left - 1) count++;
  return count;
}

const [high, low] = [(value: bigint): number => toNumber(value >> 32n), (value: bigint): number => toNumber(asIntN(32, value))];

export const clz64 = (value: bigint): bigint => toBigInt(high(value) ? clz32(high(value)) : 32 + clz32(low(value)));
export const ctz64 = (value: bigint): bigint => toBigInt(low(value) ? ctz32(low(value)) : 32 + ctz32(high(value)));
export const popcount64 = (value: bigint): bigint => toBigInt(popcount32(high(value)) + popcount32(low(value)));

export const copySign = (value: number, sign: number): number => (sign < 0 || 1 / sign < 0 ? -abs(value) : abs(value));

/** A half goes to the even neighbour. */
export const nearest = (value: number): number => copySign(abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value), value);

function within(value: number, least: number, limit: number): number {
  const whole = trunc(value);
  return whole >= least && whole < limit ? whole : trap("float unrepresentable in integer range");
}

export const toS32 = (value: number): number => within(value, -(2 ** 31), 2 ** 31) | 0;
export const toU32 = (value: number): number => within(value, 0, 2 ** 32) | 0;
export const toS64 = (value: number): bigint => toBigInt(within(value, -(2 ** 63), 2 ** 63));
export const toU64 = (value: number): bigint => asIntN(64, toBigInt(within(value, 0, 2 ** 64)));

export const clampS32 = (value: number): number => min(max(value, -(2 ** 31)), 2 ** 31 - 1) | 0;
export const clampU32 = (value: number): number => min(max(value, 0), 2 ** 32 - 1) | 0;
export const clampS64 = (value: number): bigint => (value >= 2 ** 63 ? 2n ** 63n - 1n : toS64(max(value || 0, -(2 ** 63))));
export const clampU64 = (value: number): bigint => (value >= 2 ** 64 ? -1n : toU64(max(value || 0, 0)));

/** Rounding to a double first could make a tie. So the bits that a double would lose are folded into one that it keeps. */
export function bigToF32(value: bigint): number {
  if (value < 0n) return -bigToF32(-value);
  return fround(toNumber(value >> 53n && value & 0x7ffn ? (value & ~0x7ffn) | 0x800n : value));
}
