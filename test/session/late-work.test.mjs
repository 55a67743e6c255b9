// When a call waits for a timer of over a second, or for a socket, in both engines.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { WebSocketServer } from "ws";
import { inBothEngines } from "../chromium/support.mjs";

const LATER = `setTimeout(() => (out.textContent = "Done"), 2400)`;
const SPINNER = `<div class="spinner" style="width: 40px; height: 40px"></div>`;

inBothEngines((open) => {
  const press = async (script, start = "") => {
    const page = await open(
      `<!doctype html><button id="go">Save</button><div id="out">${start}</div><script>go.onclick = () => { ${script} }</script>`,
    );
    return (await page.fill({}, "Save")).markdown;
  };

  test.each([
    ["nothing", `<div id="out"></div>`],
    ["a heading, and that it is loading", `<h1>Orders</h1><div id="out">Fetching your orders…</div>`],
    ["a heading and a spinner", `<h1>Orders</h1><div id="out">${SPINNER}</div>`],
  ])("a new page that shows %s is waited for", async (_, html) => {
    expect((await open(`<!doctype html>${html}<script>${LATER}</script>`)).answer).toShow("Done");
  });

  test.each([
    ["shows nothing", ""],
    ["says that it is at work", `out.textContent = "Saving..."`],
    ["renames its button", `go.textContent = "Please wait"`],
    ["dims what it will replace", `out.textContent = "Old"; out.className = "is-loading"`],
    ["brings a spinner", `out.innerHTML = '${SPINNER}'`],
  ])("a press that %s is waited for", async (_, script) => expect(await press(`${script}; ${LATER}`)).toContain("Done"));

  test("the wait ends with the work, while its message is still up", async () => {
    const save = `setTimeout(() => ((out.textContent = "Saved"), ${LATER}), 1200)`;
    expect(await press(`out.textContent = "Saving…"; ${save}`)).toContain("Saved");
  });

  test.each([
    ["a toast", `out.textContent = "Saved"`, ""],
    ["a button that has turned red", `go.className = "armed"`, ""],
    ["a chance to undo", `out.innerHTML = "<span>Sending…</span> <button>Undo</button>"`, ""],
    ["a message beside what was loading before", `out.append("Saved")`, "<p>Loading…</p>"],
  ])("%s is not waited away", async (_, script, start) => {
    expect(await press(`${script}; setTimeout(() => (out.textContent = "Done"), 4500)`, start)).not.toContain("Done");
  });

  /** Its server answers "slow" after a while, and nothing else at all. */
  const openLive = async (start, script) => {
    const page = await open({
      "/": "<p>Start</p>",
      "/live": `<!doctype html><h1>Orders</h1><button id="go">Run</button><div id="out">${start}</div><script>
        const socket = new WebSocket("ws://" + location.host); socket.onmessage = ({ data }) => (out.textContent = data); ${script}</script>`,
    });
    new WebSocketServer({ server: page.site.server }).on("connection", (socket) =>
      socket.on("message", (data) => String(data) === "slow" && setTimeout(() => socket.send("Done"), 1200)),
    );
    await page.call("web.open", { url: page.site.url("/live") });
    return page;
  };

  test("a new page that gets its content over a socket is waited for", async () => {
    expect((await openLive("Loading…", `socket.onopen = () => socket.send("slow")`)).answer).toShow("Done");
  });

  test("so is work that a press has begun there", async () => {
    const running = `out.innerHTML = '<img alt="Running..." width="40" height="40"> <button>Stop</button>'`;
    const page = await openLive("", `go.onclick = () => { ${running}; socket.send("slow") }`);
    expect(await page.fill({}, "Run")).toShow("Done");
  });

  test("a socket that stays silent is noted, but only while the page waits for it", async () => {
    const page = await openLive("", `go.onclick = () => (out.textContent = "Working…")`);
    expect(page.answer.notes).toEqual([]);
    expect((await page.fill({}, "Run")).notes).toEqual([expect.stringContaining("still waiting for its server")]);
  });

  test.each([
    ["requests", `fetch("/poll.js?" + Math.random()).then(live)`],
    ["scripts", `document.head.append(Object.assign(document.createElement("script"), { src: "/poll.js?" + Math.random() }))`],
  ])("polls by %s that overlap hold an answer only as long as one would", async (_, poll) => {
    const html = `<p id="out"></p><script>const live = () => (out.textContent = "Live"); setInterval(() => ${poll}, 100)</script>`;
    // Were the page waited for, the call would outlast the test.
    const { answer } = await open({ "/": html, "/poll.js": () => sleep(400, "live()") }, { limits: { callMs: 600_000 } });
    expect(answer).toMatchObject({ markdown: "Live", notes: expect.arrayContaining([expect.stringContaining("still waiting")]) });
  });

  test("an address that was once slow is waited for again after an action, but not when the page asks by itself", async () => {
    const html = `<button onclick="ask('go').then(() => ask('next'))">Go</button><p id="out"></p><script>
      const ask = async (what) => (out.textContent = await (await fetch("/data?" + what)).text());
      ask("start")</script>`;
    const page = await open({ "/": html, "/data": ({ query }) => (query === "go" ? sleep(400, "Found") : undefined) });
    expect(page.answer.notes).toEqual([expect.stringContaining("still waiting")]);
    expect(await page.press("Go")).toMatchObject({ markdown: expect.stringContaining("Found"), notes: [] });
  });

  test("a press that only a running loop notices is in the answer", async () => {
    const page = await open(`<button onclick="this.append(' on'); pressed = true">Go</button><p id="out"></p><script>
      pressed = false; setInterval(() => pressed && (out.textContent = "Noticed"), 250)</script>`);
    expect(await page.press("Go")).toShow("Noticed");
  });

  test.each([
    ["a timer that is set some frames later", `frames(4).then(() => setTimeout(done, 200))`],
    ["a timer's code", `setTimeout("done()", 200)`],
    ["idle moments", `for (let turn = 0; turn < 6; turn++) await new Promise(requestIdleCallback); done()`],
    [
      "slices of work",
      `const { port1, port2 } = new MessageChannel(); let left = 30;
      (port1.onmessage = () => { for (let turn = 0; turn < 2e4; turn++) out.id; left-- ? port2.postMessage(0) : done() })()`,
    ],
    [
      "a database",
      `const opening = indexedDB.open("notes"); opening.onupgradeneeded = () => opening.result.createObjectStore("all");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      for (let key = 0; key < 60; key++)
        await new Promise((resolve) => (opening.result.transaction("all", "readwrite").objectStore("all").put(1, key).onsuccess = resolve));
      done()`,
    ],
    [
      "a key that is derived",
      `const key = await crypto.subtle.importKey("raw", new Uint8Array(8), "PBKDF2", false, ["deriveBits"]);
      await crypto.subtle.deriveBits({ name: "PBKDF2", hash: "SHA-256", salt: new Uint8Array(8), iterations: 600000 }, key, 256); done()`,
    ],
    ["a new worker", `new Worker(URL.createObjectURL(new Blob(["setTimeout(() => postMessage(1), 50)"]))).onmessage = done`],
    ["smooth scrolling", `out.style.height = "5000px"; onscrollend = done; scrollTo({ top: 3000, behavior: "smooth" })`],
    ["a picture that is loaded ahead", `Object.assign(new Image(), { onload: done, onerror: done, src: "/slow.png" })`],
  ])("a press that ends after %s is waited for", async (_, script) => {
    const html = `<button id="go">Go</button><p id="out"></p><script>const done = () => out.append("Done");
      const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame) };
      go.onclick = async () => { go.append(" on"); ${script} }</script>`;
    const page = await open({ "/": html, "/slow.png": () => sleep(300, "") });
    expect(await page.press("Go")).toShow("Done");
  });

  const filling = (rows, pause) =>
    `for (let row = 1; row <= ${rows}; row++) { out.insertAdjacentHTML("beforeend", "<p>Row " + row); await new Promise(${pause}) }`;

  test.each([
    ["timers", "(resolve) => setTimeout(resolve, 20)"],
    ["frames", "requestAnimationFrame"],
  ])("a list that is drawn piece by piece, on %s, is whole", async (_, pause) => {
    expect(await press(`(async () => { ${filling(70, pause)} })()`)).toContain("Row 70");
  });

  test("a list that goes on growing is noted in a later reading too", async () => {
    const page = await open(
      `<div id="out"></div><script>(async () => { ${filling(Infinity, "(resolve) => setTimeout(resolve, 30)")} })()</script>`,
    );
    await sleep(1200);
    expect((await page.call("web.read", {})).notes).toEqual([expect.stringContaining("still changing")]);
  });

  test("a list that never stops growing is noted, and one whose rows are replaced is not", async () => {
    const notesOn = async (script) =>
      (await open(`<h1>Log</h1><div id="out"></div><script>(async () => { ${script} })()</script>`)).answer.notes;
    expect(await notesOn(filling(Infinity, "(resolve) => setTimeout(resolve, 30)"))).toEqual([expect.stringContaining("still changing")]);
    expect(await notesOn(`setInterval(() => (out.innerHTML = "<p>Up<p>Down"), 30)`)).toEqual([]);
  });

  test("a timer that follows slow requests is waited for", async () => {
    const html = `<button id="go">Go</button><p id="out"></p><script>go.onclick = async () => { go.append(" on");
      await fetch("/slow"); setTimeout(() => out.append("Done"), 200) }</script>`;
    const page = await open({ "/": html, "/slow": () => sleep(2200, "") });
    expect(await page.press("Go")).toShow("Done");
  });

  test("work that takes longer is answered as it stands", async () => {
    expect(await press(`out.textContent = "Saving…"; setTimeout(() => (out.textContent = "Done"), 20_000)`)).toContain("Saving…");
  });
});
