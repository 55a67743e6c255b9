import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { expectResult, openWith } from "../scripted-page.mjs";
import { openPage, redirect, serve } from "../support.mjs";

const echo = ({ method, body, headers }) => ({
  body: JSON.stringify([method, headers["content-type"], body]),
  headers: { "x-kind": "echo" },
});
const ROUTES = {
  "/echo": echo,
  "/moved": redirect("/echo", 307),
  "/never": () => {},
  "/a.xml": { body: "<a><b/></a>", headers: { "content-type": "text/xml" } },
};
const row = (name, script, expected, routes = ROUTES) => [name, "", script, expected, routes];

test.each([
  row(
    "fetch sends a body through a redirect, and a clone reads it too",
    `const response = await fetch(new Request("/moved", { method: "PUT", body: new URLSearchParams({ a: "é" }) }));
     const copy = response.clone();
     return [await response.json(), (await copy.blob()).size > 0, response.redirected, response.headers.get("X-Kind"), await response.text().catch((e) => e.name)]`,
    [["PUT", "application/x-www-form-urlencoded;charset=UTF-8", "a=%C3%A9"], true, true, "echo", "TypeError"],
  ),
  row(
    "bodies are streams, both ways",
    `const upload = new Blob(["ab"]).stream().pipeThrough(new CompressionStream("gzip")).pipeThrough(new DecompressionStream("gzip"));
     const { body } = await fetch("/echo", { method: "POST", body: upload, duplex: "half" });
     let text = ""; for await (const chunk of body.pipeThrough(new TextDecoderStream())) text += chunk;
     return JSON.parse(text)[2]`,
    "ab",
  ),
  row(
    "a signal's reason rejects a fetch",
    `return fetch("/never", { signal: AbortSignal.timeout(20) }).catch((error) => error.name)`,
    "TimeoutError",
  ),
  row(
    "form data survives a response",
    `const form = new FormData(); form.append("a", "1"); form.append("f", new File(["x"], "f.txt"));
     const read = await new Response(form).formData(); return [read.get("a"), read.get("f").name, await read.get("f").text()]`,
    ["1", "f.txt", "x"],
  ),
  row(
    "blob and data addresses are answered in the page",
    `const url = URL.createObjectURL(new Blob(["blob"])), read = (address) => fetch(address).then((r) => r.text(), (e) => e.name);
     const first = await read(url); URL.revokeObjectURL(url);
     return [first, await read(url), await read("data:;base64,aGk="), await read("file:///absent")]`,
    ["blob", "TypeError", "hi", "TypeError"],
  ),
  row(
    "XMLHttpRequest fires its events in order, and can be synchronous",
    `const xhr = new XMLHttpRequest(), seen = new Set();
     listen(xhr, "loadstart progress load loadend", (event) => seen.add(event.type));
     xhr.upload.onload = () => seen.add("uploaded");
     xhr.open("POST", "/a.xml"); xhr.send("x");
     await new Promise((resolve) => (xhr.onloadend = resolve));
     const sync = new XMLHttpRequest(); sync.open("GET", "/echo", false); sync.send();
     return [[...seen].join(" "), xhr.responseXML.documentElement.firstChild.nodeName, sync.responseText]`,
    ["loadstart uploaded progress load loadend", "b", `["GET",null,""]`],
  ),
])("%s", expectResult);

test("an event stream reconnects with the last id", async () => {
  const events = ({ headers }) => ({
    headers: { "content-type": "text/event-stream" },
    body: `retry: 1\nid: 7\nevent: tick\ndata: after\ndata: ${headers["last-event-id"] ?? "nothing"}\n\n`,
  });
  const script = `const source = new EventSource("/events"), seen = [];
    source.addEventListener("tick", (event) => seen.push(event.data) === 2 && (source.close(), log(seen)))`;
  const { logged } = await openWith("", script, { "/events": events });
  // An answer waits only a moment for a stream's first events.
  await expect.poll(logged).toEqual([["after\nnothing", "after\n7"]]);
});

test("what a socket replies is in the page, as text and as bytes", async () => {
  const { site, call } = await openPage(`<p id="out"></p><button>Connect</button><script>document.querySelector("button").onclick = () => {
    const socket = Object.assign(new WebSocket("/", "chat"), { binaryType: "arraybuffer" });
    socket.onopen = () => { socket.send(socket.protocol); socket.send(new Uint8Array(3)); };
    socket.onmessage = ({ data }) => out.append((data.byteLength ?? data) + ";");
  }</script>`);
  const sockets = new WebSocketServer({ server: site.server });
  sockets.on("connection", (socket) => socket.on("message", (data, binary) => socket.send(data, { binary })));
  onTestFinished(() => sockets.clients.forEach((socket) => socket.terminate()));
  await call("web.fill", { submit: 1 });
  expect((await call("web.read", { wait_for: "3;" })).markdown).toContain("chat;3;");
});

test("an opaque response shows a page nothing", async () => {
  const other = await serve({ "*": { body: "secret", status: 403 } });
  const script = `const response = await fetch("${other.url()}", { mode: "no-cors" });
    return [response.status, response.url, response.body, [...response.headers], await response.clone().text()]`;
  await expectResult("", "", script, [0, "", null, [], ""]);
});
