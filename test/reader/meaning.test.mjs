// What a page says by its style, its formulas and the shape of its tables survives as Markdown.
import { expect, test } from "vitest";
import { prose, read } from "./read.mjs";

test.each(["Advertising", "Cookies"])("a section about %s is content", (topic) => {
  const section = `<div id="${topic.toLowerCase()}"><h2>${topic}</h2><p>We keep no cookie, and sell nothing.</p></div>`;
  const html = `<h1>Notice</h1>${prose("notice", 30)}${section}<div class="advert">Buy our soap today</div>`;
  for (const view of ["main", "article"]) expect(read(html, view).markdown).toMatch(/sell nothing\.$/);
});

test("an article keeps a button in a sentence, and leaves out the next story", () => {
  const own = `<h1>Tides</h1>${prose("tide")}<p>The <span><button>estuary</button></span> floods in spring. <button>Share</button></p>`;
  const { markdown } = read(`<article>${own}</article><div><article><h1>Sheep</h1>${prose("flock", 30)}</article></div>`, "article");
  expect(markdown).toMatch(/^# Tides.*The estuary floods in spring\.$/s);
});
