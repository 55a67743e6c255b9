import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CLI, configured, lectern, startService } from "../command.mjs";
import { serve } from "../support.mjs";

const NEW_REVISION = "2026-07-28";
const SHOP = {
  "/": `<form method="post" action="/order"><input name="item" aria-label="Item"><button>Buy now</button></form>`,
  "/order": ({ body }) => `<p>Ordered ${body}</p>`,
};

const YES = { action: "accept", content: { approve: true } };
const idIn = ({ content }) => content[0].text.match(/session (s[\w-]+)/)[1];

const TRANSPORTS = {
  stdio: () => new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", ...configured()] }),
  HTTP: async () => new StreamableHTTPClientTransport(new URL("/mcp", (await startService()).url)),
};

async function connect(transport, era, reply) {
  const versionNegotiation = era === "new" ? { mode: { pin: NEW_REVISION } } : { mode: "legacy" };
  const client = new Client({ name: "test", version: "1" }, { capabilities: reply ? { elicitation: {} } : {}, versionNegotiation });
  if (reply) client.setRequestHandler("elicitation/create", ({ params }) => reply(params.message));
  await client.connect(await transport);
  onTestFinished(() => client.close());
  let session;
  async function call(name, args, options) {
    const inSession = /read|follow|fill|close/.test(name) && { session };
    const result = await client.callTool({ name, arguments: { ...inSession, ...args } }, options);
    if (name === "web_open" && !result.isError) session = idIn(result);
    return result;
  }
  return { client, call };
}

describe.each([
  ["stdio", "old"],
  ["stdio", "new"],
  ["HTTP", "old"],
  ["HTTP", "new"],
])("MCP over %s, %s revision", (transport, era) => {
  test("lists the tools and works a form by number", async () => {
    const [site, { client, call }] = [await serve(SHOP), await connect(TRANSPORTS[transport](), era)];
    expect(client.getNegotiatedProtocolVersion() === NEW_REVISION).toBe(era === "new");
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect([names.includes("web_open"), names.includes("web_search")]).toEqual([true, false]);

    const opened = await call("web_open", { url: site.url() });
    expect([opened.content, opened.structuredContent]).toEqual([
      [{ type: "text", text: expect.stringMatching(/<web-\d+>.*\[button: Buy now\]\[f2\]/s) }],
      undefined,
    ]);
    expect(await call("web_follow", {})).toMatchObject({ isError: true });
    await expect(call("web_teleport", {})).rejects.toMatchObject({ code: -32602 });
    expect((await call("web.fill", { values: { 1: "tea" }, submit: 2 })).content[0].text).toContain("Ordered item=tea");
  });

  test("asks a client that can be asked", async () => {
    const [replies, questions] = [[{ action: "decline" }, YES], []];
    const [site, { call }] = [
      await serve(SHOP),
      await connect(TRANSPORTS[transport](), era, (question) => (questions.push(question), replies.shift())),
    ];
    await call("web_open", { url: site.url() });
    const buy = () => call("web_fill", { values: { 1: "tea" }, submit: 2 });
    expect([(await buy()).content[0].text, site.saw("/order")]).toEqual([expect.stringContaining("approval_denied"), []]);
    expect([(await buy()).content[0].text, site.saw("/order").length]).toEqual([expect.stringContaining("Ordered"), 1]);
    expect(questions[0]).toContain('"Buy now"');
  });

  test("a form that is accepted unseen, or unticked, approves nothing", async () => {
    const replies = [{}, { approve: false }, { approve: "true" }].map((content) => ({ action: "accept", content }));
    const [site, { call }] = [await serve(SHOP), await connect(TRANSPORTS[transport](), era, () => replies.shift())];
    await call("web_open", { url: site.url() });
    while (replies.length) expect((await call("web_fill", { submit: 2 })).content[0].text).toContain("approval_denied");
    expect(site.saw("/order")).toEqual([]);
  });

  test("a long call reports progress; cancelled, it stops, and one queued behind it does nothing", async () => {
    const site = await serve({ ...SHOP, "/": `${SHOP["/"]}<script>setInterval(() => {}, 500)</script>` });
    const { call } = await connect(TRANSPORTS[transport](), era);
    await call("web_open", { url: site.url() });
    const [waiting, queued, reports] = [new AbortController(), new AbortController(), [0, 0]];
    const calls = [call("web_read", { wait_for: "Never" }, { signal: waiting.signal, onprogress: () => reports[0]++ })];
    await vi.waitUntil(() => reports[0], 20_000);
    calls.push(call("web_fill", { submit: 2 }, { signal: queued.signal, onprogress: () => reports[1]++ }));
    const outcomes = Promise.allSettled(calls);
    await vi.waitUntil(() => reports[1], 20_000);
    queued.abort();
    await vi.waitUntil(() => reports[0] > 2, 20_000);
    waiting.abort();
    expect((await outcomes).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
    const { content } = await call("web_read", {});
    expect([content[0].text.includes("Buy now"), content[0].text.includes("did not come"), site.saw("/order")]).toEqual([true, false, []]);
  });
});

test("an approval that is replayed clicks once, and one that is forged or another account's not at all", async () => {
  const tokens = ["ada", "eve"].map((account) => ({ account, token: `${account}-token-0123456789` }));
  const [site, service] = [await serve(SHOP), await startService({ serve: { tokens } })];
  async function send(account, name, params) {
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": NEW_REVISION,
      "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
    };
    const headers = {
      ...{
        authorization: `Bearer ${account}-token-0123456789`,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
      ...{ "mcp-protocol-version": NEW_REVISION, "mcp-method": "tools/call", "mcp-name": name },
    };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, _meta, ...params } });
    return (await (await service.request("/mcp", { method: "POST", headers, body })).json()).result;
  }
  const session = idIn(await send("ada", "web_open", { arguments: { url: site.url() } }));
  const buy = { arguments: { session, submit: 2 } };
  const accept = (account, state) => send(account, "web_fill", { ...buy, requestState: state, inputResponses: { approval: YES } });

  // A client that moves on without answering is not kept waiting, and its late yes counts for nothing.
  const abandoned = await send("ada", "web_fill", buy);
  expect((await send("ada", "web_read", { arguments: { session } })).content[0].text).toContain("Buy now");
  expect((await accept("ada", abandoned.requestState)).content[0].text).toContain("another call before the answer came");

  const { requestState } = await send("ada", "web_fill", buy);
  expect((await send("ada", "web_fill", buy)).requestState).toBe(requestState);

  expect([(await accept("ada", "forged")).isError, (await accept("eve", requestState)).isError, site.saw("/order")]).toEqual([
    true,
    true,
    [],
  ]);
  const [first, second] = [await accept("ada", requestState), await accept("ada", requestState)];
  expect([first.content[0].text, second.content, site.saw("/order").length]).toEqual([
    expect.stringContaining("Ordered"),
    first.content,
    1,
  ]);
});

