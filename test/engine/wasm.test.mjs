import loadWabt from "wabt";
import { expect, test } from "vitest";
import { expectResult } from "../scripted-page.mjs";
import { openPage } from "../support.mjs";

const wabt = await loadWabt();
const wasm = (text) => ({ type: "application/wasm", body: Buffer.from(wabt.parseWat("test.wat", `(module ${text})`).toBinary({}).buffer) });
const START = `(await WebAssembly.instantiateStreaming(fetch("/m.wasm"), imports)).instance.exports`;
const SIMD = `(func (result i32) (i32x4.extract_lane 0 (i32x4.splat (i32.const 1))))`;

test.each([
  [
    "a module calls its imports, and shares a memory and a global with the page",
    `(import "page" "twice" (func $twice (param i32) (result i32))) (import "page" "memory" (memory 1)) (import "page" "sum" (global $sum (mut i64)))
    (func (export "run") (param i32) (i32.store8 (i32.const 3) (call $twice (local.get 0))) (global.set $sum (i64.sub (global.get $sum) (i64.const 9))))`,
    `const memory = new WebAssembly.Memory({ initial: 1 }), sum = new WebAssembly.Global({ value: "i64", mutable: true }, 2n);
    const imports = { page: { twice: (n) => n * 2, memory, sum } }, { run } = ${START}, old = memory.buffer;
    memory.grow(1); run(21); return [new Uint8Array(memory.buffer)[3], String(sum.value), old.byteLength]`,
    [42, "-7", 0],
  ],
  [
    "a trap is a RuntimeError",
    `(func (export "divide") (param i32) (result i32) (i32.div_u (i32.const 8) (local.get 0))) (func (export "stop") unreachable)`,
    `const imports = {}, { divide, stop } = ${START}; return [divide(2), thrownBy(() => divide(0)), thrownBy(stop)]`,
    [4, "RuntimeError", "RuntimeError"],
  ],
  ["a test for SIMD says no", SIMD, `return WebAssembly.validate(await (await fetch("/m.wasm")).arrayBuffer())`, false],
])("%s", (name, text, script, expected) => expectResult(name, "", script, expected, { "/m.wasm": wasm(text) }));

const loader = `<p id="out">Start</p><script>(async (imports) => out.append(" ", ${START}.run()))().catch(({ name }) => out.append(" ", name))</script>`;

test("a module that needs what the sandbox lacks is noted, though the page catches the error", async () => {
  const { answer } = await openPage({ "/": loader, "/m.wasm": wasm(SIMD.repeat(40)) });
  expect(answer).toShow("Start CompileError");
  expect(answer.text).toMatch(/uses SIMD[^]*WebAssembly did not run/);
});

test.each([
  ["'wasm-unsafe-eval'", "Start 7"],
  ["", "Start CompileError"],
])("a policy with %j decides whether a module runs", async (keyword, shown) => {
  const headers = { "content-security-policy": `script-src 'unsafe-inline' ${keyword}` };
  const { answer } = await openPage({ "/": { headers, body: loader }, "/m.wasm": wasm(`(func (export "run") (result i32) i32.const 7)`) });
  expect(answer).toShow(shown);
});

test("a module that never ends is stopped", async () => {
  const { answer } = await openPage({ "/": loader, "/m.wasm": wasm(`(func (export "run") (loop br 0))`) }, { limits: { callMs: 4000 } });
  expect(answer.notes.join()).toMatch(/ran too long|stopped responding/);
});
