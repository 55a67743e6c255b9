// When scripts, microtasks and timers run.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { expectLog } from "../scripted-page.mjs";

const slowly = (body) => () => sleep(150, body);

test.each([
  [
    "a script sees only what is parsed before it",
    {
      html: `<script id="me">log($("#later"), document.currentScript.id)</script><p id="later">Text</p>`,
      script: `log($("#later").localName)`,
      logs: "null, me, p",
    },
  ],
  [
    "an async script runs before load",
    {
      html: `<script async src="/a.js"></script>`,
      routes: { "/a.js": slowly(`window.ran = true`) },
      script: `onload = () => log(window.ran)`,
      logs: "true",
    },
  ],
  [
    "inserted scripts with async off keep their order",
    {
      routes: { "/1.js": slowly(`log(1)`), "/2.js": `log(2)` },
      script: `for (const src of ["/1.js", "/2.js"]) document.head.append(Object.assign(document.createElement("script"), { src, async: false, onload: () => log("loaded") }));`,
      logs: "1, loaded, 2, loaded",
    },
  ],
  [
    "scripts that must not run",
    {
      html: `<script nomodule>log("nomodule")</script><script type="text/x-template">log("template")</script><div id="d"></div>`,
      script: `$("#d").innerHTML = "<script>log('innerHTML')<\\/script>"; log("done")`,
      logs: "done",
    },
  ],
  [
    "dynamic import, found and missing",
    {
      routes: { "/lazy.js": `export const word = "lazy"` },
      script: `import("./lazy.js").then((m) => log(m.word)).then(() => import("/missing.js")).catch((error) => log(error.name))`,
      logs: "lazy, TypeError",
    },
  ],
  [
    "microtasks come before timers",
    {
      script: `setTimeout(() => log("late"), 900); setTimeout(() => { log("timer 1"); queueMicrotask(() => log("its microtask")); }); setTimeout(log, 0, "timer 2");
      clearTimeout(setTimeout(() => log("cleared"))); Promise.resolve().then(() => log("promise")); queueMicrotask(() => log("microtask")); log("sync");`,
      logs: "sync, promise, microtask, timer 1, its microtask, timer 2, late",
    },
  ],
  [
    "animation frames and message channels",
    {
      script: `requestAnimationFrame((time) => { log(typeof time); const { port1, port2 } = new MessageChannel(); port1.onmessage = (e) => log(e.data); port2.postMessage("message"); })`,
      logs: "number, message",
    },
  ],
  [
    "a script that throws does not stop the next",
    {
      html: `<script>onerror = (m, s, l, c, error) => void log(error.name)</script><script>null.x</script><script>let (</script><script src="/missing.js" onerror="log('missing')"></script>`,
      script: `log("next")`,
      act: (page) => expect(page.answer.notes.length).toBeGreaterThan(0),
      logs: "TypeError, SyntaxError, missing, next",
    },
  ],
])("%s", expectLog);
