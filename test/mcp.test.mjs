import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLI, configured, lectern, startService } from "./command.mjs";
import { serve } from "./support.mjs";

const NEW_REVISION = "2026-07-28";
const SHOP = {
  "/": `<form method="post" action="/order"><input name="item" aria-label="Item"><button>Buy now</button></form>`,
  "/order": ({ body }) => `<p>Ordered ${body}</p>`,
};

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
  return { client, call: (name, args) => client.callTool({ name, arguments: args }) };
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
    const [replies, questions] = [[{ action: "decline" }, { action: "accept", content: {} }], []];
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
  await send("ada", "web_open", { arguments: { url: site.url() } });
  const { requestState } = await send("ada", "web_fill", { arguments: { submit: 2 } });
  expect((await send("ada", "web_fill", { arguments: { submit: 2 } })).requestState).toBe(requestState);
  const accept = (account, state) =>
    send(account, "web_fill", { arguments: { submit: 2 }, requestState: state, inputResponses: { approval: { action: "accept" } } });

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

test("lectern mcp exits when its input ends", async () => {
  expect(await lectern(["mcp", ...configured()])).toEqual({ code: 0, stdout: "", stderr: "" });
});
