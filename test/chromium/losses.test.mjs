// What a page did not get, or did not do, is told in Chromium as it is in the built-in engine.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../session/chromium/thread/find-chromium.ts";
import { isMissing } from "../command.mjs";
import { codeOf, startWeb, temporaryFolder } from "../support.mjs";
import { selfSigned, serveTls } from "../tls-server.mjs";
import { IN_CHROMIUM, openIn, withChromium } from "./support.mjs";

const under = (policy, body) => ({ headers: { "content-security-policy": policy }, body });
const cut = (headers) => (_, response) => {
  response.writeHead(200, { "content-type": "text/html", ...headers }).write("<p>Start", () => response.destroy());
};
const FORM = `<form action="/next"><button>Go</button></form>`;
const NO_HASH = `sha256-${"A".repeat(43)}=`;

function trustingWeb() {
  const path = join(temporaryFolder(), "trusting-chromium");
  writeFileSync(path, `#!/bin/sh\nexec "${findChromium(false)}" --ignore-certificate-errors "$@"`, { mode: 0o700 });
  return startWeb({ ...IN_CHROMIUM, chromium: { path }, allowHosts: ["localhost"], assetHosts: ["127.0.0.1"] });
}

withChromium("in Chromium", () => {
  test("a page gets a status's own words, and a header's own bytes", async () => {
    const { answer } = await openIn({
      "/": `<script>fetch("/old").then(({ statusText, url }) => document.write(statusText, " ", url.split("/").pop()))</script>`,
      "/old": (_, response) => void response.writeHead(302, { location: Buffer.from("/café").toString("latin1") }).end(),
      "*": (_, response) => void response.writeHead(400, "Name is taken").end(),
    });
    expect(answer.markdown).toBe("Name is taken caf%C3%A9");
  });

  test("a server over plain http is offered only codings that the proxy can unpack", async () => {
    const { answer } = await openIn({ "/": ({ headers }) => `<p>${headers["accept-encoding"]}</p>` });
    expect(answer.markdown).toBe("gzip, deflate, br");
  });

  test.each([
    ["its length", { "content-length": 99 }],
    ["its last chunk", {}],
  ])("a page or a frame that breaks off before %s is not shown as whole", async (_, headers) => {
    const { answer, site, call } = await openIn({ "/": `<p>Outer</p><iframe src="/cut"></iframe>`, "/cut": cut(headers) });
    expect(answer).toMatchObject({ markdown: "Outer", notes: [expect.stringMatching(/frame was not loaded.*broke off/)] });
    expect((await call("web.open", { url: site.url("/cut") })).error.message).toContain("broke off");
    site.routes["/cut"] = "<p>Whole</p>";
    expect(await call("web.open", { url: site.url("/cut") })).toShow("Whole");
  });

  test.skipIf(isMissing("openssl"))("over https, one that breaks off is an error or has a note, and a whole one has none", async () => {
    const { site } = await serveTls({ "/whole": "<p>Whole</p>", "/short": cut({ "content-length": 99 }), "/chunked": cut({}) });
    const web = trustingWeb();
    const open = (route) => web.call("web.open", { url: site.url(route, "localhost") });
    expect(await open("/whole")).toMatchObject({ markdown: "Whole", notes: [] });
    expect(await open("/chunked")).toMatchObject({ markdown: "Start", notes: [expect.stringContaining("may be missing")] });
    expect((await open("/short")).error.message).toContain("broke off");
  });

  test.skipIf(isMissing("openssl"))("a page whose HTTP/2 stream is reset has a note", async () => {
    const server = createSecureServer(selfSigned().keys).on("stream", (stream, { ":path": path }) => {
      stream.on("error", () => {}).respond({ "content-type": "text/html" });
      stream.write("<!doctype html><head><title>T</title></head><p>Start</p>");
      if (path === "/whole") stream.end("</body>");
      else setTimeout(() => stream.destroy(new Error("reset")), 50);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const web = trustingWeb();
    const open = (path) => web.call("web.open", { url: `https://localhost:${server.address().port}${path}` });
    expect(await open("/whole")).toMatchObject({ markdown: "Start", notes: [] });
    expect(await open("/reset")).toMatchObject({ markdown: "Start", notes: [expect.stringContaining("stops before its end")] });
  });

  test("a shared worker's script is not taken for a request that hangs", async () => {
    const { answer } = await openIn({
      "/": `<p id="out">Start</p><script>new SharedWorker("/job.js").port.onmessage = ({ data }) => (out.textContent = data)</script>`,
      "/job.js": { headers: { "content-type": "text/javascript" }, body: `onconnect = ({ ports }) => ports[0].postMessage("Shared")` },
    });
    expect(answer.notes).toEqual([]);
  });

  test.each([
    ["a frame's empty error", `<iframe src="/down"></iframe>`, "frame was not loaded"],
    ["a module of another type", `<script type="module" src="/next"></script>`, "served as another type"],
    ["an altered script", `<script integrity="${NO_HASH}" src="/a.js"></script>`, "integrity hash"],
    ["a forbidden script", under("script-src 'self'", "<script>1</script>"), "kept a script in it from running"],
    ["a sandboxed script", under("sandbox", "<script>1</script>"), "scripts were not run"],
  ])("%s has a note", async (_, route, words) => {
    const { answer } = await openIn({ "/": route, "/down": { status: 500 }, "/next": "<p>Next</p>", "/a.js": "1" });
    expect(answer.notes).toContainEqual(expect.stringContaining(words));
  });

  test.each([
    ["a sandbox", under("sandbox", FORM), "allows no forms"],
    ["the page's policy", under("form-action 'none'", FORM), "forbids sending the form"],
    ["an empty field", FORM.replace("</form>", `<label>Name <input required></label>`), /it is required.*Name:/],
    [
      "a field of the wrong form",
      FORM.replace("</form>", `<input type="email" name="to" value="tulip">`),
      /not of the right form(?!.*tulip)/,
    ],
  ])("a form that %s holds back has a note", async (_, route, words) => {
    const page = await openIn({ "/": route });
    expect((await page.press("Go")).notes).toEqual([expect.stringMatching(words)]);
    expect(page.site.saw("/next")).toEqual([]);
  });

  test("a page's own check of a field, and its own log, make no note", async () => {
    const script = `console.error("Blocked form submission"); this.append(" " + box.checkValidity())`;
    const page = await openIn(`<input id="box" required><button onclick='${script}'>Go</button>`);
    expect(await page.press("Go")).toMatchObject({ markdown: expect.stringContaining("Go false"), notes: [] });
  });

  test("a button that leads to another program's address is refused", async () => {
    const page = await openIn(`<button onclick="location = 'mailto:ada@shop.example'">Write</button>`);
    expect(codeOf(await page.press("Write"))).toBe("bad_argument");
  });

  test("a page of a few words is waited for as a blank one is", async () => {
    const { answer } = await openIn({
      "/": `<p>Redirecting…</p><script>setTimeout(() => location = "/next", 600)</script>`,
      "/next": "Arrived",
    });
    expect(answer.markdown).toBe("Arrived");
  });
});

withChromium("in Chromium, a frame", () =>
  test("that the page's policy forbids is noted", async () => {
    const html = `<meta http-equiv="Content-Security-Policy" content="frame-src 'none'"><p>Page</p><iframe src="/inner"></iframe>`;
    const { answer } = await openIn({ "/": html, "/inner": "<p>Inner</p>" });
    expect(answer.notes.join()).toMatch(/frame was not loaded.*Content-Security-Policy/);
  }),
);
