// A model's replies and failures, as an agent step and `web.ask` meet them.
import { connect } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../fixtures/free-port.mjs";
import { configured, fileWith, lectern } from "../command.mjs";
import { json, serveModel } from "../mock-services.mjs";
import { serve, startWeb } from "../support.mjs";

const FLOW = "steps: [{ key: a, kind: agent, model: m, tools: [web.fetch], prompt: Find the price }]";
const runStep = (model, env) => lectern(["run", fileWith("flow.yaml", FLOW), ...configured({ models: { m: model } })], { env });
const AT_ONCE = { "retry-after": "0" };

async function ask(model, page = "<p>Price: 20</p>", options = {}) {
  const site = await serve(page);
  return startWeb({ models: { model }, ...options }).call("web.ask", { question: "What does it cost?", url: site.url() });
}

/** A reply that thinks and then uses a tool, in each API's form: the part that must come back, and the reply around it. */
const THINKING = {
  anthropic(url, isCut) {
    const content = [
      { type: "thinking", thinking: "Look first.", signature: "s1" },
      { type: "redacted_thinking", data: "d1" },
      { type: "tool_use", id: "t1", name: "web_fetch", input: { url } },
    ];
    return [[{ role: "assistant", content }], { content, stop_reason: isCut ? "max_tokens" : "tool_use" }];
  },
  openai(url, isCut) {
    const call = {
      id: "t1",
      type: "function",
      function: { name: "web_fetch", arguments: `{ "url": "${url}" }` },
      extra_content: { a: "s1" },
    };
    const message = { role: "assistant", content: null, reasoning_content: "Look first.", tool_calls: [call] };
    return [[message], { choices: [{ message, finish_reason: isCut ? "length" : "tool_calls" }] }];
  },
  "openai-responses"(url, isCut) {
    const output = [
      { type: "reasoning", id: "r1", summary: [], encrypted_content: "s1" },
      { type: "function_call", id: "f1", call_id: "t1", name: "web_fetch", arguments: `{ "url": "${url}" }` },
    ];
    return [
      output,
      { output, status: isCut ? "incomplete" : "completed", incomplete_details: isCut ? { reason: "max_output_tokens" } : null },
    ];
  },
};

describe.each(Object.keys(THINKING))("an agent step on %s", (api) => {
  test("sends the model's message back as it came, and the operator's further fields", async () => {
    const site = await serve("<p>Price: 20</p>");
    const [echo, reply] = THINKING[api](site.url());
    const model = await serveModel(api, json(reply), "It costs 20.");
    expect(await runStep({ ...model.settings, body: { top_p: 0.5 } })).toMatchObject({ code: 0, stdout: "It costs 20.\n" });
    const { messages, input, top_p } = model.sent()[1];
    expect([(messages ?? input).slice(-1 - echo.length, -1), top_p]).toEqual([echo, 0.5]);
    expect(JSON.stringify((messages ?? input).at(-1))).toMatch(/"t1".*Price: 20/);
  });

  test("runs no tool call of a reply that was cut", async () => {
    const site = await serve("<p>Price: 20</p>");
    const { code, stderr } = await runStep((await serveModel(api, json(THINKING[api](site.url(), true)[1]))).settings);
    expect([code, stderr, site.requests]).toEqual([1, expect.stringContaining("maxTokens"), []]);
  });
});

const chat = (message, finish_reason, more) => json({ choices: [{ message, finish_reason }], ...more });
const failed = (status, error, headers = AT_ONCE) => json({ error }, status, headers);
const gemini = (quotaId) =>
  json(
    [
      {
        error: {
          code: 429,
          message: "You exceeded your current quota, please check your plan and billing details.",
          details: [{ violations: [{ quotaId }] }, { retryDelay: "0s" }],
        },
      },
    ],
    429,
  );

