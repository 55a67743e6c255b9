// Every way to a refused address. The page's server is opened by its name alone, and a second one on 127.0.0.1 counts connections.
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { fileWith } from "../command.mjs";
import { codeOf, openSession, redirect, serve, sharedWeb, startWeb } from "../support.mjs";

const running = (code) => `<body><script>try { ${code} } catch {} document.body.append("Script ran ")</script>`;
const form = (url) => `<form method="post" action="${url}"><button>Send</button></form>`;
const press = (page) => page.press("Send");

async function setUp() {
  const [site, trap] = [await serve({ "*": "" }), await serve({ "*": "<p>Trapped</p>" })];
  const web = sharedWeb({ allowHosts: ["localhost", "127.0.0.1", "[::ffff:127.0.0.1]"], allowPrivate: ["localhost"] });
  const open = (path) => site.url(path, "localhost");

  /** Opens `page`, a body for "/" or routes, and gives the answer to `act`, if there is one. */
  async function visit(page, act) {
    Object.assign(site.routes, typeof page === "string" ? { "/": page } : page);
    if (typeof site.routes["/"] === "string") site.routes["/"] += "<p>Static text</p>";
    return act ? act(await openSession(web, open())) : web.call("web.open", { url: open() });
  }

  /** Aims `pageFor` at the open server, to show that it does make its request, and then at the other. */
  async function aim(pageFor, act) {
    await visit(pageFor(open("/probe")), act);
    await expect.poll(() => site.saw("/probe")).not.toHaveLength(0);
    return visit(pageFor(trap.url("/probe")), act);
  }
  return { site, trap, web, open, visit, aim };
}

test.each([
  ["a link", (url) => `<a href="${url}">On</a>`, (page) => page.follow("On")],
  ["a chain of redirects", (url) => ({ "/": redirect("/a", 301), "/a": redirect("/b", 307), "/b": redirect(url) })],
  ["a meta refresh", (url) => `<meta http-equiv="refresh" content="0; url=${url}">`],
  ["a form's action", form, press],
  ["a form's 307", (url) => ({ "/": form("/a"), "/a": redirect(url, 307) }), press],
  ["setting location", (url) => running(`location.href = "${url}"`)],
])("%s does not lead there, and the answer says why", async (_, pageFor, act) => {
  const { trap, aim } = await setUp();
  expect((await aim(pageFor, act)).text).toMatch(/private/);
  expect(trap.connections).toBe(0);
});

const xhr = (isAsync) => (url) => running(`const xhr = new XMLHttpRequest(); xhr.open("GET", "${url}", ${isAsync}); xhr.send()`);
const worker = (code) => ({ "/": running(`new Worker("/job.js")`), "/job.js": code });

test.each([
  ["a script", (url) => `<script src="${url}"></script>`],
  ["a redirected script", (url) => ({ "/": `<script src="/a.js"></script>`, "/a.js": redirect(url) })],
  ["a module's import", (url) => `<script type="module">import "${url}"</script>`],
  ["import()", (url) => running(`import("${url}").catch(() => {})`)],
  ["a style sheet", (url) => `<link rel="stylesheet" href="${url}">`],
  ["@import", (url) => ({ "/": `<link rel="stylesheet" href="/a.css">`, "/a.css": `@import "${url}";` })],
  ["a frame", (url) => `<iframe src="${url}"></iframe>`],
  ["a frame's fetch", (url) => ({ "/": `<iframe src="/frame"></iframe>`, "/frame": running(`fetch("${url}").catch(() => {})`) })],
  ["a fetch with a preflight", (url) => running(`fetch("${url}", { method: "PUT" }).catch(() => {})`)],
  ["a redirected fetch", (url) => ({ "/": running(`fetch("/a").catch(() => {})`), "/a": redirect(url) })],
  ["XMLHttpRequest", xhr(true)],
  ["a synchronous XMLHttpRequest", xhr(false)],
  ["a beacon", (url) => running(`navigator.sendBeacon("${url}", "data")`)],
  ["an event stream", (url) => running(`new EventSource("${url}")`)],
  ["a worker's fetch", (url) => worker(`fetch("${url}").catch(() => {})`)],
  ["a worker's importScripts", (url) => worker(`try { importScripts("${url}") } catch {}`)],
])("%s is refused with a note, and the page is still read", async (_, pageFor) => {
  const { web, trap, aim } = await setUp();
  const answer = await aim(pageFor);
  expect(answer).toShow("Static text");
  // A beacon may be refused after the answer has gone.
  const notes = [...answer.notes];
  const allNotes = async () => (notes.push(...(await web.call("web.read", { session: answer.session })).notes), notes.join());
  await expect.poll(allNotes).toMatch(/refused/);
  expect(trap.connections).toBe(0);
});

