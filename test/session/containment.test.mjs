// Hostile servers and pages each end with a note or a clear error, while another session keeps answering.
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { WebSocketServer } from "ws";
import { openPage, openSession, redirect, serve, sharedWeb } from "../support.mjs";

const MB = 1024 * 1024;
const COUNTER = `<button onclick="textContent++">0</button>`;
const running = (script) => `<p>Static text</p><script>${script}</script>`;
const beginning = (rest) => (_, response) => void rest(response.writeHead(200, { "content-type": "text/html" }));

/** Opens the page beside a healthy session, and presses that one's button while it loads and afterwards. */
async function openBeside(page, limits, routes) {
  const site = await serve({ "/": COUNTER, "/hostile": page, ...routes });
  const { web, call } = await openSession(sharedWeb({ limits: { callMs: 4000, ...limits } }), site.url());
  const opening = web.call("web.open", { url: site.url("/hostile") });
  expect((await call("web.fill", { submit: 1 })).markdown).toContain("button: 1");
  const answer = await opening;
  expect((await call("web.fill", { submit: 2 })).markdown).toContain("button: 2");
  return { answer, site, web };
}

async function drip(response) {
  while (!response.destroyed) await sleep(50, response.write(" "));
}

function flood(response) {
  const more = () => response.write(Buffer.alloc(MB, "a"), (error) => error || setImmediate(more));
  more();
}

test.each([
  ["a bomb inside a bomb", { headers: { "content-encoding": "gzip, gzip" }, body: gzipSync(gzipSync(Buffer.alloc(50 * MB))) }, "too_large"],
  ["an endless body", beginning(flood), "too_large"],
  ["a server that never answers", () => {}, "timeout", { stallMs: 1000 }],
  ["a body that stops", beginning((response) => response.write("<p>")), "timeout", { stallMs: 1000 }],
  ["a body that drips", beginning(drip), "timeout"],
  ["a document of too many nodes", "<br>".repeat(200_000), "limit", { nodes: 1000 }],
  ["a redirect loop", redirect("/hostile"), "network"],
])("%s is an error", async (_, page, code, limits) => {
  expect((await openBeside(page, limits)).answer.error?.code).toBe(code);
});

test.each([
  ["an endless loop that catches", "for (;;) try { for (;;); } catch {}"],
  ["endless microtasks", "(function again() { Promise.resolve().then(again); })()"],
  [
    "a loop that writes storage and cookies",
    `for (let i = 0; ; i++) { localStorage.a = "x".repeat(1e5) + i; document.cookie = "c" + i + "=1" }`,
  ],
  [
    "a synchronous request that is never answered",
    `for (;;) try { const xhr = new XMLHttpRequest(); xhr.open("GET", "/never", false); xhr.send() } catch {}`,
  ],
  ["memory growth", "const kept = []; for (;;) kept.push(new Uint8Array(1e6).fill(1))", { memoryBytes: 64 * MB }],
  ["growth of the DOM", `for (;;) document.head.append(document.createElement("meta"))`, { nodes: 10_000 }],
  ["endless recursion", "(function again() { again(); })()"],
  ["a request storm", `for (let i = 0; i < 500; i++) fetch("/?" + i).catch(() => {})`, { requestsPerMinute: 50 }],
  ["a storm of sockets", `for (;;) new WebSocket("ws://" + location.host)`, { requestsPerMinute: 50 }],
  ["a storm of huge addresses", `const url = "/?" + "a".repeat(3e6); for (;;) fetch(url).catch(() => {})`],
  ["a reload loop", "location.reload()", { navigations: 5 }],
])("%s leaves the page readable, with a note", async (_, script, limits) => {
  const { answer, site } = await openBeside(running(script), limits, { "/never": () => {} });
  expect([answer.markdown, answer.notes?.length > 0]).toEqual([expect.stringContaining("Static text"), true]);
  expect(site.requests.length).toBeLessThan(60);
});

const list = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const withHeaders = (headers) => ({ headers, body: "<p>Static text</p>" });

