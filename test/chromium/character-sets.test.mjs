import { expect, test } from "vitest";
import { serve } from "../support.mjs";
import { openIn, withChromium } from "./support.mjs";

const WORDS = "Grüße, 20 €";
const LATIN = Buffer.from("<p>Grüße</p>", "latin1");
const DOUBT = expect.stringContaining("letters beyond ASCII may be wrong");
const sent = (type, body) => (_, response) => void response.writeHead(200, type ? { "content-type": type } : {}).end(body);

withChromium("in Chromium", () => {
  test.each([
    ["names no character set", sent("text/html", `<p>${WORDS}</p>`)],
    ["names one that does not exist", sent("text/html; charset=none", `<p>${WORDS}</p>`)],
    ["has no type", sent("", `<p>${WORDS}</p>`)],
    ["has its words from a script", sent("text/html", `<p><script src="/words.js"></script></p>`)],
    ["has a stray byte in a comment", sent("text/html", Buffer.from([...Buffer.from(`<meta charset=utf-8><p>${WORDS}<!--`), 0xff]))],
  ])("a page or a frame in UTF-8 that %s is read right", async (_, route) => {
    const routes = { "/": route, "/words.js": sent("text/javascript", `document.write("${WORDS}")`) };
    const other = await serve(routes);
    const page = await openIn({ ...routes, "/outer": `<iframe src="${other.url("/", "localhost")}"></iframe>` });
    expect(page.answer).toMatchObject({ markdown: WORDS, notes: [] });
    const framed = await page.call("web.open", { url: page.site.url("/outer") });
    expect(framed).toMatchObject({ markdown: expect.stringContaining(WORDS), notes: [] });
  });

  test("a page's own declaration holds", async () => {
    const { answer } = await openIn({ "/": sent("text/html", Buffer.from("<meta charset=koi8-r><p>\xc4\xc1</p>", "latin1")) });
    expect(answer).toMatchObject({ markdown: "да", notes: [] });
  });

  test.each([
    ["names none and is not UTF-8", sent("text/html", LATIN)],
    ["is not valid in the one that it names", sent("text/html; charset=utf-8", LATIN)],
    ["names another and is UTF-8", sent("text/html; charset=iso-8859-1", `<p>${WORDS}</p>`)],
    ["has a frame that names none and is not UTF-8", `<iframe src="/frame"></iframe>`],
  ])("a page that %s has a note", async (_, route) => {
    expect((await openIn({ "/": route, "/frame": sent("text/html", LATIN) })).answer.notes).toEqual([DOUBT]);
  });

  test("a frame that names no character set keeps its redirect, its cookie and its policy", async () => {
    const headers = { "set-cookie": "seen=1", "content-security-policy": "script-src 'none'" };
    const page = await openIn({
      "/": `<iframe src="/hop"></iframe><a href="/next">Next</a>`,
      "/hop": { status: 302, type: "text/html", headers: { location: "/frame" } },
      "/frame": { type: "text/html", headers, body: `<p>${WORDS}</p><script>document.write("Ran")</script>` },
      "/next": (request) => `<p>${request.headers.cookie}</p>`,
    });
    expect(page.answer).toShow(WORDS);
    expect(page.answer).not.toShow("Ran");
    expect(await page.follow("Next")).toShow("seen=1");
  });
});