test("an old client's protocol session is its run", async () => {
  const [site, service] = [await serve(SHOP), await startService({ limits: { sessions: 1 } })];
  const transport = new StreamableHTTPClientTransport(new URL("/mcp", service.url));
  await (await connect(transport, "old")).call("web_open", { url: site.url() });
  await transport.terminateSession();
  expect((await service.call("web.open", { url: site.url() })).ok).toBe(true);
});

test("HTTP clients that name no run keep out of each other's sessions", async () => {
  const [site, service] = [await serve(SHOP), await startService()];
  const join = (era) => connect(new StreamableHTTPClientTransport(new URL("/mcp", service.url)), era);
  const [first, second, old] = [await join("new"), await join("new"), await join("old")];
  for (const { call } of [first, old, first, old, first, old]) await call("web_open", { url: site.url() });
  const closing = await second.client.callTool({ name: "web_close", arguments: {} });
  expect(closing.content[0].text).toMatch(/^Error \(bad_argument\): Give session[^:]*$/);
  expect((await second.call("web_open", { url: site.url() })).isError).toBeUndefined();
  expect((await first.call("web_read")).content[0].text).toContain("Buy now");
  expect((await old.call("web_open", { url: site.url() })).content[0].text).toMatch(/too_many_sessions.*Yours: (s[\w-]+(, |\.$)){3}/);
});

test.each([
  ["English", `<p>${'She said "nine". '.repeat(30)}</p>`.repeat(200)],
  ["Japanese", `<p>${"図書館は毎日九時に開きます。".repeat(9000)}</p>`],
])("no result in %s is over 50,000 bytes, and the parts add up", async (_, html) => {
  const [site, { call }] = [await serve({ "/short": "<p>Short and whole</p>", "*": html }), await connect(TRANSPORTS.stdio(), "old")];
  async function textOf(name, args) {
    const result = await call(name, args);
    expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(50_000);
    return result.content[0].text;
  }
  const many = await textOf("web_fetch_many", { urls: [...Array.from({ length: 19 }, (_, at) => site.url(`/${at}`)), site.url("/short")] });
  expect([many.match(/Read on with web\.fetch/g).length, many.includes("Short and whole")]).toEqual([19, true]);
  expect(await textOf("web_extract", { url: site.url(), fields: { all: ["p"] } })).toContain("cut short");
  let whole = await textOf("web_open", { url: site.url() });
  for (let page = 2; page <= Number(whole.match(/part 1 of (\d+)/)[1]); page++) whole += await textOf("web_read", { page });
  const count = (text) => text.match(/nine|九/g).length;
  expect(count(whole)).toBe(count(html));
});

test("lectern mcp exits when its input ends", async () => {
  expect(await lectern(["mcp", ...configured()])).toEqual({ code: 0, stdout: "", stderr: "" });
});
