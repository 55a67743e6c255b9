import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { lectern, startService } from "../command.mjs";
import { serve } from "../support.mjs";

const tokens = [
  { token: "acme-token-0123456789", account: "acme" },
  { token: "other-token-0123456789", account: "other", agent: "reader" },
];
const [ACME, OTHER] = tokens.map(({ token }) => ({ authorization: `Bearer ${token}` }));

test("a token gives the account, a header the run, and DELETE ends it", async () => {
  const [site, { call, request }] = [
    await serve("<p>Hello</p>"),
    await startService({ serve: { tokens }, agents: { reader: { tools: ["web.read"] } } }),
  ];
  const { session, markdown } = await call("web.open", { url: site.url() }, { ...ACME, "lectern-run": "r 1" });
  expect(markdown).toContain("Hello");
  expect((await call("web_read", { session }, OTHER)).error.code).toBe("session_closed");
  expect((await call("web.open", { url: site.url() }, { ...OTHER, "lectern-agent": "anyone" })).error.message).toContain("policy");

  const run = async (method, headers) => (await request("/v1/runs/r%201", { method, headers })).json();
  expect(await run("DELETE", OTHER)).toMatchObject({ usage: { calls: 0 } });
  expect(await run("GET", ACME)).toMatchObject({ usage: { calls: 1, requests: 1 }, hasReadWeb: true });
  await run("DELETE", ACME);
  expect((await call("web.read", { session }, ACME)).error.code).toBe("session_closed");

  const statuses = await Promise.all(
    ["/health", "/metrics", "/v1/tools", "/mcp"].map(
      async (path) => (await request(path, { headers: { authorization: "Bearer no" } })).status,
    ),
  );
  expect(statuses).toEqual([200, 401, 401, 401]);
});

test("requests that are malformed, too large, or from a page are refused", async () => {
  const { url, request } = await startService({ serve: { requestBytes: 1000, origins: ["https://app.example"] } });
  const post = async (path, body, headers) => (await request(path, { method: "POST", body, headers, duplex: "half" })).status;
  expect([await post("/v1/tools/web.fetch", "{"), await post("/v1/tools/web.fly", "{}"), await post("/metrics", "{}")]).toEqual([
    400, 404, 405,
  ]);
  const large = " ".repeat(200_000);
  expect([await post("/v1/tools/web.fetch", large), await post("/mcp", new Blob([large]).stream())]).toEqual([413, 413]);
  for (const [origin, status] of [
    ["https://evil.example", 403],
    ["null", 403],
    ["https://app.example", 200],
    [url, 200],
  ]) {
    expect(await post("/v1/tools/web.close", "", { origin })).toBe(status);
  }
  const [rebound] = await once(get(`${url}/health`, { headers: { host: "rebound.example" } }), "response");
  expect(rebound.resume().statusCode).toBe(403);
});

test("no page reaches the service itself, though loopback is open", async () => {
  const { url, call } = await startService();
  for (const host of ["127.0.0.1", "localhost"]) {
    expect((await call("web.fetch", { url: `${url.replace("127.0.0.1", host)}/health` })).error.message).toContain("own service address");
  }
});

test("another interface is refused without tokens", async () => {
  expect(await lectern(["serve", "--host", "0.0.0.0", "--port", "0"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("serve.tokens"),
  });
});

test("it describes itself, and counts its calls", async () => {
  const [site, { call, request }] = [await serve("<p>Hello</p>"), await startService()];
  await call("web.open", { url: site.url() });
  await call("web.fetch", { url: "http://unlisted.invalid/" });
  const { paths } = await (await request("/openapi.json")).json();
  expect(paths["/v1/tools/web.open"].post.requestBody.content["application/json"].schema.required).toEqual(["url"]);
  expect((await (await request("/metrics")).text()).split("\n")).toEqual(
    expect.arrayContaining([
      'lectern_calls_total{tool="web.open",outcome="ok"} 1',
      'lectern_call_duration_seconds_bucket{tool="web.fetch",le="+Inf"} 1',
      'lectern_refused_requests_total{code="host_not_allowed"} 1',
      "lectern_sessions 1",
    ]),
  );
});

test.each([
  ["web.ask", (site) => ({ question: "What does it cost?", url: site.url() })],
  ["web.search", () => ({ query: "tea" })],
])("a client that goes away during %s ends its request, and nothing further is sent", async (tool, argsFor) => {
  const [site, leaving] = [await serve("<p>Price: 20</p>"), new AbortController()];
  const silent = await serve({ "*": () => leaving.abort() });
  const provider = { provider: "searxng", url: silent.url(), timeoutMs: 600_000 };
  const { request } = await startService({
    allowHosts: undefined,
    search: [provider, provider],
    models: { ask: { api: "openai", model: "test-model", url: silent.url("/v1") } },
  });
  const body = JSON.stringify(argsFor(site));
  await expect(request(`/v1/tools/${tool}`, { method: "POST", body, signal: leaving.signal })).rejects.toThrow("aborted");
  await expect.poll(async () => (await request("/metrics")).text()).toContain(`tool="${tool}",outcome="cancelled"`);
  expect(silent.requests).toHaveLength(1);
});

test("on SIGTERM it finishes the call in progress, and exits", async () => {
  const { child, call } = await startService();
  const site = await serve({ "/": () => (child.kill("SIGTERM"), sleep(300, "<p>Finished</p>")) });
  const [answer, [code]] = await Promise.all([call("web.open", { url: site.url() }), once(child, "exit")]);
  expect([answer.markdown.trim(), code]).toEqual(["Finished", 0]);
});
