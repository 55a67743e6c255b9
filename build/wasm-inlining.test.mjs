import loadWabt from "wabt";
import { expect, test } from "vitest";
import { inlineCalls } from "./wasm-inlining.mjs";

const MODULE = `(module
  (import "host" "twice" (func $twice (param i32) (result i32)))
  (memory 1)
  (func $difference (param i32 i64) (result i32) (i32.sub (local.get 0) (i32.wrap_i64 (local.get 1))))
  (func $counted (result i32) (local i32) (local.tee 0 (i32.add (local.get 0) (i32.const 1))))
  (func $sorted (param i32) (result i32)
    (block (block (br_table 0 1 (local.get 0))) (return (i32.const 100)))
    (drop (br_if 0 (i32.const 200) (i32.eq (local.get 0) (i32.const 1))))
    (memory.fill (i32.const 0) (local.get 0) (i32.const 4))
    (i32.add (i32.load8_u offset=3 (i32.const 0)) (i32.trunc_f64_s (f64.const 300))))
  (func (export "run") (param $left i32) (result i32) (local $sum i32)
    (loop $again
      (local.set $sum (call $difference
        (i32.add (call $twice (local.get $sum)) (call $sorted (local.get $left)))
        (i64.extend_i32_u (call $difference (call $counted) (i64.const -7)))))
      (br_if $again (i32.ge_s (local.tee $left (i32.sub (local.get $left) (i32.const 1))) (i32.const 0))))
    (local.get $sum)))`;

test("an inlined function takes its arguments, begins with clear locals and returns as before", async () => {
  const wabt = await loadWabt();
  const original = wabt.parseWat("test.wat", MODULE).toBinary({}).buffer;
  const inlined = inlineCalls(original, 1, [[], [], [], [1, 2, 3, 4]]);
  const run = (bytes) => new WebAssembly.Instance(new WebAssembly.Module(bytes), { host: { twice: (value) => value * 2 } }).exports.run(3);
  expect(run(inlined)).toBe(run(original));
  expect(
    wabt
      .readWasm(new Uint8Array(inlined), {})
      .toText({})
      .match(/call \d+/g),
  ).toEqual(["call 0"]);
});
