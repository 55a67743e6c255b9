// The language as pages see it. Each of these has given a wrong result, or corrupted the heap, in some build of QuickJS.
import { test } from "vitest";
import { expectResult } from "../scripted-page.mjs";

const COLLECT_CYCLES = `for (let i = 0; i < 400000; i++) { const cycle = {}; cycle.self = cycle; }`;

test.each([
  [
    "an async function",
    `(async () => { const kept = { word: "kept" }; read = () => kept.word; const never = new Promise(() => {}); await never; })()`,
  ],
  [
    "an async function's argument",
    `(async (kept) => { read = () => kept.word; const never = new Promise(() => {}); await never; })({ word: "kept" })`,
  ],
  ["a generator", `(function* () { const kept = { word: "kept" }; read = () => kept.word; const self = yield; yield; })`, true],
  [
    "an async generator",
    `(async function* () { const kept = { word: "kept" }; read = () => kept.word; const self = yield; yield; })`,
    true,
  ],
])("a closure keeps a variable of %s that will never be resumed", (name, code, isGenerator) => {
  const abandon = isGenerator ? `const steps = ${code}(); steps.next(); steps.next(steps);` : code;
  return expectResult(name, "", `let read; (() => { ${abandon} })(); await nextTask(); ${COLLECT_CYCLES} return read();`, "kept");
});

test.each([
  ["push after a length is given", "", `const list = new Array(3); list.push("a"); return Object.entries(list)`, [["3", "a"]]],
  [
    "push after the length is raised",
    "",
    `const list = [{}, {}, {}]; list.length = 0; list.length = 3; list.push("a"); return Object.entries(list)`,
    [["3", "a"]],
  ],
  ["push after the last item is deleted", "", `const list = [1, {}]; delete list[1]; list.push("a"); return Object.keys(list)`, ["0", "2"]],
])("%s", expectResult);

test.each([
  ["Map", `(a, b) => new Map([[a, 1]]).has(b)`],
  ["Set", `(a, b) => new Set([a, b]).size === 1`],
  ["Map.groupBy", `(a, b) => Map.groupBy([a, b], (key) => key).size === 1`],
  ["an object", `(a, b) => b in { [a]: 1 }`],
  ["a list", `(a, b) => [a].includes(b) && [a].indexOf(b) === 0`],
  ["a comparison", `(a, b) => a === b && a == b && a != b + 1 && Object.is(a, b) && !(a < b) && a <= b`],
  ["switch", `(a, b) => { switch (a) { case b: return true; } }`],
  ["Symbol.for", `(a, b) => Symbol.for(a) === Symbol.for(b)`],
])("a long string is the same key to %s, however it was put together", (name, isSame) => {
  const script = `const isSame = ${isSame};
    return ["a", "é", "語"].flatMap((letter) => [600, 20000].map((length) => {
      const [head, tail] = ["x".repeat(length), letter.repeat(length)];
      const makers = [() => [head, tail, head].join(""), () => head + tail + head, () => head + (tail + head)];
      return makers.every((one) => makers.every((other) => isSame(one(), other())));
    }))`;
  return expectResult(name, "", script, Array(6).fill(true));
});

const MANY_GROUPS = `const numbers = Array.from({ length: 600 }, (_, i) => i + 1), text = numbers.join(" "), groups = numbers.map(() => "(\\\\d+)").join(" ");`;

test.each([
  ["set operations", String.raw`return ["a1é".replace(/[\p{L}--[a-z]]/gv, "x"), /^\p{RGI_Emoji}$/v.test("👍🏽")]`, ["a1x", true]],
  ["modifiers", `return ["ID-x", "ID-X"].map((text) => /^(?i:id)-x$/.test(text))`, [true, false]],
  ["a repeated group name", `return /(?<n>a)|(?<n>b)/.exec("b").groups.n`, "b"],
  ["each of 600 groups captures", `${MANY_GROUPS} return RegExp(groups).exec("x" + text).slice(1).join(" ") === text`, true],
  [
    "a late group has its name, its place and its references",
    String.raw`${MANY_GROUPS} const late = RegExp(groups + " [(](?<last>\\w)\\601\\k<last>", "dg");
    const found = [...(text + " (aab " + text + " (ccc").matchAll(late)];
    return found.map((match) => [match.groups.last, match[300], match.input[match.indices.groups.last[0]], match.length])`,
    [["c", "300", "c", 602]],
  ],
  ["a replacer is given every group", `${MANY_GROUPS} return text.replace(RegExp(groups), (...all) => all[254] + all[600])`, "254600"],
  [
    "BigInt.asUintN",
    `return [[64, -1n], [32, 2n ** 31n], [64, 2n ** 64n + 2n ** 63n], [8, -1n]].map((args) => BigInt.asUintN(...args).toString(16))`,
    ["ffffffffffffffff", "80000000", "8000000000000000", "ff"],
  ],
  ["Array.fromAsync", `return Array.fromAsync((async function* () { yield 1; yield 2; })(), async (n) => n * 2)`, [2, 4]],
  [
    "Error.captureStackTrace",
    `const held = {}; function inner() { Error.captureStackTrace(held, inner); } (function outer() { inner(); })(); return held.stack.match(/at (\\w+)/)[1]`,
    "outer",
  ],
  [
    "what a microtask throws is reported",
    `queueMicrotask(() => { throw "late"; }); return new Promise((resolve) => (onerror = (...all) => resolve(all[4])))`,
    "late",
  ],
  ["a date with a narrow space", `return new Date("3/4/2031, 9:05:00\\u202fPM").getHours()`, 21],
])("%s", (name, script, expected) => expectResult(name, "", script, expected));

test.each([
  [
    "a function knows its caller, past built-ins",
    `function inner() { return inner.caller } function outer() { return [inner(), inner.apply(), [0].map(inner)[0], inner.bind()()] }
     const method = { run() { return inner() } }.run;
     return [...outer().map((each) => each === outer), method() === method, inner.caller]`,
    [true, true, true, true, true, null],
  ],
  [
    "a strict function, an async one and a script are nobody's caller",
    `window.inner = function () { return arguments.callee.caller };
     const strict = function () { "use strict"; return [inner()] };
     return [strict()[0], inner(), (0, eval)("inner()"), thrownBy(() => strict.caller), thrownBy(() => strict.arguments)]`,
    [null, null, null, "TypeError", "TypeError"],
  ],
  [
    "a running function has its arguments",
    `const item = {};
     function inner() { const { length, 0: first, 1: second, callee } = inner.caller.arguments; return [length, first === item, second, callee === outer] }
     function outer(first) { return inner() }
     return [...outer(item, "two"), outer.arguments]`,
    [2, true, "two", true, null],
  ],
  [
    "document.all can be called, and still passes for undefined",
    `document.body.id = "main";
     return [document.all("main").localName, document.all(0).localName, document.all(), typeof document.all, document.all.length > 2]`,
    ["body", "html", null, "undefined", true],
  ],
  [
    "a date's text names its zone, and can be parsed again",
    `const date = new Date(1e12);
     return [/\\(.+\\)$/.test(date), /\\(.+\\)$/.test(date.toTimeString()), Date.parse(date), String(new Date(NaN))]`,
    [true, true, 1e12, "Invalid Date"],
  ],
])("%s", (name, script, expected) => expectResult(name, "", script, expected));
