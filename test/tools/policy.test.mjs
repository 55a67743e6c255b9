import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { createWeb } from "../../dist/index.js";
import { codeOf, openPage, redirect, serve, startWeb, temporaryFolder } from "../support.mjs";

const namesFor = (web, caller) => web.tools("mcp", caller).map(({ name }) => name);

describe("the guard", () => {
  test("refuses an unopened port directly, by redirect and by script, and a page cannot tell it from a dead one", async () => {
    const [site, unopened] = [await serve({ "/dead": (_, response) => void response.destroy() }), await serve({ "*": "" })];
    site.routes["/away"] = redirect(unopened.url());
    site.routes["/"] =
      `<body><script>for (const url of ["${unopened.url()}", "/dead"]) fetch(url).catch((error) => document.body.append("(" + error + ")"))</script>`;
    const web = startWeb({ allowPrivate: [`127.0.0.1:${site.port}`] });
    for (const url of [unopened.url(), site.url("/away")]) expect(codeOf(await web.call("web.fetch", { url }))).toBe("private_address");
    expect((await web.call("web.open", { url: site.url() })).markdown.trim()).toMatch(/^(\(TypeError.*\))\1$/);
    expect(unopened.connections).toBe(0);
  });

  test("holds the deny list over allowPrivate, through another name too", async () => {
    const site = await serve("<p>Hello</p>");
    const web = startWeb({ denyHosts: [`127.0.0.1:${site.port}`] });
    for (const host of ["127.0.0.1", "localhost"])
      expect(codeOf(await web.call("web.fetch", { url: site.url("/", host) }))).toBe("host_not_allowed");
    expect(site.connections).toBe(0);
  });
});

describe("policy", () => {
  test("narrows tools from the operator to the account to the agent, and never widens", async () => {
    const web = startWeb({
      tools: ["web.fetch*", "web.open"],
      accounts: { acme: { tools: ["web_fetch", "web.open", "web.read"], agents: { reader: { tools: ["web.*"] } } } },
      agents: { reader: { tools: ["web.fetch", "web.fill"] } },
    });
    expect(namesFor(web)).toEqual(["web_fetch", "web_fetch_many", "web_open"]);
    expect(namesFor(web, { account: "acme" })).toEqual(["web_fetch", "web_open"]);
    expect(namesFor(web, { account: "acme", agent: "reader" })).toEqual(["web_fetch"]);
    expect((await web.call("web.open", { url: "localhost" }, { agent: "reader" })).error.message).toMatch(
      /does not allow web.open.*web.fetch/,
    );
  });

  test("narrows hosts, also in a session that a wider agent opened", async () => {
    const { web, site, answer } = await openPage("<p>Hello</p>", {
      agents: { local: { allowHosts: ["localhost", "example.com"] }, offline: { allowHosts: [] } },
    });
    const open = async (url, agent) => codeOf(await web.call("web.open", { url, session: answer.session }, { agent }));
    expect([await open(site.url("/?1"), "local"), await open(site.url("/", "localhost"), "local")]).toEqual(["host_not_allowed", "ok"]);
    expect(await open(site.url("/?2", "localhost"), "offline")).toBe("host_not_allowed");
  });

  test("offers search only with the whole internet", () => {
    const search = [{ provider: "searxng", url: "http://127.0.0.1:1" }];
    const web = startWeb({ allowHosts: undefined, search, accounts: { listed: { allowHosts: ["localhost"] }, none: { allowHosts: [] } } });
    expect(["default", "listed", "none"].map((account) => namesFor(web, { account }).includes("web_search"))).toEqual([true, false, false]);
  });

  test("lets listed sites load scripts and styles from asset hosts, and nothing else", async () => {
    const assets = await serve({ "/app.js": `document.body.append("Script ran")`, "*": "" });
    const at = (path) => assets.url(path, "localhost");
    const html = `<body><link rel="stylesheet" href="${at("/a.css")}"><script src="${at("/app.js")}"></script><iframe src="${at("/frame")}"></iframe><script>fetch("${at("/data")}")</script>`;
    const { answer, call } = await openPage(html, { allowHosts: ["127.0.0.1"], assetHosts: ["localhost"] });
    expect(answer.markdown).toContain("Script ran");
    expect(codeOf(await call("web.open", { url: at("/") }))).toBe("host_not_allowed");
    expect(assets.requests.map(({ path }) => path).sort()).toEqual(["/a.css", "/app.js"]);
  });

  test.each([
    [{ allowhosts: [] }, /"allowhosts"/],
    [{ allowHosts: ["https://example.com"] }, /allowHosts.0: expected a host/],
    [{ limits: { callMs: -1 } }, /limits.callMs/],
    [{ tools: ["web.fech"] }, /matches no tool/],
    [{ egress: { vpn: "vpn.example:1080" } }, /egress.vpn: expected a proxy/],
    [{ models: { fast: { api: "openai" } } }, /models.fast.model: missing/],
  ])("refuses the options %j", (options, message) => {
    expect(() => createWeb(options)).toThrow(message);
  });
});

