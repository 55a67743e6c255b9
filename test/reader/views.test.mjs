// What each view keeps.
import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

const prose = (topic) => `<p>${`The ${topic} is described here at some length, in whole sentences. `.repeat(8)}</p>`;

const ROUTES = {
  "/": `<header><nav><a href="/a">Products</a> <a href="/b">Careers</a>
      <form role="search" action="/find"><input type="search" name="q" aria-label="Search"><button>Go</button></form></nav></header>
    <div id="cookie-banner" class="cookie-consent"><p>We use cookies to improve this site.</p><button>Accept all</button></div>
    <main><article><h1>Boats</h1><h2>Hull</h2>${prose("keel")}<h2>Rigging</h2>${prose("mast")}</article></main>
    <footer><p>Registered in Leith</p></footer>`,
  "/find": ({ query }) => `<p>Results for ${query}</p>`,
};

const FURNITURE = ["Careers", "We use cookies", "Registered in Leith"];

test("main drops navigation, footers and cookie banners", async () => {
  const { answer } = await openPage(ROUTES);
  expect(answer).toShow("The keel", "The mast");
  expect(answer).not.toShow(...FURNITURE);
});

test("main keeps a search form in a header", async () => {
  expect(await (await openPage(ROUTES)).fill({ Search: "oars" }, true)).toShow("Results for q=oars");
});

test("full keeps everything, for that answer only", async () => {
  const page = await openPage(ROUTES);
  expect(await page.read({ view: "full" })).toShow("The keel", ...FURNITURE);
  expect(await page.read()).not.toShow(...FURNITURE);
});

test("numbers belong to the view that was answered", async () => {
  const page = await openPage(ROUTES);
  await page.read({ view: "full" });
  await page.follow("Careers");
  expect(page.answer.url).toEqual(page.site.url("/b"));
});

test("article is the main text alone", async () => {
  const answer = await (await openPage(ROUTES)).read({ view: "article" });
  expect(answer).toShow("The keel", "The mast");
  expect(answer).not.toShow("Search", ...FURNITURE);
});

test("find keeps the sections that match", async () => {
  const answer = await (await openPage(ROUTES)).read({ find: "mast" });
  expect(answer).toShow("The mast");
  expect(answer).not.toShow("The keel");
});
