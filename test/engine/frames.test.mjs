import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";
import { expectResult } from "../scripted-page.mjs";
import { openPage, serve } from "../support.mjs";

const NEXT_MESSAGE = `const nextMessage = (target) => new Promise((resolve) => (target.onmessage = resolve));`;

test.each([
  [
    "a blank frame has its own realm, and can be written to",
    ``,
    `const frame = document.body.appendChild(document.createElement("iframe")), inner = frame.contentWindow;
     inner.document.open(); inner.document.write("<p>Hi<script>var mine = parent.document.body.localName<\\/script>"); inner.document.close();
     const p = inner.document.querySelector("p");
     return [inner.mine, p instanceof Element, p instanceof inner.Element, document.body.appendChild(p).ownerDocument === document]`,
    ["body", false, true, true],
  ],
  [
    "a sandboxed frame is another origin, and runs scripts only if allowed",
    `<script>const heard = []; onmessage = (event) => heard.push(event.data + " " + event.origin)</script>
     <iframe sandbox srcdoc="<script>parent.postMessage('barred', '*')</script>"></iframe>
     <iframe sandbox="allow-scripts" srcdoc="<script>try { localStorage } catch (error) { parent.postMessage(error.name, '*') }</script>"></iframe>`,
    `await nextTask(); return [heard, $("iframe").contentDocument]`,
    [["SecurityError null"], null],
  ],
  [
    "a worker has its own globals, imports scripts and takes a port",
    ``,
    `${NEXT_MESSAGE} const worker = new Worker("/job.js"), { port1, port2 } = new MessageChannel();
     worker.postMessage(new Map([["n", 20]]), [port2]);
     return (await nextMessage(port1)).data`,
    [21, "undefined", "/job.js"],
    {
      "/job.js": `importScripts("one.js"); onmessage = ({ data, ports }) => ports[0].postMessage([data.get("n") + one, typeof document, location.pathname])`,
      "/one.js": `var one = 1`,
    },
  ],
  [
    "a module worker from a blob reports its error",
    ``,
    `const worker = new Worker(URL.createObjectURL(new Blob(["export {}; throw new Error('no')"], { type: "text/javascript" })), { type: "module" });
     return new Promise((resolve) => (worker.onerror = (event) => resolve(event.message)))`,
    "Uncaught Error: no",
  ],
  [
    "a broadcast reaches the other channels of its name",
    ``,
    `${NEXT_MESSAGE} const heard = nextMessage(new BroadcastChannel("a")); new BroadcastChannel("b").postMessage(1); new BroadcastChannel("a").postMessage(2);
     return (await heard).data`,
    2,
  ],
])("%s", expectResult);

test("a frame of another origin is reached by messages alone", async () => {
  const other = await serve(
    `<p id="secret">Secret</p><script>onmessage = ({ source, data }) => source.postMessage(data.size, "*")</script>`,
  );
  const script = `${NEXT_MESSAGE} const frame = Object.assign(document.createElement("iframe"), { src: "${other.url()}" });
    const inner = document.body.appendChild(frame).contentWindow;
    await new Promise((resolve) => (frame.onload = resolve));
    inner.postMessage(new Blob(["four"]), "*");
    const { data, source } = await nextMessage(window);
    const reads = [() => inner.document, () => inner.secret, () => inner.location.href, () => inner.eval, () => Reflect.get(window, "document", inner)];
    return [data, source === inner, frame.contentDocument, inner.parent === window, ...reads.map(thrownBy)]`;
  await expectResult("", "", script, [
    4,
    true,
    null,
    true,
    "SecurityError",
    "SecurityError",
    "SecurityError",
    "SecurityError",
    "TypeError",
  ]);
});

