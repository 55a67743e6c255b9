import fc from "fast-check";
import loadWabt from "wabt";
import { expect, test } from "vitest";
import { ModuleFault } from "./byte-cursor.ts";
import { WasmModule } from "./read-module.ts";

const wabt = await loadWabt();
const assemble = (text) => wabt.parseWat("test.wat", `(module ${text})`, { threads: true, exceptions: true }).toBinary({}).buffer;
const readModule = (bytes) => new WasmModule(bytes, 10 * 65536);
const SAMPLE = assemble(`(import "env" "log" (func (param i32))) (memory (export "memory") 1 2) (global i64 (i64.const -1))
  (func (export "run") (result f64) (block (br_table 0 0 (i32.load offset=300 (i32.const 253)))) (f64.const -0x1.fdfdfdp0))`);

test("it finds what a module imports and exports", () => {
  expect(readModule(SAMPLE).description).toMatchObject({
    imports: [{ module: "env", name: "log", type: { kind: "function" } }],
    exports: [
      { name: "memory", kind: "memory", index: 0 },
      { name: "run", kind: "function", index: 1 },
    ],
    memories: [{ initial: 1, maximum: 2 }],
  });
});

test.each([
  ["SIMD", "(func (drop (i32x4.splat (i32.const 1))))"],
  ["threads", "(memory 1 1 shared)"],
  ["exceptions", "(func try catch_all end)"],
  ["more memory", "(memory 11)"],
])("it refuses a module for: %s", (words, text) => {
  const bytes = assemble(text);
  expect(() => readModule(bytes)).toThrow(words);
});

test("a damaged module is read or refused, and nothing else", () => {
  fc.assert(
    fc.property(fc.nat(SAMPLE.length - 1), fc.nat(255), (at, byte) => {
      try {
        readModule(SAMPLE.with(at, byte)).translate(1);
      } catch (error) {
        expect(error).toBeInstanceOf(ModuleFault);
      }
    }),
    { numRuns: 1000 },
  );
});

test("it refuses over 4 MB of code", () => {
  const codeSection = [10, 0x80, 0x80, 0xc0, 0x02];
  const bytes = Buffer.concat([SAMPLE.subarray(0, 8), Buffer.from(codeSection)], 8 + codeSection.length + 5 * 1024 * 1024);
  expect(() => readModule(bytes)).toThrow("too much");
});
