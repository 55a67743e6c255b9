import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { expectResult, openWith } from "../scripted-page.mjs";
import { openPage, serve } from "../support.mjs";

const slowly = (body) => () => sleep(60, body);
const ORDER = `<script>const order = []</script>`;
/** Long enough to be kept as bytecode. */
const padded = (source) => `${source}\n//${"-".repeat(5000)}`;

test.each([
  [
    "blocking scripts run as they are parsed, then deferred ones and modules in order",
    `${ORDER}<script type="module">order.push("module")</script><script defer src="/late.js"></script>
     <script src="/slow.js"></script><script>order.push(document.querySelector("hr"))</script><hr>`,
    `return order`,
    ["slow", null, "module", "late"],
    { "/slow.js": slowly(`order.push("slow")`), "/late.js": `order.push("late")` },
  ],
  [
    "what a script writes is parsed in its place, and waits for a script that it wrote",
    `<div id="d"><script>document.write('a<script src="/b.js"><\\/script>c'); document.write("d")</script>e</div>`,
    `return [...d.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data).join("")`,
    "abcde",
    { "/b.js": slowly(`document.write("b")`) },
  ],
  [
    "modules share instances through cycles, import maps and import()",
    `<script type="importmap">{ "imports": { "lib/": "/v2/" } }</script>`,
    `const [a, b] = [await import("lib/a.js"), await import("/v2/b.js")];
     return [a.fromB(), b.count, a.where, (await import("/n.json", { with: { type: "json" } })).default, await import("absent").catch((e) => e.name)]`,
    [1, 1, "/v2/a.js", { n: 1 }, "TypeError"],
    {
      "/v2/a.js": `import { next } from "./b.js"; export const fromB = next, where = new URL(import.meta.url).pathname;`,
      "/v2/b.js": `import "lib/a.js"; export let count = 0; export const next = () => ++count;`,
      "/n.json": `{"n":1}`,
    },
  ],
  ["import() inside eval", ``, `return (await eval("imp" + "ort('/m.js')")).default`, 5, { "/m.js": `export default 5` }],
  [
    "a script with a type that must not be sniffed does not run",
    `${ORDER}<script src="/page" onerror="order.push('refused')"></script>`,
    `return order`,
    ["refused"],
    { "/page": { body: `order.push("ran")`, headers: { "x-content-type-options": "nosniff" } } },
  ],
  [
    "an unhandled rejection is announced, and a handled one is not",
    ``,
    `const seen = []; onunhandledrejection = (event) => seen.push(event.reason);
     Promise.reject(1); Promise.reject(2).catch(() => {}); await nextTask(); await nextTask(); return seen`,
    [1],
  ],
  [
    "elements and frames are properties of the window while they are there",
    `<p id="para"></p><form name="search"></form><iframe name="side"></iframe>`,
    `const before = [para.localName, document.search.localName, side === frames[0]]; para.remove();
     return [...before, typeof para, thrownBy(() => para)]`,
    ["p", "form", true, "undefined", "ReferenceError"],
  ],
  [
    "a generator yields in the head of a for-of loop, and still closes the iterator",
    ``,
    `let closed = 0;
     function* items() { try { yield 1; yield 2; } finally { closed++; } }
     function* first() { for (const key in yield) for (const item of yield key) return item; }
     const running = first(); running.next();
     return [running.next({ a: 1 }).value, running.next(items()).value, closed]`,
    ["a", 1, 1],
  ],
  ["RegExp.$1 follows the last match", ``, `/(b+)c/.test("abbc"); return [RegExp.$1, RegExp.leftContext]`, ["bb", "a"]],
  [
    "strings cross whole",
    ``,
    `return ["\\0", "é\\ud800", "x".repeat(9000) + "y".repeat(9000), "ab".repeat(900).slice(3)].map((text) => new Text(text).data === text)`,
    [true, true, true, true],
  ],
])("%s", expectResult);

test("cached bytecode gives the same program on the next page, with its own random numbers", async () => {
  const routes = {
    "/": `<p id="out"></p><script src="/a.js"></script><script type="module" src="/m.js"></script>`,
    "/a.js": padded(
      `function twice(n) { return /a+/.exec("caat")[0].length * n; } out.append(twice(2), " ", twice.toString().length, " ");`,
    ),
    "/m.js": padded(`import { word } from "./w.js"; out.append(word, " ", Math.random());`),
    "/w.js": padded(`import "./m.js"; export const word = await Promise.resolve("module");`),
  };
  const { answer, call, site } = await openPage(routes);
  const again = await call("web.open", { url: site.url() });
  for (const { markdown } of [answer, again]) expect(markdown).toMatch(/^4 61 module 0\.\d+$/);
  expect(again.markdown).not.toBe(answer.markdown);
});

test("a failure in an async function is noted", async () => {
  const { answer } = await openPage(`<p>Text</p><script>(async () => missingName())()</script>`);
  expect(answer.text).toContain("missingName is not defined");
});

test("the clock jumps over a debounce, and leaves a toast and a far timer alone", async () => {
  const { answer } = await openPage(`<p id="a">waiting</p><p id="b">Saved</p><script>const began = Date.now();
    setTimeout(() => (a.textContent = "waited " + (Date.now() - began >= 800)), 800); setTimeout(() => b.remove(), 60000)</script>`);
  expect(answer.markdown).toBe("waited true\n\nSaved");
});

test("another origin's async script that never comes does not hold the answer", async () => {
  const other = await serve({ "*": () => {} });
  const { answer } = await openPage(`<p>Text</p><script async src="${other.url("/widget.js")}"></script>`);
  expect([answer.markdown, answer.notes.length]).toEqual(["Text", 1]);
  expect(answer.notes[0]).toContain("still waiting");
});

test("a page whose scripts leave it blank is read in its version without them", async () => {
  const { answer } = await openPage(
    `<body><noscript><p>${"A post on pears. ".repeat(40)}</p></noscript><script src="/missing.js"></script>`,
  );
  expect(answer.markdown).toContain("A post on pears.");
  expect(answer.notes.join()).toContain("without them");
});

test("a script that never ends is stopped, and the page's links still work", async () => {
  const routes = {
    "/": `<p>Go <a href="/next">on</a></p><script>for (;;) try { for (;;); } catch {}</script>`,
    "/next": `<script>document.write("Ran")</script>`,
  };
  const { answer, call } = await openPage(routes, { limits: { callMs: 3000 } });
  expect(answer.notes.join()).toMatch(/stopped|without scripts/);
  expect((await call("web.follow", { link: 1 })).ok).toBe(true);
});

test("removed elements are freed with their listeners, and what a script still holds is kept", async () => {
  const { call } = await openWith(
    `<div id="list"></div><p id="out"></p>`,
    `const kept = document.createElement("div").appendChild(document.createElement("b")).parentNode;
     let presses = 0, first;
     kept.firstChild.onclick = () => presses++;
     kept.firstChild.mark = navigator.mark = "kept";
     (async () => {
       for (let round = 0; round < 45; round++) {
         list.replaceChildren(...Array.from({ length: 1000 }, () => {
           const row = document.createElement("p"), state = { row };
           row.addEventListener("click", () => state);
           first ??= new WeakRef(state);
           return row;
         }));
         await nextTask();
       }
       list.remove();
       kept.firstChild.click();
       out.textContent = ["Done", typeof first.deref(), presses, kept.firstChild.mark, navigator.mark].join(" ");
     })()`,
  );
  expect((await call("web.read", { wait_for: "Done" })).markdown).toBe("Done undefined 1 kept kept");
});
