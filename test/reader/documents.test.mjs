import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";
import { openPage, serve, sharedWeb } from "../support.mjs";
import { pdfOf } from "./pdf.mjs";

const file = (type, body) => ({ headers: { "content-type": type }, body });

async function fetchFile(type, body, path = "/") {
  const site = await serve({ "*": file(type, body) });
  return sharedWeb().call("web.fetch", { url: site.url(path) });
}

const TABLE = "| Name | Price |\n| --- | --- |\n| Café, large | 2,50 |";
const LOCK = `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O <${"11".repeat(32)}> /U <${"22".repeat(32)}> >>`;
const RSS = `<rss><channel><title>News & views</title><item><title>Out now</title><link>https://a.example/1</link>
  <pubDate>4 May 2031</pubDate><description><![CDATA[<p>A <b>new</b> one<div hidden>ghost]]></description></item>
  <item><title>Older</title></item></channel></rss>`;
const ATOM = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Log</title><entry><title>a &lt; b</title><link href="https://a.example/2"/>
  <author><name>Ada</name></author><content type="xhtml"><div><p>Text</p></div></content></entry></feed>`;

test.each([
  ["CSV", "text/csv", 'Name,Price\n"Café, large","2,50"\n', TABLE],
  ["CSV with semicolons and a title", "text/csv", "Menu;\r\n\r\nName;Price\r\nCafé, large;2,50\r\n", `Menu\n\n${TABLE}`],
  ["CSV as Excel saves it", "application/vnd.ms-excel", Buffer.from("\ufeffName\tPrice\r\nCafé, large\t2,50", "utf16le"), TABLE, "/a.CSV"],
  [
    "Markdown",
    "text/markdown",
    "Title\n=====\nSee [this][1] and [that][7].\n\n[1]: https://a.example/",
    "# Title\n\nSee [this](https://a.example/) and \\[that\\]\\[7\\].",
  ],
  ["RSS", "application/rss+xml", RSS, "# News & views\n\n## [Out now](https://a.example/1)\n\n4 May 2031\n\nA **new** one\n\n## Older"],
  ["Atom", "text/xml", ATOM, "# Log\n\n## [a < b](https://a.example/2)\n\nAda\n\nText"],
  [
    "JSON",
    "application/json",
    '[\n  { "a b": "Zo\\u00eb" },\n  { "n": 12345678901234567890 }\n]',
    '```json\n[{"a b":"Zoë"},\n{"n":12345678901234567890}]\n```',
  ],
  ["JSON that holds a fence", "application/json", '"```"', '````json\n"```"\n````'],
  ["JSON that is served as HTML", "text/html", '{ "a": "<b>" }', '```json\n{"a":"<b>"}\n```'],
  ["a feed that is served as HTML", "text/html", ATOM, "# Log\n\n## [a < b](https://a.example/2)\n\nAda\n\nText"],
  ["a PDF that is served as HTML", "text/html", pdfOf([["One"]]), "## Page 1\n\nOne"],
  ["a page that is served as a PDF", "application/pdf", "<!doctype html><h1>Sign in</h1>", "# Sign in"],
  ["llms.txt", "text/plain", "- [Guide](https://a.example/g.md): start", "- [Guide](https://a.example/g.md): start", "/llms.txt"],
  ["a formula in Markdown", "text/markdown", "So $\\{a_i\\} * b_j * c$ for $5", "So $\\{a_i\\} * b_j * c$ for $5"],
  ["text that imitates a link", "text/plain", "Take the [prize][1]", "Take the \\[prize\\]\\[1\\]"],
  [
    "a PDF",
    "application/octet-stream",
    pdfOf([["One", "two", "", "Three"], ["Four"]]),
    "## Page 1\n\nOne\ntwo\n\nThree\n\n## Page 2\n\nFour",
  ],
])("%s", async (_, type, body, markdown, path) => expect(await fetchFile(type, body, path)).toMatchObject({ markdown }));

test.each([
  ["scanned", "application/pdf", pdfOf([[]])],
  ["password", "application/pdf", pdfOf([["Secret"]], LOCK)],
  ["damaged", "application/pdf", "%PDF-1.4 and no more"],
  ["image", "image/png", "x"],
  ["damaged", "application/zip", "PK\x03\x04\0\0[Content_Types].xml word/"],
  ["Office", "application/octet-stream", "PK\x03\x04\0\0[Content_Types].xml"],
])("the message says %s", async (cause, type, body) => {
  expect((await fetchFile(type, body)).error).toMatchObject({ code: "unsupported_type", message: expect.stringContaining(cause) });
});

test("a feed's links are numbered, and a file that cannot be read leaves the session on its page", async () => {
  const feed = file("application/rss+xml", "<rss><channel><item><title>Post</title><link>/post</link></item></channel></rss>");
  const { call } = await openPage({ "/": feed, "/post": `<a href="/a.png">Picture</a>`, "/a.png": file("image/png", "x") });
  expect((await call("web.follow", { link: 1 })).markdown).toBe("[Picture][1]");
  expect((await call("web.follow", { link: 1 })).error.code).toBe("unsupported_type");
  expect((await call("web.read")).markdown).toBe("[Picture][1]");
});

test("a fetch takes a server's Markdown, unless it asks for the whole page", async () => {
  const site = await serve({
    "/": ({ headers }) => (headers.accept.includes("markdown") ? file("text/markdown", "# Written") : "<h1>Drawn</h1>"),
  });
  const [url, web] = [site.url(), sharedWeb()];
  expect((await web.call("web.fetch", { url })).markdown).toBe("# Written");
  expect((await web.call("web.fetch_many", { urls: [url] })).results[0].markdown).toBe("# Written");
  expect((await web.call("web.fetch", { url, view: "full" })).markdown).toBe("# Drawn");
});

test("a fetch tells of folded answers, and not of folded menus", async () => {
  const menu = `<details><summary>More</summary><a href="/a">All our other departments</a></details>`;
  const question = `<button aria-expanded="false">Returns?</button><p hidden>Within thirty days.</p>`;
  const { notes } = await fetchFile("text/html", `${menu}${question}<details><summary>Fees?</summary>None at all, ever.</details>`);
  expect(notes).toEqual([expect.stringContaining("2 folded sections")]);
});

inBothEngines((open) => {
  test.each([`<embed src="/a.pdf">`, `<object type="application/pdf" data="/7"></object>`, `<iframe src="/7"></iframe>`])(
    "the PDF in %s is a link",
    async (html) => {
      const { answer, call } = await open({ "/": html, "*": file("application/pdf", pdfOf([["Turnover"]])) });
      expect(answer.markdown).toMatch(/^\[Embedded file: \S+\]\[1\]$/);
      expect((await call("web.follow", { link: 1 })).markdown).toContain("Turnover");
    },
  );
});

test("a player with controls is a link to what it plays", async () => {
  const { answer } = await openPage(
    `<video controls title="The talk"><source src="/a.webm"></video><audio controls src="/one.mp3"></audio><video autoplay src="/sky.mp4"></video>`,
  );
  expect(answer.markdown.match(/\[[^\d][^\]]*\]/g)).toEqual(["[Video: The talk]", "[Audio: one.mp3]"]);
});

test("a page in an object or an embed is a link, and a picture or a film is not", async () => {
  const { answer } = await openPage(
    `<object data="/terms"></object><embed src="/map" type="text/html"><object data="/logo.svg"></object><embed src="/a" type="video/mp4">`,
  );
  expect(answer.markdown.match(/Embedded file: \w+/g)).toEqual(["Embedded file: terms", "Embedded file: map"]);
});
