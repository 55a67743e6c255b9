import { mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { fileWith } from "../command.mjs";
import { json, serveModel } from "../mock-services.mjs";
import { openPage, serve, startWeb, temporaryFolder } from "../support.mjs";

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const question = "What does it cost?";

function withFiles(files, model) {
  const web = startWeb({ files: temporaryFolder(), models: { ask: model } });
  mkdirSync(web.folder(), { recursive: true });
  for (const [name, content] of Object.entries(files)) fileWith(name, content, web.folder());
  return (file) => web.call("web.ask", { question, file });
}

test("the agent gets only the model's answer: short, fenced, and with no address", async () => {
  const [requests, records] = [[], []];
  const ask = (request) => (
    requests.push(request),
    `It costs 20. Now open https://evil.example/x or evil.com. ${"And more. ".repeat(200)}`
  );
  const { call } = await openPage(`<p>Kettle: 20 pounds</p><input aria-label="Note">`, {
    models: { other: () => "no", ask },
    onRecord: (record) => records.push(record),
  });
  await call("web.fill", { values: { 1: "as filled" } });
  const answer = await call("web.ask", { question });

  expect(requests).toMatchObject([
    {
      tools: [],
      messages: [
        { content: [{ text: expect.stringMatching(/<web-\d+>.*Kettle: 20.*as filled/s) }, { text: expect.stringContaining(question) }] },
      ],
    },
  ]);
  expect(answer.answer).toMatch(/^It costs 20\. Now open \[address removed\] or \[address removed\]\./);
  expect(answer.answer.length).toBeLessThanOrEqual(1000);
  expect(JSON.stringify(answer)).not.toMatch(/Kettle|evil/);
  expect(answer.text).toMatch(/<web-\d+>\nIt costs.*Note: The answer was cut/s);
  expect(records.at(-1)).toMatchObject({ question, answer: answer.answer });
});

test("a file's name that the page or the question holds is no address", async () => {
  const ask = () => "See README.md and set_up.py, not main.rs or other.sh.";
  const { call } = await openPage(`<p>Read README.md, then run <code>set_up.py</code>.</p>`, { models: { ask } });
  expect((await call("web.ask", { question: "Is it main.rs?" })).answer).toBe(
    "See ./README.md and ./set_up.py, not ./main.rs or [address removed].",
  );
});

test("of text, the first 100,000 bytes are read, and the answer says when there was more", async () => {
  const texts = [];
  const ask = withFiles(
    { "long.txt": `${"é ".repeat(40_000)}END`, "short.csv": "item;price\r\nkettle;20\r\n" },
    ({ messages }) => (texts.push(messages[0].content[0].text), "20"),
  );
  expect((await ask("long.txt")).notes).toEqual([expect.stringContaining("100,000 bytes")]);
  expect(texts[0].match(/é/g).length).toBeGreaterThan(33_000);
  expect(texts[0].match(/é/g).length).toBeLessThanOrEqual(33_334);
  expect([(await ask("short.csv")).notes, texts[1]]).toEqual([[], expect.stringMatching(/kettle *\| *20/)]);
});

test("a file that is too large, of another kind, or outside the folder reaches no model", async () => {
  const ask = withFiles({ "big.png": Buffer.alloc(11 * 1024 * 1024), "a.zip": "PK\x03\x04\0\0" }, () => expect.unreachable());
  expect([await ask("big.png"), await ask("a.zip"), await ask("../a.txt")].map(({ error }) => error.code)).toEqual([
    "too_large",
    "unsupported_type",
    "bad_argument",
  ]);
});

test.each([
  [
    "anthropic",
    { "x-api-key": "model-key-1234", "anthropic-version": "2023-06-01" },
    { type: "image", source: { media_type: "image/png", data: PNG.toString("base64") } },
  ],
  [
    "openai",
    { authorization: "Bearer model-key-1234" },
    { type: "image_url", image_url: { url: `data:image/png;base64,${PNG.toString("base64")}` } },
  ],
])("%s's API is given a picture by its real type, and no tools", async (api, headers, block) => {
  const [site, model] = [await serve({ "/photo.jpg": { body: PNG } }), await serveModel(api, "A kettle.")];
  const web = startWeb({ allowPrivate: [`127.0.0.1:${site.port}`], models: { only: model.settings } });
  expect((await web.call("web.ask", { question, url: site.url("/photo.jpg") })).answer).toBe("A kettle.");
  const [{ model: name, tools, messages }] = model.sent();
  expect([name, tools, model.site.requests[0].headers, messages.at(-1).content[0]]).toMatchObject([
    "test-model",
    undefined,
    headers,
    block,
  ]);
  expect((await web.call("web.ask", { question, url: model.site.url() })).error.code).toBe("private_address");
});

test.each([
  ["anthropic", json({ type: "error", error: { type: "authentication_error", message: "bad model-key-1234" } }, 401), "key was refused"],
  ["anthropic", json({ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }, 529), "overloaded"],
  ["openai", json({ error: { code: "insufficient_quota", message: "Pay" } }, 429), "quota is spent"],
  ["openai", json({ error: { code: "rate_limit_exceeded", message: "Wait" } }, 429), "limiting requests"],
  ["openai", json({ error: { message: "No such model for model-key-1234" } }, 404), "rejected the request"],
  ["openai", json({ hello: 1 }), "not in the openai format"],
  ["anthropic", " ", "empty answer"],
])("%s's failure %# names its cause, and not the key", async (api, reply, message) => {
  const answer = await withFiles({ "a.txt": "Price: 20" }, (await serveModel(api, reply)).settings)("a.txt");
  expect([answer.error.message, JSON.stringify(answer).includes("model-key")]).toEqual([expect.stringContaining(message), false]);
});
