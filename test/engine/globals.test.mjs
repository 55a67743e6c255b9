// What scripts expect to find in a window.
import { test } from "vitest";
import { expectLog } from "../scripted-page.mjs";

test.each([
  [
    "everyday globals",
    {
      script: `log(new URL("../b?x=1 2", location.origin + "/a/c").search, btoa("hi"), new TextEncoder().encode("é").length, structuredClone(new Map([[1, 2]])).get(1),
      crypto.getRandomValues(new Uint8Array(4)).length, new DOMParser().parseFromString("<p>a<p>b", "text/html").body.children.length, matchMedia("print").matches)`,
      logs: "?x=1%202, aGk=, 2, 2, 4, 2, false",
    },
  ],
  [
    "globals that libraries test for",
    {
      script: `log(typeof PromiseRejectionEvent, typeof BroadcastChannel, typeof DOMMatrix, typeof PerformanceObserver)`,
      logs: "function, function, function, function",
    },
  ],
  [
    "a script finds its own address",
    {
      html: `<script src="/js/a.js"></script>`,
      routes: { "/js/a.js": `log(new URL(document.currentScript.src).pathname)` },
      logs: "/js/a.js",
    },
  ],
  ["relList.supports", { script: `log(document.createElement("link").relList.supports("modulepreload"))`, logs: "true" }],
  [
    "a page may redeclare an interface's name",
    { script: `var Element = window.Element || {}; let Node = 1; log(typeof Element, Node)`, logs: "function, 1" },
  ],
])("%s", expectLog);