test.each([
  ["a storm of timers", running("(function split() { setTimeout(split); setTimeout(split); })()")],
  ["a regular expression that backtracks", running(String.raw`/^(a+)+\1b$/.test("a".repeat(64))`)],
  [
    "markup that would come to gigabytes",
    running(`const box = document.createElement("div"), text = new Text("<".repeat(5e6));
    for (let i = 0; i < 400; i++) box.append(text.cloneNode());
    box.innerHTML.length`),
    { memoryBytes: 64 * MB },
  ],
  ["100,000 attributes", `<p ${list(100_000, (index) => `a${index}="1"`).join(" ")}>Static text</p>`],
  ["5,000 cookies", withHeaders({ "set-cookie": list(5000, (index) => `a=1; Path=/${index}`) })],
])("%s is read or refused", async (_, page, limits) => {
  const { answer } = await openBeside(page, limits);
  expect(answer.error?.code ?? answer.markdown).toMatch(/^(Static text|timeout|limit|too_large|network)$/);
});

test("JSON that is too deep to parse throws, and the script goes on", async () => {
  const script = `try { JSON.parse("[".repeat(200000) + "]".repeat(200000)) } catch { document.body.append("Caught") }`;
  expect((await openPage(running(script))).answer).toShow("Caught");
});

test("an endless loop on a click is stopped, with a note", async () => {
  const { press } = await openPage(`<button onclick="for (;;);">Spin</button>`, { limits: { callMs: 4000 } });
  expect((await press("Spin")).notes).toContainEqual(expect.stringContaining("ran too long"));
});

test("frames that frame themselves end at the limit", async () => {
  let served = 0;
  const page = () => `<p>Static text</p><iframe src="?${++served}a"></iframe><iframe src="?${served}b"></iframe>`;
  expect((await openBeside(page, { frames: 10, callMs: 30_000 })).answer).toShow("Static text");
  expect(served).toBeLessThanOrEqual(11);
});

test("a document nested 50,000 deep is read", async () => {
  const { answer } = await openBeside(`${"<div>".repeat(50_000)}At the bottom`, { callMs: 30_000 });
  expect(answer.markdown).toContain("At the bottom");
});

test("a page that keeps rendering is not charged for what it has dropped", async () => {
  // Each row and its listener hold each other across the two heaps. Kept, they would come to twice the limit.
  const script = `let round = 0;
    (function render() {
      const rows = Array.from({ length: 500 }, () => {
        const [row, state] = [document.createElement("i"), new Uint8Array(4096)];
        row.onclick = () => [row, state];
        return row;
      });
      document.head.replaceChildren(...rows);
      if (++round < 250) setTimeout(render);
      else document.body.append("Rendered to the end");
    })()`;
  const { call, answer } = await openPage(running(script), { limits: { memoryBytes: 256 * MB } });
  expect(answer.notes).toEqual([]);
  const whole = { notes: [], markdown: expect.stringContaining("Rendered to the end") };
  await expect.poll(() => call("web.read", { wait_for: "Rendered to the end" }), { timeout: 50_000 }).toMatchObject(whole);
});

test("a socket that floods is closed, and a page's sockets are counted", async () => {
  const script = `for (let i = 0; i < 4; i++) new WebSocket("ws://" + location.host).onclose = ({ code }) => document.body.append(" closed " + code)`;
  const { site, call } = await openPage({ "/": "", "/sockets": running(script) }, { limits: { sockets: 2, bytesPerMinute: MB } });
  let connected = 0;
  new WebSocketServer({ server: site.server }).on("connection", (socket) => {
    const more = () => socket.send("x".repeat(10_000), (error) => error || setImmediate(more));
    connected++;
    socket.on("error", () => {});
    more();
  });
  await call("web.open", { url: site.url("/sockets") });
  expect((await call("web.read", { wait_for: "closed 1006 ".repeat(4).trim() })).markdown.match(/closed/g)).toHaveLength(4);
  expect(connected).toBeLessThanOrEqual(2);
});

test("a closed session's requests stop", async () => {
  let dropped = false;
  const events = (_, response) =>
    void response
      .on("close", () => (dropped = true))
      .writeHead(200, { "content-type": "text/event-stream" })
      .write("\n");
  const { site, call } = await openPage({ "/": running(`new EventSource("/events")`), "/events": events });
  await expect.poll(() => site.saw("/events")).toHaveLength(1);
  await call("web.close");
  await expect.poll(() => dropped).toBe(true);
});