test.each([
  "http://2130706433",
  "http://0x7f000001",
  "http://0177.0.0.01",
  "http://127.1",
  "http://127.0.0.1.",
  "http://[::ffff:127.0.0.1]",
  "http://localhost@127.0.0.1",
  "https://127.0.0.1",
])("%s is seen through: directly, by redirect and by script", async (start) => {
  const { site, trap, web, open, visit } = await setUp();
  const url = `${start}:${trap.port}/`;
  site.routes["/hop"] = redirect(url);
  for (const target of [url, open("/hop")]) expect(codeOf(await web.call("web.fetch", { url: target }))).toBe("private_address");
  await visit(running(`fetch("${url}", { mode: "no-cors" }).catch(() => fetch("/failed"))`));
  await expect.poll(() => site.saw("/failed")).toHaveLength(1);
  expect(trap.connections).toBe(0);
});

test("a socket is refused, and the page sees it close", async () => {
  const { site, trap, aim } = await setUp();
  await aim((url) => running(`new WebSocket("${url.replace("http", "ws")}").onclose = () => fetch("/closed?${new URL(url).port}")`));
  await expect.poll(() => site.saw("/closed").map(({ query }) => Number(query))).toContain(trap.port);
  expect(trap.connections).toBe(0);
});

test("a refused socket is noted, as any refused request is", async () => {
  const { trap, visit } = await setUp();
  const { notes } = await visit(running(`new WebSocket("${trap.url().replace("http", "ws")}")`));
  expect(notes.join()).toContain("A request to a private address was refused.");
});

test("a range opens its own addresses alone", async () => {
  const site = await serve("<p>Hello</p>");
  const fetchWith = (range) => startWeb({ allowPrivate: [range] }).call("web.fetch", { url: site.url() });
  expect([codeOf(await fetchWith("127.0.0.2/32")), site.connections]).toEqual(["private_address", 0]);
  expect(await fetchWith("127.0.0.1/32")).toShow("Hello");
});

test("web.fetch_many refuses one address and reads the other", async () => {
  const { trap, web, open } = await setUp();
  const { results } = await web.call("web.fetch_many", { urls: [trap.url(), open()] });
  expect([results.map(codeOf), trap.connections]).toEqual([["private_address", "ok"], 0]);
});

describe("what is read over HTTP is not read from a file:", () => {
  const CONTENTS = { "local.html": "<p>ghost</p>", "local.js": `document.body.append("ghost")` };

  test.each([
    ["a redirect", "local.html", (url) => ({ "/": redirect(url) })],
    ["a meta refresh", "local.html", (url) => `<meta http-equiv="refresh" content="0; url=${url}">`],
    ["a frame", "local.html", (url) => `<iframe src="${url}"></iframe>`],
    ["a fetch", "local.html", (url) => running(`fetch("${url}").then(async (response) => document.body.append(await response.text()))`)],
    ["a script", "local.js", (url) => `<body><script src="${url}"></script>`],
    ["a module's import", "local.js", (url) => `<script type="module">import "${url}"</script>`],
  ])("%s", async (_, name, pageFor) => {
    const { site, open, visit } = await setUp();
    site.routes[`/${name}`] = CONTENTS[name];
    expect(await visit(pageFor(open(`/${name}`)))).toShow("ghost");
    expect(JSON.stringify(await visit(pageFor(pathToFileURL(fileWith(name, CONTENTS[name])).href)))).not.toContain("ghost");
  });

  test.each(["web.open", "web.fetch"])("%s", async (tool) => {
    const url = pathToFileURL(fileWith("local.html", CONTENTS["local.html"])).href;
    expect(codeOf(await sharedWeb().call(tool, { url }))).toBe("bad_argument");
  });
});
