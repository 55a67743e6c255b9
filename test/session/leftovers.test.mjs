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

test("a worker keeps nothing of a closed session's page, nor what was typed there", async () => {
  const site = await serve({ "/": PAGE, "/next": "<p>the-next-page" });
  const started = once(process, "worker");
  const web = startWeb();
  const [worker] = await started;
  const page = await openSession(web, site.url());
  await page.fill({ Code: "what-was-typed" });
  await page.call("web.close");
  await openSession(web, site.url("/next"));
  const heap = await text(await worker.getHeapSnapshot());
  expect(new Set(heap.match(/the-pages-own-source|what-was-typed|the-next-page/g))).toEqual(new Set(["the-next-page"]));
});
