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

const teasers = (...names) =>
  `<ul>${names.map((name) => `<li><a href="/${name}">All that there is to know of the ${name}</a>`).join("")}</ul>`;
const timesIn = (text, words) => text.split(words).length - 1;

test("main shows a repeated heading or list of teasers once, and a teaser in each list that differs", async () => {
  const twice = `<section><h1>The boats of the northern isles</h1>${teasers("yole", "sixern", "fourern")}</section>`.repeat(2);
  const page = await openPage(`${twice}<h2>Newest</h2>${teasers("yole", "skiff", "coble")}`);
  expect(["northern isles", "sixern", "yole"].map((words) => timesIn(page.answer.markdown, words))).toEqual([1, 1, 2]);
  expect(timesIn((await page.read({ view: "full" })).markdown, "sixern")).toBe(2);
});

test("main drops a link that only scrolls past the menus, in any language", async () => {
  const { answer } = await openPage(`<a href="#main-content">Aller au contenu</a><div id="main-content">${prose("quille")}</div>`);
  expect(answer).not.toShow("Aller au contenu");
});

test.each([
  ["<ol><li>1. Oak<li>3. Ash</ol>", "1. Oak\n2. 3\\. Ash"],
  ["<ul><li>• Oak<li>→ 3 m</ul>", "- Oak\n- → 3 m"],
])("an item's own marker is not doubled: %s", async (html, markdown) => {
  expect((await openPage(html)).answer.markdown).toBe(markdown);
});

test.each([
  ["The boats of the northern isles", undefined],
  ["The boats of the northern isles | Sail", "Title: … | Sail"],
  ["Sail", "Title: Sail"],
])("the text does not repeat the heading in the title %s", async (title, line) => {
  const { answer } = await openPage(`<title>${title}</title><h1>The boats of the northern isles</h1>`);
  expect([answer.title, answer.text.match(/^Title:.*/m)?.[0]]).toEqual([title, line]);
});
