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

test.each([
  [
    "document.all",
    {
      script: `log(typeof document.all, !document.all, document.all.out.id, document.all[0].localName)`,
      logs: "undefined, true, out, html",
    },
  ],
  [
    "Temporal",
    {
      script: `log(Temporal.PlainDate.from("2031-01-31").add({ months: 1 }), new Date(0).toTemporalInstant().toZonedDateTimeISO("Asia/Tokyo").hour,
        new Intl.DateTimeFormat("de").format(Temporal.PlainDate.from("2031-01-31")))`,
      logs: "2031-02-28, 9, 31.1.2031",
    },
  ],
  [
    "the newer parts of Intl",
    {
      script: `log(new Intl.DurationFormat("en", { style: "long" }).format({ hours: 2 }), new Intl.Locale("de").getWeekInfo().firstDay, "i".toLocaleUpperCase("tr"))`,
      logs: "2 hours, 1, İ",
    },
  ],
  [
    "Intl with odd arguments",
    {
      script: `log(new Intl.Collator(0, { numeric: 1 }).compare("a10", "a9"), [1000, 2].map(new Intl.NumberFormat([, "de"]).format).join(" "),
        (1).toLocaleString("en", new Proxy({}, { get: (_, key) => key === "minimumFractionDigits" ? new Number(2) : undefined })))`,
      logs: "1, 1.000 2, 1.00",
    },
  ],
  [
    "an offscreen canvas measures text",
    { script: `log(new OffscreenCanvas(1, 1).getContext("2d").measureText("four").width > 0)`, logs: "true" },
  ],
  [
    "a service worker is declined",
    {
      script: `navigator.serviceWorker.register("/sw.js").catch(({ name }) => log(name, navigator.serviceWorker.controller))`,
      logs: "SecurityError, null",
    },
  ],
  [
    "those who name a shared worker reach the same one",
    {
      routes: { "/w.js": `let count = 0; onconnect = ({ ports: [port] }) => port.postMessage(name + ++count)` },
      script: `let heard = []; for (const name of "aab") new SharedWorker("/w.js", name).port.onmessage = ({ data }) => heard.push(data) === 3 && log(heard.sort())`,
      logs: "a1,a2,b1",
    },
  ],
])("%s", expectLog);
