// A reply that comes word by word, as a chat's does, in both engines.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { WebSocketServer } from "ws";
import { inBothEngines } from "../chromium/support.mjs";

const readFetch = (options) =>
  `fetch("/reply", ${options}).then(async ({ body }) => {
    for await (const text of body.pipeThrough(new TextDecoderStream())) out.append(text.replaceAll("data: ", "")) })`;
const WAYS = {
  "a fetch": readFetch("{}"),
  "a post": readFetch(`{ method: "POST" }`),
  "an event source": `const events = new EventSource("/reply"); events.onmessage = ({ data }) => (out.append(data), data === "End" && events.close())`,
  "a socket": `const socket = new WebSocket("ws://" + location.host); socket.onopen = () => socket.send("Go"); socket.onmessage = ({ data }) => out.append(data)`,
};

inBothEngines((open) => {
  async function ask(way, { words, firstMs = 0, sign = "Asked" }) {
    let isWanted = true;
    async function speak(say) {
      await sleep(firstMs);
      for (let count = 0; count < words && isWanted; count++) await sleep(60).then(() => say("word "));
      say("End");
    }
    const page = await open({
      "/": `<button id="go">Ask</button><p id="sign"></p><p id="out"></p><script>
        new MutationObserver(() => (sign.textContent = "")).observe(out, { childList: true });
        go.onclick = () => { sign.append("${sign}"); ${WAYS[way]} }</script>`,
      "/reply": (_, response) => {
        response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
        void speak((text) => response.write(`data: ${text}\n\n`)).then(() => response.end());
      },
    });
    new WebSocketServer({ server: page.site.server }).on("connection", (socket) =>
      socket.on("message", () => speak((text) => socket.send(text))),
    );
    return { page, answer: await page.press("Ask"), finish: () => (isWanted = false) };
  }

  test.each(Object.keys(WAYS))("over %s is whole", async (way) => {
    expect((await ask(way, { words: 25 })).answer).toMatchObject({ markdown: expect.stringContaining("End"), notes: [] });
  });

  test.each(["an event source", "a socket"])("over %s is whole if it begins late, behind a sign of work", async (way) => {
    expect((await ask(way, { words: 8, firstMs: 1400, sign: "Thinking…" })).answer).toShow("End");
  });

  test.each(["a post", "a socket"])("over %s is noted for as long as it goes on", async (way) => {
    const { page, answer, finish } = await ask(way, { words: Infinity });
    const noted = [expect.stringContaining("still coming")];
    expect([answer.notes, (await page.read()).notes]).toEqual([noted, noted]);
    finish();
    expect(await page.read({ wait_for: "End" })).toShow("End");
    await expect.poll(async () => (await page.read()).notes, { timeout: 10_000 }).toEqual([]);
  });

  test("an action's slow request is noted in each answer, until it is answered", async () => {
    let answerIt;
    const page = await open({
      "/": `<button onclick="fetch('/report').then((reply) => reply.text()).then((text) => out.append(text))">Make</button><p id="out"></p>`,
      "/report": () => new Promise((resolve) => (answerIt = resolve)),
    });
    const noted = [expect.stringContaining("still waiting")];
    expect([(await page.press("Make")).notes, (await page.read()).notes]).toEqual([noted, noted]);
    answerIt("Ready");
    expect((await page.read({ wait_for: "Ready" })).notes).toEqual([]);
  });

  test("a body that nobody reads is not taken for a stream", async () => {
    const page = await open({
      "/": `<button onclick="fetch('/save', { method: 'POST' }).then((reply) => out.append('Loading…', (window.kept = reply).status))">Save</button>
        <button onclick="out.className = 'loading'">Dim</button><p id="out"></p>`,
      "/save": { body: "Saved", headers: { "cache-control": "no-store" } },
    });
    await page.press("Save");
    expect((await page.press("Dim")).notes).toEqual([]);
  });

  test("a frame that is slow to come is noted", async () => {
    const { answer } = await open({ "/": `<h1>Orders</h1><iframe src="/list"></iframe>`, "/list": () => undefined });
    expect(answer.notes).toEqual([expect.stringContaining("still waiting")]);
  });
});