test.each([
  ["a refusal", "anthropic", json({ content: [{ type: "text", text: "It" }], stop_reason: "refusal" }), "network", "refused to answer", 1],
  ["a refusal", "openai", chat({ content: null, refusal: "No." }, "stop"), "network", "refused to answer", 1],
  [
    "a refusal",
    "openai-responses",
    json({ output: [{ type: "message", content: [{ type: "refusal", refusal: "No." }] }] }),
    "network",
    "refused to answer",
    1,
  ],
  ["a filter", "openai", chat({ content: "It" }, "content_filter"), "network", "filter", 1],
  ["thinking that used up the tokens", "openai", chat({ content: "" }, "length"), "limit", "maxTokens", 1],
  [
    "a full context",
    "anthropic",
    json({ content: [{ type: "text", text: "It" }], stop_reason: "model_context_window_exceeded" }),
    "too_large",
    "context window",
    1,
  ],
  [
    "a long prompt",
    "anthropic",
    failed(400, { type: "invalid_request_error", message: "prompt is too long: 9 tokens > 8 maximum" }),
    "too_large",
    "context window",
    1,
  ],
  ["a long prompt", "openai", failed(400, { code: "context_length_exceeded", message: "Shorten it." }), "too_large", "context window", 1],
  ["no credit", "anthropic", failed(400, { message: "Your credit balance is too low." }), "limit", "quota is spent", 1],
  ["no credit", "openai", failed(429, { code: "insufficient_quota" }), "limit", "quota is spent", 1],
  ["a day's limit", "openai", gemini("GenerateRequestsPerDayPerProjectPerModel"), "limit", "quota is spent", 1],
  ["a minute's limit", "openai", gemini("GenerateRequestsPerMinutePerProjectPerModel"), "limit", "limiting requests", 3],
  [
    "a rate limit that mentions billing",
    "openai",
    failed(429, { code: "rate_limit_exceeded", message: "See billing." }),
    "limit",
    "limiting requests",
    3,
  ],
  ["a long wait", "anthropic", failed(429, {}, { "retry-after": "600" }), "limit", "in 600 s", 1],
  ["an outage", "anthropic", failed(529, {}), "network", "overloaded", 3],
  ["an outage that is to last", "anthropic", failed(500, {}, { "x-should-retry": "false" }), "network", "overloaded", 1],
  ["an error inside a success", "openai", failed(200, { code: 502, message: "Upstream" }), "network", "status 502", 3],
])("%s, from %s, is named, and tried again only if it may pass", async (_name, api, reply, code, words, attempts) => {
  const model = await serveModel(api, reply);
  const { error } = await ask(model.settings);
  expect([error.code, error.message, model.sent().length]).toEqual([code, expect.stringContaining(words), attempts]);
});

test("a failure that passes is not seen", async () => {
  const model = await serveModel("openai", failed(429, {}, { "retry-after-ms": "1" }), failed(503, {}), "20");
  expect(await ask(model.settings)).toMatchObject({ answer: "20", notes: [] });
});

test.each([
  ["was cut", chat({ content: "It costs 2" }, "length"), "<p>Price: 20</p>", "incomplete"],
  [
    "read only part",
    chat({ content: "It costs 2" }, "stop", { usage: { prompt_tokens: 2048 } }),
    "<p>Price: 20</p>".repeat(3000),
    "only part",
  ],
])("an answer from a model that %s has a note", async (_name, reply, page, words) => {
  const { answer, notes } = await ask((await serveModel("openai", reply)).settings, page);
  expect([answer, notes]).toEqual(["It costs 2", [expect.stringContaining(words)]]);
});

test.each([
  [{ body: { stream: true } }, /models.m.body.*may not set/],
  [{ egress: "office" }, /models.m.egress.*names no egress route/],
])("the setting %j is refused", (setting, message) => {
  expect(() => startWeb({ models: { m: { api: "openai", model: "m", ...setting } } })).toThrow(message);
});

describe("routes", () => {
  /** A proxy that lists what it was asked to connect to, and takes every name for loopback. */
  async function serveProxy() {
    const site = await serve({});
    const tunnels = [];
    site.server.on("connect", ({ url }, client) => {
      tunnels.push(url);
      const server = connect(url.split(":")[1], "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
      for (const socket of [client, server]) socket.on("error", () => {});
      client.pipe(server).pipe(client);
      onTestFinished(() => void (client.destroy(), server.destroy()));
    });
    return { url: site.url(""), tunnels };
  }

  test("a model and a search provider take the route that their settings name", async () => {
    const [proxy, model, provider] = [await serveProxy(), await serveModel("openai", "20"), await serve({ "*": json({ results: [] }) })];
    const egress = { office: proxy.url };
    expect((await ask({ ...model.settings, egress: "office" }, undefined, { egress })).answer).toBe("20");
    const web = startWeb({ allowHosts: undefined, egress, search: [{ provider: "searxng", url: provider.url(), egress: "office" }] });
    expect((await web.call("web.search", { query: "tea" })).ok).toBe(true);
    expect(proxy.tunnels).toEqual([`127.0.0.1:${model.site.port}`, `127.0.0.1:${provider.port}`]);
  });

  test("a route may leave names to its proxy, for pages and models alike", async () => {
    const [proxy, model, site] = [await serveProxy(), await serveModel("openai", "20"), await serve("<p>Price: 20</p>")];
    const web = startWeb({
      allowHosts: ["shop.test"],
      egress: { office: { url: proxy.url, dns: "proxy" } },
      models: { ask: { ...model.settings, url: model.site.url("/v1", "model.test"), egress: "office" } },
    });
    expect((await web.call("web.ask", { question: "How much?", url: site.url("/", "shop.test") }, { egress: "office" })).answer).toBe("20");
    expect(proxy.tunnels).toEqual([`shop.test:${site.port}`, `model.test:${model.site.port}`]);
  });

  test("a failure to connect says how to use HTTPS_PROXY", async () => {
    const [proxy, model] = [await serveProxy(), await serveModel("openai", "20")];
    const url = `http://127.0.0.1:${await freePort()}/v1`;
    const { stderr } = await runStep({ ...model.settings, url }, { HTTPS_PROXY: proxy.url });
    expect([stderr, proxy.tunnels]).toEqual([expect.stringMatching(/HTTPS_PROXY is set.*its own settings/), []]);
  });
});
