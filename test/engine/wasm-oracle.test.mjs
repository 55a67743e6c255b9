// Runs the same calls in a page and in Node's own WebAssembly.
import fc from "fast-check";
import loadWabt from "wabt";
import { test } from "vitest";
import { expectResult } from "../scripted-page.mjs";

const wabt = await loadWabt();

/** It runs on both sides. Each function's name begins with the types of its parameters. */
function callAll(bytes) {
  const floats = [
    0,
    -0,
    0.5,
    -0.5,
    1.5,
    2.5,
    -1,
    1e-40,
    16777217,
    2 ** 31,
    -(2 ** 31),
    2 ** 32,
    2 ** 63,
    -(2 ** 63),
    2 ** 64,
    Infinity,
    NaN,
  ];
  const samples = {
    i32: [0, 1, -1, 2, 3, 7, 32, 33, 255, -129, 65532, 65535, 2 ** 31 - 1, -(2 ** 31)],
    i64: [0n, 1n, -1n, 7n, 64n, 65n, -40000n, 2n ** 31n, 2n ** 32n, 2n ** 60n + 2n ** 36n + 1n, 2n ** 63n - 1n, -(2n ** 63n)],
    f32: floats,
    f64: floats,
  };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  return Object.entries(exports).map(([name, run]) => {
    const types = name.split(":")[0].split(" ");
    const calls = types.reduce((lists, type) => lists.flatMap((list) => samples[type].map((value) => [...list, value])), [[]]);
    const results = calls.map((args) => {
      try {
        const result = run(...args);
        // A sandbox's NaN has one pattern of bits.
        return /reinterpret|copysign/.test(name) && args.some(Number.isNaN) ? "" : Object.is(result, -0) ? "-0" : result.toString(16);
      } catch (error) {
        return error.name;
      }
    });
    return `${name} ${results}`;
  });
}

function expectSame(name, text) {
  const body = Buffer.from(wabt.parseWat("test.wat", `(module ${text})`).toBinary({}).buffer);
  return expectResult(name, "", `return (${callAll})(await (await fetch("/m")).arrayBuffer())`, callAll(body), { "/m": { body } });
}

const words = (text) => text.split(/\s+/);
const [INTEGERS, FLOATS] = [words("i32 i64"), words("f32 f64")];

function wrapping(instruction, parameters, result) {
  const operands = parameters.map((_, index) => `local.get ${index}`).join(" ");
  return `(func (export "${parameters.join(" ")}:${instruction}") (param ${parameters.join(" ")}) (result ${result}) ${operands} ${instruction})`;
}

test("every numeric instruction", () => {
  const family = (types, names, count, result) =>
    types.flatMap((type) => words(names).map((name) => wrapping(`${type}.${name}`, Array(count).fill(type), result ?? type)));
  const signed = (pattern) => [`${pattern}_s`, `${pattern}_u`];
  const conversions = [
    ...INTEGERS.flatMap((integer) =>
      FLOATS.flatMap((float) =>
        [`${integer}.trunc_${float}`, `${integer}.trunc_sat_${float}`, `${float}.convert_${integer}`].flatMap(signed),
      ),
    ),
    ...signed("i64.extend_i32"),
    ...words("i32.wrap_i64 f32.demote_f64 f64.promote_f32 i32.reinterpret_f32 i64.reinterpret_f64 f32.reinterpret_i32 f64.reinterpret_i64"),
  ];
  const functions = [
    ...family(INTEGERS, "clz ctz popcnt extend8_s extend16_s", 1),
    ...family(["i64"], "extend32_s", 1),
    ...family(INTEGERS, "eqz", 1, "i32"),
    ...family(INTEGERS, "add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u rotl rotr", 2),
    ...family(INTEGERS, "eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u", 2, "i32"),
    ...family(FLOATS, "abs neg ceil floor trunc nearest sqrt", 1),
    ...family(FLOATS, "add sub mul div min max copysign", 2),
    ...family(FLOATS, "eq ne lt gt le ge", 2, "i32"),
    ...conversions.map((name) => wrapping(name, [name.match(/_([if]\d\d)/)[1]], name.slice(0, 3))),
  ];
  return expectSame("numbers", functions.join("\n"));
});