describe("a run", () => {
  test("has a budget of actions, which closing does not spend", async () => {
    const [site, web] = [await serve("<p>Hello</p>"), startWeb({ budget: { actions: 3 } })];
    const call = (tool, args, run = "r1") => web.call(tool, args, { run });
    await call("web.open", { url: site.url() });
    expect((await call("web.fetch_many", { urls: [site.url(), site.url(), site.url()] })).results.map(codeOf)).toEqual([
      "ok",
      "ok",
      "limit",
    ]);
    expect([await call("web.read"), await call("web.close"), await call("web.fetch", { url: site.url() }, "r2")].map(codeOf)).toEqual([
      "limit",
      "ok",
      "ok",
    ]);
    expect(web.usage("r1")).toEqual({ calls: 4, requests: 3, bytes: 36, ms: expect.any(Number) });
  });

  test("has a budget of time, and of requests", async () => {
    const site = await serve({ "/": "<p>Hello</p>", "/twice": redirect("/") });
    const timed = startWeb({ budget: { ms: 50 } });
    await timed.call("web.fetch", { url: site.url() }, { run: "r1" });
    await sleep(60);
    expect((await timed.call("web.fetch", { url: site.url() }, { run: "r1" })).error.message).toContain("budget of 50 ms");
    expect(codeOf(await startWeb({ budget: { requests: 1 } }).call("web.fetch", { url: site.url("/twice") }))).toBe("limit");
  });

  test("knows whether it has read the web", async () => {
    const [site, web] = [await serve("<p>Hello</p>"), startWeb()];
    await web.call("web.fetch", {}, { run: "r1" });
    expect(web.hasReadWeb("r1")).toBe(false);
    await web.call("web.fetch", { url: site.url() }, { run: "r1" });
    expect([web.hasReadWeb("r1"), web.hasReadWeb("r2"), web.hasReadWeb("r1", "other")]).toEqual([true, false, false]);
  });
});

test("every call is recorded, as an event and as a line", async () => {
  const site = await serve({
    "/": redirect("/end"),
    "/end": `<link rel="stylesheet" href="http://unlisted.invalid/a.css"><input aria-label="Name">`,
  });
  const [file, events] = [join(temporaryFolder(), "logs/record.jsonl"), []];
  const web = startWeb({ record: { file }, onRecord: (record) => events.push(record) });
  const caller = { account: "acme", run: "r1", agent: "buyer" };
  const { session } = await web.call("web_open", { url: site.url().replace("//", "//ada:hunter2@") }, caller);
  await web.call("web.fill", { values: { 1: "typed words" } }, caller);
  await web.call("web.teleport", {}, caller);

  const text = readFileSync(file, "utf8");
  expect(
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(events);
  expect(events).toMatchObject([
    {
      version: 1,
      ...caller,
      tool: "web.open",
      outcome: "ok",
      session,
      asked: site.url(),
      url: site.url("/end"),
      refused: [{ url: "http://unlisted.invalid/a.css", code: "host_not_allowed" }],
    },
    { tool: "web.fill", session, refused: [] },
    { tool: "web.teleport", outcome: "bad_argument" },
  ]);
  expect(text).not.toMatch(/hunter2|typed words/);
  expect(statSync(file).mode & 0o077).toBe(0);
});
