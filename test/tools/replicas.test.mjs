// Real processes on a real store, each killed in turn.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../fixtures/free-port.mjs";
import { configured, isMissing, startServiceWith } from "../command.mjs";
import { codeOf, serve } from "../support.mjs";

const SITE = {
  "/": `<a href="/next">Next</a><form action="/paid"><button>Pay now</button></form>`,
  "/next": "<p>Second</p>",
  "/paid": "<p>Paid</p>",
};

async function startCluster(options = {}) {
  const storePort = await freePort();
  function startStore() {
    const store = spawn("redis-server", ["--port", String(storePort), "--bind", "127.0.0.1", "--save", ""], { stdio: "ignore" });
    onTestFinished(() => void store.kill("SIGKILL"));
    return store;
  }
  async function startReplica() {
    const port = await freePort();
    const cluster = { store: `redis://127.0.0.1:${storePort}`, address: `http://127.0.0.1:${port}` };
    return startServiceWith(configured({ ...options, serve: { port, cluster } }));
  }
  const store = startStore();
  const [a, b, site] = [await startReplica(), await startReplica(), await serve(SITE)];
  return { a, b, site, store, storePort, startStore, open: (replica, headers) => replica.call("web.open", { url: site.url() }, headers) };
}

describe.skipIf(isMissing("redis-server"))("replicas", () => {
  test("share one limit, serve each other's sessions, and free those of one that dies", async () => {
    const { a, b, site, storePort, open } = await startCluster();
    const { session } = await open(a);
    expect((await b.call("web.follow", { session, link: 1 })).markdown).toBe("Second");
    expect([await open(a), await open(b), await open(b)].map(codeOf)).toEqual(["ok", "ok", "too_many_sessions"]);
    for (const url of [`${b.url}/health`, `http://localhost:${storePort}/`])
      expect(codeOf(await a.call("web.fetch", { url }))).toBe("private_address");
    const [refusal] = await once(
      request(a.url, { headers: { connection: "upgrade", upgrade: "lectern-call", "lectern-replica": "guess" } }).end(),
      "response",
    );
    expect(refusal.statusCode).toBe(403);

    a.child.kill("SIGKILL");
    await expect.poll(async () => codeOf(await b.call("web.read", { session }))).toBe("session_closed");
    await expect.poll(async () => codeOf(await open(b)), { timeout: 20_000, interval: 500 }).toBe("ok");
    expect(site.saw("/next")).toHaveLength(1);
  });

  test("hold a run to one budget, which outlasts the run's replica", async () => {
    const { a, b, open } = await startCluster({ budget: { actions: 3 } });
    const run = { "lectern-run": "r1" };
    await open(a, run);
    expect((await b.call("web.follow", { link: 1 }, run)).markdown).toBe("Second");
    expect(await (await b.request("/v1/runs/r1/workflow")).text()).toContain("link: Next");
    a.child.kill("SIGKILL");
    await once(a.child, "exit");
    expect((await (await b.request("/v1/runs/r1")).json()).usage.calls).toBe(2);
    expect([await open(b, run), await open(b, run)].map(codeOf)).toEqual(["ok", "limit"]);
  });

  test("go on with open sessions while the store is down, and count them again when it is back", async () => {
    const { a, b, store, startStore, open } = await startCluster({ limits: { sessions: 2 } });
    const { session } = await open(a);
    store.kill("SIGKILL");
    await once(store, "exit");
    expect((await open(b)).error).toMatchObject({ code: "limit", message: expect.stringContaining("store is down") });
    expect((await b.call("web.follow", { session, link: 1 })).markdown).toBe("Second");
    startStore();
    await expect.poll(async () => codeOf(await open(b)), { interval: 300 }).toBe("too_many_sessions");
  });

  test("drain: one that is told to stop serves its sessions, and sends new ones elsewhere", async () => {
    const { a, b, open } = await startCluster();
    const { session } = await open(a);
    a.child.kill("SIGTERM");
    await expect.poll(async () => (await a.request("/health")).status).toBe(503);
    const later = await open(a);
    expect((await b.call("web.read", { session })).ok).toBe(true);
    const exit = once(a.child, "exit");
    await b.call("web.close", { session });
    expect(await exit).toEqual([0, null]);
    expect((await b.call("web.read", { session: later.session })).ok).toBe(true);
  });

  test.each([{ mode: "legacy" }, { mode: { pin: "2026-07-28" } }])(
    "take MCP requests in turn, with an approval: %j",
    async (versionNegotiation) => {
      const { a, b, site, open } = await startCluster({ approvals: { sites: false } });
      const { session } = await open(b);
      let turn = 0;
      const balanced = (url, init) => fetch(`${[a, b][turn++ % 2].url}/mcp`, init);
      const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: {} }, versionNegotiation });
      const replies = [false, true];
      client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { approve: replies.shift() } }));
      await client.connect(new StreamableHTTPClientTransport(new URL(`${a.url}/mcp`), { fetch: balanced }));
      onTestFinished(() => client.close());
      const pay = async () => (await client.callTool({ name: "web_fill", arguments: { session, submit: "Pay now" } })).content[0].text;
      expect([await pay(), site.saw("/paid").length]).toEqual([expect.stringContaining("approval_denied"), 0]);
      expect([await pay(), site.saw("/paid").length]).toEqual([expect.stringContaining("Paid"), 1]);
    },
  );
});