test("memory and tables, in and out of bounds", () => {
  const stores = words("i32.store i32.store8 i32.store16 i64.store i64.store8 i64.store16 i64.store32");
  const loads = words("load load8_s load8_u load16_s load16_u").flatMap((name) => INTEGERS.map((type) => `${type}.${name}`));
  const peek = "(i64.xor (i64.load (i32.const 0)) (i64.load (i32.const 65528)))";
  const bulk = (name) =>
    `(func (export "i32 i32:${name}") (param i32 i32) (result i64 i32) (${name} (local.get 0) (local.get 1) (i32.const 3)) ${peek} (ref.is_null (table.get 0 (i32.const 2))))`;
  return expectSame(
    "memory",
    `(memory 1 3) (data (i32.const 1) "\\f1\\82\\03\\f4") (data $rest "passive text") (table 8 20 funcref)
    (elem (i32.const 0) $one $wide) (elem $more func $one $one $wide $one) (global $count (mut i64) (i64.const -5))
    (func $one (result i32) i32.const 1) (func $wide (result i64) i64.const 1)
    ${[...loads, ...words("i64.load32_s i64.load32_u f32.load f64.load")].map((name) => wrapping(`${name} offset=1`, ["i32"], name.slice(0, 3))).join("")}
    ${stores.map((name) => `(func (export "i32 ${name.slice(0, 3)}:${name}") (param i32 ${name.slice(0, 3)}) (result i64) (${name} (local.get 0) (local.get 1)) ${peek})`).join("")}
    ${wrapping("call_indirect (result i32)", ["i32"], "i32")}
    ${["memory.fill", "memory.init $rest", "memory.copy", "table.init $more", "table.copy"].map((name) => bulk(name)).join("")}
    (func (export "i32:grow") (param i32) (result i32 i32 i32 i32 i64)
      (memory.grow (local.get 0)) (memory.size) (table.grow 0 (ref.func $one) (local.get 0)) (table.size 0)
      (global.set $count (i64.mul (global.get $count) (i64.const 3))) (global.get $count))
    ${wrapping("i32.load offset=65536", ["i32"], "i32")}`,
  );
});

test("operands are evaluated in order, through any branch", () => {
  const local = fc.nat(1);
  const { value } = fc.letrec((tie) => {
    const each = tie("value");
    const form = (write, ...parts) => fc.tuple(...parts).map((chosen) => write(...chosen));
    return {
      value: fc.oneof(
        { maxDepth: 5, depthSize: "xlarge" },
        fc.constantFrom("(i32.const -3)", "(local.get 0)", "(local.get 1)", "(global.get 0)", "(i32.load (i32.const 8))"),
        form((name, a, b) => `(i32.${name} ${a} ${b})`, fc.constantFrom("sub", "xor", "lt_u"), each, each),
        form((index, a) => `(local.tee ${index} ${a})`, local, each),
        form((a, b, c) => `(select ${a} ${b} ${c})`, each, each, each),
        form((a, b) => `(call $note ${a} ${b})`, each, each),
        form((a, b, c) => `(if (result i32) ${a} (then ${b}) (else ${c}))`, each, each, each),
        form((a, b, c) => `(block (result i32) (i32.sub (br_if 0 ${a} ${b}) ${c}))`, each, each, each),
        form(
          (a, b, c) => `(block (result i32) (i32.add ${a} (block (result i32) (br_table 0 1 1 0 ${b} ${c}) (drop ${a}))))`,
          each,
          each,
          each,
        ),
        form((a, b) => `(i32.sub (call $swap ${a} ${b}))`, each, each),
        form(
          (a, b) =>
            `(block (result i32) ${a} (local.set 2 (i32.const 2)) (loop (param i32) (result i32) (i32.add (local.get 1)) (br_if 0 (local.tee 2 (i32.shr_u (local.get 2) (i32.const 1))))) ${b} (i32.xor))`,
          each,
          each,
        ),
      ),
    };
  });
  const functions = fc
    .sample(value, 60)
    .map((body, index) => `(func (export "i32 i32:${index}") (param i32 i32) (result i32) (local i32) ${body})`);
  return expectSame(
    "order",
    `(memory 1) (global (mut i32) (i32.const 0)) (func $swap (param i32 i32) (result i32 i32) (local.get 1) (local.get 0))
    (func $note (param i32 i32) (result i32) (global.set 0 (local.get 0)) (i32.store (i32.const 8) (local.get 1)) (i32.const 1))
    ${functions.join("\n")}`,
  );
});
