import { expect, test } from "vitest";
import { joinBlocks } from "../text/block.ts";
import { prose, read } from "../../test/reader/read.mjs";
import { changesBetween } from "./changes.ts";
import { findSections } from "./find.ts";

const links = (name) => [1, 2, 3, 4].map((n) => `<a href="/${name}/${n}">${name} ${n}</a>`).join(" ");

const PAGE = `<meta name="author" content="Ada Lovelace"><meta property="article:published_time" content="2031-05-04T10:00:00Z">
  <header>${links("Section")}<form><input type="search" aria-label="Search"></form></header>
  <div class="cookie-bar">We use cookies <button>Agree</button></div>
  <div class="layout has-sidebar"><div><h1>Engines</h1><div class="share-buttons">${links("Share")}</div>
    <div class="text">${prose("mill", 40)}${prose("store", 40)}</div>
    <nav class="pagination"><a href="?p=2">2</a></nav>
    <div id="comments">${prose("remark", 4)}<textarea aria-label="Reply"></textarea></div></div>
  <div class="sidebar">${links("Elsewhere")}</div></div><footer>Small print</footer>`;

const kept = (markdown) =>
  ["Section", "Search", "cookies", "Share", "mill", "[2]", "remark", "Reply", "Elsewhere", "Small"].filter((word) =>
    markdown.includes(word),
  );

test("main drops furniture, keeps what the page's job needs, and counts what it left out", () => {
  const { markdown, notes } = read(PAGE, "main");
  expect(kept(markdown)).toEqual(["Search", "mill", "[2]", "remark", "Reply"]);
  expect(notes[0].text).toMatch(/12 links and 1 field/);
});

test("article is the text with its title, author and date", () => {
  const { markdown } = read(PAGE, "article");
  expect(kept(markdown)).toEqual(["mill"]);
  expect(markdown).toMatch(/^# Engines\n\nBy Ada Lovelace, 2031-05-04\n\nThe mill/);
});

test("comments with nothing to comment on are the article", () => {
  const posts = ["first", "second", "third"].map((name) => `<div class="comment">${prose(name)}</div>`);
  expect(read(`<h1>Help</h1>${posts.join("")}`, "article").markdown).toMatch(/first.*second.*third/s);
});

test("a restaurant's menu, and a page that is all navigation, are content", () => {
  expect(read(`<div class="menu">${prose("soup")}</div>`, "main").markdown).toContain("soup");
  expect(read(`<nav>${links("Map")}</nav>`, "main").markdown).toContain("Map 4");
});

test("a wrapper that is named after furniture keeps its table", () => {
  const table = "<table><thead><tr><th>Part<th>Bin<tbody><tr><td>Rivet<td>4</table>";
  expect(read(`<h1>Stock</h1><div class="grid-footer-fixed">${table}</div>`, "main").markdown).toContain("Rivet");
});

test("an open modal dialog comes first, and once", () => {
  expect(read(`<p>Page</p><div role="dialog" aria-modal="true">Sure?</div>`, "main").markdown).toBe("Sure?\n\nPage");
});

test("find keeps a section under its headings, and a long table's header with the rows that match", () => {
  const rows = Array.from({ length: 400 }, (_, n) => `<tr><td>Item ${n}.<td><a href="/${n}">buy</a>`).join("");
  const { blocks } = read(`<h1>Shop</h1><h2>Hours</h2><p>Open daily</p><h2>Stock</h2><table><tr><th>Name<th>Link${rows}</table>`);
  expect(joinBlocks(findSections(blocks, "DAILY"))).toBe("# Shop\n\n## Hours\n\nOpen daily");
  expect(joinBlocks(findSections(blocks, "item 77."))).toBe(
    "# Shop\n\n## Stock\n\n| Name | Link |\n| --- | --- |\n| Item 77. | [buy][78] |",
  );
});

test("changes gives what is new, and tells of what has only gone", () => {
  const [before, after] = ["<p>a<p>b<p>c", "<p>a<p>d"].map((html) => read(html).blocks);
  expect(changesBetween(before, after)).toEqual({ blocks: [{ text: "d" }], removed: ["b", "c"] });
});
