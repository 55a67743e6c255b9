// Links, redirects, refreshes, base addresses and statuses.
import { expect, test } from "vitest";
import { codeOf, openPage, redirect, serve, sharedWeb, startWeb } from "../support.mjs";

const PAGE = "<p>Hello</p>";

async function opener(options) {
  const site = await serve({ "/": PAGE, "/broken": (_, response) => void response.destroy() });
  const web = startWeb(options);
  return { web, site, open: (account, path) => web.call("web.open", { url: site.url(path) }, { account }) };
}

test.each([
  ["301 turns POST into GET", 301, "GET"],
  ["302 turns POST into GET", 302, "GET"],
  ["303 turns POST into GET", 303, "GET"],
  ["307 repeats the POST", 307, "POST a=1"],
])("%s", async (_, status, arrives) => {
  const form = `<form method="post" action="/old"><input name="a" value="1"><button>Send</button></form>`;
  const page = await openPage({ "/": form, "/old": redirect("/new", status), "/new": "<p>Arrived</p>" });
  expect(await page.press("Send")).toShow("Arrived");
  expect(page.site.saw("/new").map(({ method, body }) => `${method} ${body}`.trim())).toEqual([arrives]);
  expect(page.answer.url).toEqual(page.site.url("/new"));
});

test.each([
  ["404 with a body is ok", 404],
  ["500 with a body is ok", 500],
])("%s", async (_, status) => {
  const { answer } = await openPage({ "/": { status, body: "<h1>Sorry</h1>" } });
  expect(answer).toShow("Sorry");
  expect(answer.status).toEqual(status);
});

test("links resolve against the address after redirects", async () => {
  const page = await openPage({
    "/": redirect("/a/b/"),
    "/a/b/": redirect("../c/page"),
    "/a/c/page": `<p>Go <a href="next">on</a></p>`,
    "/a/c/next": "<p>Arrived</p>",
  });
  expect(page.answer.url).toEqual(page.site.url("/a/c/page"));
  expect(await page.follow("on")).toShow("Arrived");
});

test("a meta refresh is followed", async () => {
  const page = await openPage({ "/": `<meta http-equiv="Refresh" content="0; URL='/new'"><p>Moving</p>`, "/new": "<p>Arrived</p>" });
  expect(page.answer).toShow("Arrived");
  expect(page.answer.url).toEqual(page.site.url("/new"));
});

test("links and forms resolve against the base element", async () => {
  const html = `<base href="/docs/v2/"><p>Read the <a href="guide">guide</a></p><form action="find"><button>Find</button></form>`;
  const page = await openPage({ "/": html, "/docs/v2/guide": "<p>The guide</p>", "/docs/v2/find": "<p>The results</p>" });
  expect(await page.follow("guide")).toShow("The guide");
  await page.call("web.back");
  expect(await page.press("Find")).toShow("The results");
});

test("a dropped connection is a network error", async () => {
  const site = await serve({ "/": (_, response) => void response.destroy() });
  expect(codeOf(await sharedWeb().call("web.open", { url: site.url() }))).toBe("network");
});

test("a failed open holds no place among an account's sessions", async () => {
  const { open } = await opener({ limits: { sessions: 1 } });
  expect(codeOf(await open("a", "/broken"))).toBe("network");
  expect(await open("a")).toShow("Hello");
  expect(codeOf(await open("a"))).toBe("too_many_sessions");
});

test("a button in a frame is numbered in place", async () => {
  const page = await openPage({
    "/": `<iframe src="/frame"></iframe>`,
    "/frame": `<form action="/to"><button>Book</button></form>`,
    "/to": "<p>Booked</p>",
  });
  expect(await page.press("Book")).toShow("Booked");
});
