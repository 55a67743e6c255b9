import { expect, test } from "vitest";
import { prose, read } from "../../test/reader/read.mjs";
import { choose } from "./choice.ts";
import { describe } from "./description.ts";
import { draftOf } from "./draft.ts";
import { modelFrom, rowOf } from "./model.ts";
import { passagesOf } from "./passages.ts";
import trained from "./trained.json" with { type: "json" };

const article = (html) => read(html, "article").markdown;
const times = (count, write) => Array.from({ length: count }, (_, n) => write(n)).join("");
const menu = `<nav>${times(8, (n) => `<a href="/${n}">Section ${n}</a>`)}</nav>`;

function described(html) {
  const { root } = read(html).outline;
  const draft = draftOf(root);
  return describe(root, passagesOf(root, draft.barred), draft);
}

test("the model was trained on rows like today's", () => {
  const row = rowOf(described(`<h1>Tides</h1>${prose("tide")}`)[1], modelFrom(trained).vocabularies);
  expect(row).toHaveLength(trained.width);
  expect(row.every(Number.isFinite)).toBe(true);
});

test("a plain list, a table and code are each one passage", () => {
  const { root } = read(
    "<div>Loose<ul><li>a<li><p>b</ul><table><tr><td>c<td>d<tr><td>e</table><pre><div>f</div><div>g</div></pre></div>",
  ).outline;
  expect(passagesOf(root, new Set()).map(({ text }) => text)).toEqual(["Loose", "a b", "c d e", "f g"]);
});

test("the choice keeps the title, headings and code, and leaves no hole in a text", () => {
  const [first, second, third] = ["tide", "moon", "sun"].map((topic) => prose(topic));
  const page = described(`<div><h1>Tides</h1><h2>Causes</h2>${first}${second}${third}<pre>tide()</pre><div>Thanks for reading</div></div>`);
  expect(choose(page, [0, 0, 1, 0, 1, 0, 0])).toEqual([true, true, true, true, true, true, false]);
});

test("a text keeps its pictures, formulas, lists and tables, and loses the page's loose words", () => {
  const figure = `<figure><img alt="A harbour at low water"><figcaption>Photo: Ada</figcaption></figure>`;
  const parts = `${figure}<p>$$h = a \\cos t$$</p><ul><li>Neap<li>Spring</ul><table><tr><th>Port<th>Range<tr><td>Dover<td>6 m</table>`;
  const markdown = article(`Skip this ${menu}<article><h1>Tides</h1>${prose("tide")}${parts}${prose("moon")}</article>`);
  expect(markdown).toMatch(/^# Tides.*harbour at low water.*cos t.*- Spring.*\| Dover \|.*The moon/s);
  expect(markdown).not.toMatch(/Skip|Section/);
});

test("a shop's page is all of its cards", () => {
  const card = (n) =>
    `<li class="product-card"><h3><a href="/p/${n}">Cast iron skillet, size ${n}</a></h3><div class="price">$${20 + n}.00</div></li>`;
  const markdown = article(
    `${menu}<main><h1>Skillets</h1><ul class="product-grid">${times(24, card)}</ul></main><footer>Small print</footer>`,
  );
  expect(markdown.match(/skillet, size \d+\]\[\d+\]\s+\$\d\d\.00/g)).toHaveLength(24);
  expect(markdown).not.toMatch(/Section|Small print/);
});

test("a thread is all of its posts, however short", () => {
  const bodies = [prose("fault"), "<p>Have you tried the other valve?</p>", prose("cure", 6), "<p>Thanks, that did it.</p>"];
  const posts = bodies.map((body, n) => `<div class="post"><a href="/u/${n}">user${n}</a><div class="post-body">${body}</div></div>`);
  expect(article(`${menu}<h1>A leak</h1><div class="thread">${posts.join("")}</div>`)).toMatch(/fault.*other valve.*cure.*that did it/s);
});
