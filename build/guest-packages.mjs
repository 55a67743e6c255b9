// Fits two packages to the sandbox as they are bundled. Both are pinned, and build/dependencies.test.mjs says so.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** `[why, found, replacement]`. Each `found` must be there exactly once. */
const POLYWASM_CHANGES = [
  ["a last section may be short", "while (ptr + 5 < bytes.length)", "while (ptr < bytes.length)"],
  ["a module may be freed", "moduleMap = /* @__PURE__ */ new Map()", "moduleMap = new WeakMap()"],
  ["an imported global is shared", "globals.push(liveCastToWASM(value, payload));", "value(globals);"],
  ["a memory is not copied through the host", "structuredClone(this.o, { transfer: [this.o] });", "this.o.transfer(0);"],
  ["growing by nothing detaches the buffer too", "if (!pageDelta) return oldPageCount;", ""],
  ["a trap is a RuntimeError", `'"unreachable"();'`, `'l.trap("unreachable");'`],
  ["a division by zero traps", "}/${emit(ast[ptr + 2])}|0`", '}/(${emit(ast[ptr + 2])}||l.trap("divide by zero"))|0`'],
  ["and so does its remainder", "}%${emit(ast[ptr + 2])}|0`", '}%(${emit(ast[ptr + 2])}||l.trap("remainder by zero"))|0`'],
  ["the translated code can reach `trap`", "var library = {", "var library = { trap,"],
  [
    "it is loaded by a call",
    "export {\n  wasmAPI as WebAssembly\n};",
    "return { ...wasmAPI, isWasmFunction: (value) => exportedFuncs.has(value) };",
  ],
];

function wrapPolywasm(source) {
  const changed = POLYWASM_CHANGES.reduce((text, [why, found, replacement]) => {
    const parts = text.split(found);
    if (parts.length !== 2) throw new Error(`polywasm has changed, and so has the place for this: ${why}.`);
    return parts.join(replacement);
  }, source);
  return `export default function load(Function, trap) {\n${changed}\n}`;
}

export const guestPackages = {
  name: "guest-packages",
  setup(build) {
    build.onLoad({ filter: /polywasm[\\/]index\.js$/ }, ({ path }) => ({ contents: wrapPolywasm(readFileSync(path, "utf8")) }));
    // fake-indexeddb does not export its stores, and runs its tasks on whatever timer the page has.
    build.onResolve({ filter: /^fake-indexeddb\/build\// }, ({ path }) => ({ path: resolve("node_modules", path) }));
    build.onResolve({ filter: /\/scheduling\.js$/ }, ({ importer }) =>
      importer.includes("fake-indexeddb") ? { path: resolve("engine/script/guest/indexed-db/tasks.ts") } : undefined,
    );
  },
};
