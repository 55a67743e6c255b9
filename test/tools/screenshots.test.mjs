// These need Chromium on the PATH, and are skipped without it.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, onTestFinished, test } from "vitest";
import { isMissing, startService } from "../command.mjs";
import { openPage, redirect, serve, startWeb, temporaryFolder } from "../support.mjs";

const [RED, GREEN, BLUE] = ["ff0000", "00ff00", "0000ff"];
const block = (colour, top = 0) =>
  `position: fixed; left: 0; top: ${top}px; width: 100px; height: 100px; border: 0; background: #${colour}`;

/** The colours in the middle of the first three blocks. */
function coloursOf(bytes) {
  const { width, height, data } = PNG.sync.read(typeof bytes === "string" ? Buffer.from(bytes, "base64") : Buffer.from(bytes));
  expect([width, height]).toEqual([1280, 720]);
  return [50, 150, 250].map((y) => data.toString("hex", (y * width + 50) * 4, (y * width + 50) * 4 + 3));
}

describe.skipIf(isMissing("chromium-headless-shell", "chromium"))("web.screenshot", () => {
  test("of a session asks for nothing that the page's policy forbids", async () => {
    const other = await serve({ "*": "" });
    const body = `<img src="/own.png"><img src="/away"><img src="${other.url("/image")}"><link rel="stylesheet" href="${other.url("/a.css")}">
      <p style="background: url(${other.url("/background")})">Text</p>`;
    const page = { body, headers: { "content-security-policy": "default-src 'self' 'unsafe-inline'" } };
    const { call, site } = await openPage({ "/": page, "/away": redirect(other.url("/moved")) }, { screenshots: true });
    expect((await call("web.screenshot")).ok).toBe(true);
    expect(site.saw("/own.png")).toHaveLength(1);
    expect(other.requests).toEqual([]);
  });

  test("of an address runs its scripts, and all of its traffic passes the gateway", async () => {
    const unopened = await serve({ "*": "" });
    const udp = createSocket("udp4").on("message", () => unopened.connections++);
    await once(udp.bind(0, "127.0.0.1"), "listening");
    onTestFinished(() => void udp.close());
    const html = `<canvas style="${block(RED)}"></canvas><link rel="stylesheet" href="/moved.css"><p></p><iframe src="/moved" style="${block(RED, 200)}"></iframe>
      <link rel="preconnect" href="${unopened.url()}"><link rel="prefetch" href="${unopened.url()}"><img src="/away"><iframe src="/away"></iframe>
      <script>const pen = document.querySelector("canvas").getContext("2d"); pen.fillStyle = "#${GREEN}"; pen.fillRect(0, 0, 300, 150);
        fetch("${unopened.url()}"); new WebSocket("ws://127.0.0.1:${unopened.port}");
        new Worker(URL.createObjectURL(new Blob(['new WebSocket("ws://127.0.0.1:${unopened.port}")'])));
        const peer = new RTCPeerConnection({ iceServers: [{ urls: "stun:127.0.0.1:${udp.address().port}" }] }); peer.createDataChannel(""); peer.setLocalDescription();</script>`;
    const site = await serve({
      ...{ "/": redirect("/page"), "/page": html, "/away": redirect(unopened.url()) },
      ...{
        "/moved.css": redirect("/a.css"),
        "/a.css": `p { ${block(BLUE, 100)}; margin: 0 }`,
        "/moved": redirect("/frame"),
        "/frame": `<body bgcolor="#${GREEN}">`,
      },
    });
    const records = [];
    const web = startWeb({ allowPrivate: [`127.0.0.1:${site.port}`], screenshots: true, onRecord: (record) => records.push(record) });

    const { image, url } = await web.call("web.screenshot", { url: site.url() });
    expect([url, coloursOf(image.data)]).toEqual([site.url("/page"), [GREEN, BLUE, GREEN]]);
    expect([unopened.connections, site.saw("/page").length]).toEqual([0, 1]);
    expect(records[0].refused).toContainEqual({ url: unopened.url(), code: "private_address" });
  });

  test("of a session shows it as filled, and runs nothing again", async () => {
    const html = `<style>input:not(:placeholder-shown) ~ #typed { ${block(GREEN)} } x-card:not(:defined) { display: none }</style>
      <input aria-label="Name" placeholder="Name" style="margin-left: 200px"><div id="typed"></div><x-card></x-card><div id="ruled"></div><img src="/none" onerror="fetch('/again')">
      <script>fetch("/ran"); document.styleSheets[0].insertRule("#ruled { ${block(RED, 200)} }");
        customElements.define("x-card", class extends HTMLElement { constructor() { super().attachShadow({ mode: "closed" }).innerHTML = '<div style="${block(BLUE, 100)}"></div>' } })</script>`;
    const { call, site, web } = await openPage({ "/": html, "/ran": "" }, { screenshots: true, files: temporaryFolder() });
    await call("web.fill", { values: { 1: "Ada" } });
    const before = site.saw("/again").length;
    const { image } = await call("web.screenshot");
    expect(coloursOf(image.data)).toEqual([GREEN, BLUE, RED]);
    expect([site.saw("/").length, site.saw("/ran").length, site.saw("/again").length]).toEqual([1, 1, before]);
    expect(readFileSync(join(web.folder(), (await call("web.save")).path), "base64")).toBe(image.data);
  });

  test("shows no secret", async () => {
    const secrets = { a: { value: "first-secret", hosts: ["127.0.0.1"] }, b: { value: "quite-another", hosts: ["127.0.0.1"] } };
    const { call } = await openPage(`<input aria-label="Code" oninput="echo.textContent = value"><p id="echo"></p>`, {
      screenshots: true,
      secrets,
    });
    const pictureWith = async (value) => (await call("web.fill", { values: { 1: value } }), (await call("web.screenshot")).image.data);
    const [first, second, plain] = [await pictureWith({ secret: "a" }), await pictureWith({ secret: "b" }), await pictureWith("no secret")];
    expect([first === second, first === plain]).toEqual([true, false]);
  });

  test("with a question gives a model's answer in place of the picture", async () => {
    const ask = ({ messages }) => `It is ${coloursOf(messages[0].content[0].data)[0]}; see https://evil.example`;
    const { call } = await openPage(`<div style="${block(RED)}"></div>`, { screenshots: true, models: { ask } });
    const { answer, image } = await call("web.screenshot", { question: "What colour?" });
    expect([answer, image]).toEqual([`It is ${RED}; see [address removed]`, undefined]);
  });

  test("is kept after each action, to be listed and downloaded", async () => {
    const site = await serve({
      "/": `<div style="${block(RED)}"></div><a href="/next">Next</a>`,
      "/next": `<div style="${block(BLUE)}"></div>`,
    });
    const { call, request } = await startService({ record: { pictures: temporaryFolder() } });
    for (const [tool, args] of [
      ["web.open", { url: site.url() }],
      ["web.read", {}],
      ["web.follow", { link: 1 }],
    ])
      await call(tool, args, { "lectern-run": "r1" });
    await request("/v1/runs/r1", { method: "DELETE" });
    const { pictures } = await (await request("/v1/runs/r1/pictures")).json();
    const download = async (name) => coloursOf(await (await request(`/v1/runs/r1/pictures/${name}`)).arrayBuffer())[0];
    expect(await Promise.all(pictures.map(download))).toEqual([RED, BLUE]);
    expect((await request(`/v1/runs/r2/pictures/..%2Fr1%2F${pictures[0]}`)).status).toBe(404);
  });
});

test("a Chromium that is not there is named", async () => {
  const { call } = await openPage("<p>Hello</p>", { screenshots: { chromium: join(temporaryFolder(), "chrome") } });
  expect((await call("web.screenshot")).error.message).toMatch(/did not start.*chromium\.path/);
});
