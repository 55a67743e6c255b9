// Instructions that are one JavaScript expression each. `$0` is the first operand, and `@name` is from script/guest/wasm/operations.ts.
// An i32 is a signed number, and an i64 a signed bigint. https://webassembly.github.io/spec/core/exec/numerics.html

const lines = (text: string): string[] => text.trim().split(/\s+/);

function comparisons(unsigned: (operand: string) => string): string[] {
  const ordered = ["<", ">", "<=", ">="].flatMap((sign) => [`$0${sign}$1`, `${unsigned("$0")}${sign}${unsigned("$1")}`]);
  return ["!$0", "$0===$1", "$0!==$1", ...ordered];
}

const FLOAT_COMPARISONS = lines("$0===$1 $0!==$1 $0<$1 $0>$1 $0<=$1 $0>=$1");

export const FIRST_TEST = 0x45;
/** From `i32.eqz` to `f64.ge`. Each gives a boolean. */
export const TESTS = [
  ...comparisons((operand) => `${operand}>>>0`),
  ...comparisons((operand) => `@unsigned(${operand})`),
  ...FLOAT_COMPARISONS,
  ...FLOAT_COMPARISONS,
];

function floatArithmetic(rounded: (code: string) => string): string[] {
  const inexact = lines("@sqrt($0) $0+$1 $0-$1 $0*$1 $0/$1").map(rounded);
  return [
    ...lines("@abs($0) -$0 @ceil($0) @floor($0) @trunc($0) @nearest($0)"),
    ...inexact,
    ...lines("@min($0,$1) @max($0,$1) @copySign($0,$1)"),
  ];
}

/** From `i32.clz`, which follows the tests, to `i64.extend32_s`. */
export const ARITHMETIC = [
  ...lines(`@clz32($0) @ctz32($0) @popcount32($0) $0+$1|0 $0-$1|0 @imul($0,$1)
    @divide32($0,$1) ($0>>>0)/(@divisor($1)>>>0)|0 $0%@divisor($1)|0 ($0>>>0)%(@divisor($1)>>>0)|0
    $0&$1 $0|$1 $0^$1 $0<<$1 $0>>$1 $0>>>$1|0 @rotate32($0,$1) @rotate32($0,-$1)`),
  ...lines(`@clz64($0) @ctz64($0) @popcount64($0) @asIntN(64,$0+$1) @asIntN(64,$0-$1) @asIntN(64,$0*$1)
    @divide64($0,$1) @asIntN(64,@unsigned($0)/@unsigned(@divisor($1)))
    $0%@divisor($1) @asIntN(64,@unsigned($0)%@unsigned(@divisor($1)))
    $0&$1 $0|$1 $0^$1 @asIntN(64,$0<<($1&63n)) $0>>($1&63n) @asIntN(64,@unsigned($0)>>($1&63n)) @rotate64($0,$1) @rotate64($0,-$1)`),
  ...floatArithmetic((code) => `@fround(${code})`),
  ...floatArithmetic((code) => code),
  // To an i32, an i64, an f32 and an f64.
  ...lines(`@toNumber(@asIntN(32,$0)) @toS32($0) @toU32($0) @toS32($0) @toU32($0)
    @toBigInt($0) @toBigInt($0>>>0) @toS64($0) @toU64($0) @toS64($0) @toU64($0)
    @fround($0) @fround($0>>>0) @bigToF32($0) @bigToF32(@unsigned($0)) @fround($0)
    $0 $0>>>0 @toNumber($0) @toNumber(@unsigned($0)) $0`),
  // Reinterpretations, and extensions of a sign.
  ...lines(`@bitsOfF32($0) @bitsOfF64($0) @f32OfBits($0) @f64OfBits($0)
    $0<<24>>24 $0<<16>>16 @asIntN(8,$0) @asIntN(16,$0) @asIntN(32,$0)`),
];

/** The first eight instructions that begin with 0xFC. */
export const SATURATIONS = lines(
  "@clampS32($0) @clampU32($0) @clampS32($0) @clampU32($0) @clampS64($0) @clampU64($0) @clampS64($0) @clampU64($0)",
);

/** A memory's view, and what is done to the value that is read from it or written to it. */
export type Access = [view: string, template: string];

const plain = (views: string): Access[] => lines(views).map((view) => [view, "$0"]);

export const FIRST_LOAD = 0x28;
export const LOADS: Access[] = [
  ...plain("Int32 BigInt64 Float32 Float64 Int8 Uint8 Int16 Uint16"),
  ...lines("Int8 Uint8 Int16 Uint16 Int32 Uint32").map((view): Access => [view, "@toBigInt($0)"]),
];

/** They follow the loads. */
export const STORES: Access[] = [
  ...plain("Int32 BigInt64 Float32 Float64 Uint8 Uint16"),
  ...lines("Uint8 Uint16 Int32").map((view): Access => [view, "@toNumber(@asIntN(32,$0))"]),
];
