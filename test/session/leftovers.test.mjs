// A worker goes on to other sessions, with caches of rules, selectors and names. None may keep a page.
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { openSession, serve, startWeb } from "../support.mjs";

const PAGE = `<!doctype html><!-- the-pages-own-source -->
  <style>main:has(> .unusually-long-name) p { color: navy } .grid { display: grid; grid-template-columns: 1fr 1fr }</style>
  <main><p class="unusually-long-name" style="font-family: A Typeface With A Long Name">Words</p>
  <form class="grid" data-some-long-attribute-name="1"><label>Code <input name="code"></label><input type="radio" name="kind" checked></form></main>
  <script>document.querySelector("form:has(input)").append(document.body.offsetHeight)</script>`;

test("a worker keeps a closed session's rules, but not its page or what was typed there", async () => {
  const site = await serve({ "/": PAGE, "/next": "<p>Another page" });
  const started = once(process, "worker");
  const web = startWeb();
  const [worker] = await started;
  const page = await openSession(web, site.url());
  await page.fill({ Code: "what-was-typed" });
  await page.call("web.close");
  // V8 keeps the text that it last searched. No session stays open, since the watch on memory would delete the snapshot as it is read.
  await (await openSession(web, site.url("/next"))).call("web.close");
  const heap = await text(await worker.getHeapSnapshot());
  expect(new Set(heap.match(/the-pages-own-source|what-was-typed|unusually-long-name/g))).toEqual(new Set(["unusually-long-name"]));
});
