import { expect, test } from "vitest";
import { prose, read } from "../../test/reader/read.mjs";

const times = (count, write) => Array.from({ length: count }, (_, n) => write(n)).join(" ");
const menu = `<div>${times(5, (n) => `<a href="/${n}">Section ${n}</a>`)}</div>`;
const teasers = (ending = "") =>
  `<div>${times(3, (n) => `<div><h3><a href="/${n}${ending}">Story ${n}</a></h3><p>In brief</p></div>`)}</div>`;
const story = (more = "") => `<article><h1>Tides</h1>${more}${prose("tide")}${prose("moon")}</article>`;
const main = (html) => read(html, "main").markdown;

test("menus and teasers round a story are left out, and counted", () => {
  const { markdown, notes } = read(menu + story() + teasers(), "main");
  expect(markdown).not.toMatch(/Section|Story/);
  expect(notes[0].text).toContain("8 links");
});

test.each([
  ["of a page with little text", `${menu}<h1>Tides</h1>${teasers()}`],
  ["that a text introduces", `<div><h1>Tides</h1>${prose("tide")}${prose("moon")}</div>${teasers()}`],
  ["within the story", story(teasers())],
  ["to files", story() + teasers(".pdf")],
])("links %s stay", (_, html) => expect(main(html)).toContain("Story 2"));

test("a table of contents and a share link are left out", () => {
  const contents = `<ul>${times(4, (n) => `<li><a href="#part-${n}">Part ${n}</a>`)}</ul>`;
  expect(main(story(`${contents}<a href="https://birds.example/share?url=x">Chirp</a>`))).not.toMatch(/Part|Chirp/);
});

test("a sign-up form is shown once, unless it sends something else", () => {
  const form = (list) => `<form><input type="hidden" value="${list}"><input type="email" aria-label="Mail"></form>`;
  expect(main(story(form("a") + form("a") + form("b"))).match(/input: Mail/g)).toHaveLength(2);
});