inBothEngines((open) => {
  test("going back undoes a frame's navigation first, and repeats no POST", async () => {
    const { call, site } = await open({
      "/": `<form method="post" action="/sent"><button>Send</button></form>`,
      "/sent": `<iframe src="/one"></iframe><p>Go <a href="/away">away</a></p>`,
      "/one": `<p>One, then <a href="/two">two</a></p>`,
      "*": ({ path }) => `<p>At ${path}</p>`,
    });
    await call("web.fill", { submit: "Send" });
    expect((await call("web.follow", { link: "two" })).markdown).toContain("At /two");
    expect((await call("web.back")).markdown).toContain("One, then");
    await call("web.follow", { link: "away" });
    expect((await call("web.back")).url).toBe(site.url("/sent"));
    expect(site.saw("/sent")).toHaveLength(1);
  });
});

test("a frame's own blank document keeps its origin when the history returns to it", async () => {
  const other = await serve({
    "/": `<script>const html = "<script>let seen; try { seen = parent.document.title } catch (error) { seen = error.name }" +
      "parent.postMessage(seen, '*'); onmessage = ({ data }) => (location = data)<\\/script>";
      onload = () => setTimeout(() => (location = URL.createObjectURL(new Blob([html], { type: "text/html" }))))</script>`,
    "/next": `<script>history.back()</script>`,
  });
  const { call } = await openPage(`<p id="out"></p><iframe src="${other.url()}"></iframe><script>let visits = 0;
    onmessage = ({ data, source }) => { out.append(data + " " + ++visits + ". "); if (visits === 1) source.postMessage("${other.url("/next")}", "*"); }</script>`);
  expect((await call("web.read", { wait_for: "2." })).markdown).toBe("SecurityError 1. SecurityError 2.");
});

test("another origin's frame cannot take the page away, nor its script's error be read", async () => {
  const other = await serve({ "/": `<script>top.location = "/ad"</script>`, "/data.js": `secretWord` });
  const { answer, site } = await openPage(`<p id="out"></p><script>onerror = (message) => void out.append(message)</script>
    <script src="${other.url("/data.js")}"></script><iframe src="${other.url()}"></iframe>`);
  expect([answer.url, answer.markdown]).toEqual([site.url(), "Script error."]);
  expect(answer.notes.join()).toContain("blocked");
});

test("what a page saves as it is left goes to its own history entry", async () => {
  const { call, site } = await openPage({
    "/": `<p>Go <a href="/next">on</a></p><script>document.write(history.state ?? ""); onpagehide = () => history.replaceState("Saved", "")</script>`,
    "/next": `<p>Next</p>`,
  });
  expect((await call("web.follow", { link: 1 })).url).toBe(site.url("/next"));
  expect((await call("web.back")).markdown).toContain("Saved");
});

test("a new frame with a javascript: address next loads with the reply to a form", async () => {
  const script = `const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { name: "reply", src: "javascript:false" }));
    frame.onload = () => document.body.append("Got " + frame.contentDocument.body.textContent); document.forms[0].submit()`;
  const page = await openPage({
    "/": `<form method=post action=/save target=reply></form><script>${script}</script>`,
    "/save": "<p>saved</p>",
  });
  expect(page.answer.markdown.match(/Got ?\w*/g)).toEqual(["Got saved"]);
});

test("frames that are removed give their memory back, and what the page kept of one still works", async () => {
  const script = `(async () => {
    let kept;
    for (let i = 0; i < 120; i++) {
      const frame = Object.assign(document.createElement("iframe"), { src: "/frame" });
      await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
      kept ??= frame.contentWindow.describe;
      frame.remove();
    }
    out.textContent = "Done: " + kept();
  })()`;
  const frame = `<p>Framed</p><script>const held = new Uint8Array(500000), text = document.querySelector("p"); window.describe = () => text.textContent + held.length</script>`;
  const routes = { "/": `<p id="out"></p><script>${script}</script>`, "/frame": frame };
  const { call } = await openPage(routes, { limits: { memoryBytes: 64 * 1024 * 1024, callMs: 50_000 } });
  expect(await call("web.read", { wait_for: "Done" })).toShow("Done: Framed500000");
});
