// The names that a release documented still work. More may be added, but to drop one breaks users' programs.
import { expect, test } from "vitest";
import { configured, lectern, startService } from "../command.mjs";
import { codeOf, openPage, serve, sharedWeb, startWeb, temporaryFolder } from "../support.mjs";

const words = (text) => text.split(/\s+/);
const including = (text) => expect.arrayContaining(words(text));
const PAGE = including("ok url title status markdown page pages notes text");
const USAGE = including("calls requests bytes ms");
const SIGN_UP = `<title>Sign up</title><form action="/joined"><input name="email" aria-label="Email">
  <select name="sizes" aria-label="Sizes" multiple><option>S<option>M<option>L</select><button>Join</button></form><a href="/terms">Terms</a>`;
const SITE = { "/": SIGN_UP, "/joined": ({ query }) => `<pre>${query}</pre>`, "/terms": "<title>Terms</title><p>Thirty days</p>" };

test.each([
  ["web_fetch", "url max_chars page view scripts", "url"],
  ["web_fetch_many", "urls max_chars page view scripts", "urls"],
  ["web_open", "url session view", "url"],
  ["web_read", "session page view find field wait_for"],
  ["web_follow", "session link view", "link"],
  ["web_fill", "session values submit view"],
  ["web_back", "session view"],
  ["web_close", "session"],
  ["web_extract", "url session fields"],
  ["web_ask", "question url session file", "question"],
  ["web_screenshot", "url session question"],
  ["web_save", "url session link path"],
])("%s takes its arguments, and requires no new one", (name, names, required) => {
  const web = startWeb({ models: { ask: async () => "" }, screenshots: true, files: temporaryFolder() });
  const { inputSchema } = web.tools("mcp").find((tool) => tool.name === name);
  expect(Object.keys(inputSchema.properties)).toEqual(including(names));
  expect(inputSchema.required?.filter((key) => key !== required) ?? []).toEqual([]);
});

test.each([
  ["anthropic", { name: "web_fetch", input_schema: { type: "object" } }],
  ["openai", { type: "function", function: { name: "web_fetch", parameters: { type: "object" } } }],
  ["openai-responses", { type: "function", name: "web_fetch", parameters: { type: "object" } }],
])("the tool format %s", (format, tool) => expect(sharedWeb().tools(format)[0]).toMatchObject(tool));

test("every limit, host pattern and setting is accepted, and the library has every method", async () => {
  const { port, url } = await serve({});
  const limits = {
    sessions: 3,
    idleMs: 6e5,
    totalMs: 18e5,
    callMs: 3e4,
    stallMs: 15e3,
    approvalMs: 6e5,
    pageChars: 4e4,
    responseBytes: 5e6,
    fileBytes: 1e7,
    subresourceBytes: 3e7,
    folderBytes: 2e8,
    cacheBytes: 6e7,
    memoryBytes: 5e8,
    nodes: 5e5,
    frames: 100,
    redirects: 20,
    navigations: 60,
    requestsInFlight: 64,
    requestsPerMinute: 3e3,
    bytesPerMinute: 2e8,
    sockets: 32,
    workers: 32,
    workerWaitMs: 5e3,
    searchesPerMinute: 10,
  };
  const web = startWeb({
    limits,
    budget: { actions: 3, requests: 5, bytes: 20_000, ms: 2500 },
    denyHosts: ["a.example", "*.a.example", ".a.example", "a.example:8443", "[::1]:3000", "10.0.0.0/8"],
    screenshots: { chromium: "chrome", sandbox: false },
    egress: { a: `socks5://127.0.0.1:${port}`, b: `http://user:password@127.0.0.1:${port}`, c: `https://127.0.0.1:${port}` },
    search: [
      { provider: "brave", key: "key-1", url: url(), timeoutMs: 1000 },
      { provider: "tavily", key: "key-2", url: url() },
      { provider: "searxng", url: url() },
    ],
    models: { any: { api: "anthropic", url: url(), model: "m", key: "key-3", maxTokens: 50, timeoutMs: 20_000 } },
  });
  const methods = [...words("call open fetch tools usage hasReadWeb endRun folder pictures importProfile close"), Symbol.asyncDispose];
  expect(methods.filter((name) => typeof web[name] !== "function")).toEqual([]);
});

test("answers, errors and usage have their fields, and an address may leave out http", async () => {
  const [site, web] = [await serve(SITE), sharedWeb()];
  const call = (tool, args) => web.call(tool, args, { run: "r1" });
  expect(Object.keys(await call("web.fetch", { url: `127.0.0.1:${site.port}`, view: null }))).toEqual(PAGE);
  expect(site.requests[0].headers["user-agent"]).toMatch(/Lectern\/\d/);
  expect(Object.keys(await call("web.extract", { url: site.url() }))).toEqual(including("ok url status data notes text"));
  expect(await call("web.fetch", { url: site.url(), no_such: 1 })).toMatchObject({
    ok: false,
    error: { code: "bad_argument", message: expect.any(String) },
    text: expect.any(String),
  });
  for (const usage of [web.usage("r1"), await web.endRun("r1")]) expect(Object.keys(usage)).toEqual(USAGE);
});

test("web.fill takes its values as a list too", async () => {
  const { fill } = await openPage(SITE);
  expect(
    await fill(
      [
        { field: 1, value: "ada" },
        { field: "2", value: ["S", "L"] },
      ],
      3,
    ),
  ).toShow("email=ada&sizes=S&sizes=L");
});

test("a typed session has its methods and their options", async () => {
  const [site, web] = [await serve(SITE), sharedWeb()];
  const session = await web.open(site.url(), { view: "main" });
  expect([typeof session.id, Object.keys(session.page)]).toEqual(["string", PAGE]);
  expect([(await session.follow(1)).title, (await session.back()).title]).toEqual(["Terms", "Sign up"]);
  expect(await session.read({ waitFor: "Terms" })).toShow("Terms");
  expect(await session.press("Join")).toShow("email=");
  await session.open(site.url());
  await session.fill({ Email: "ada" }, { submit: "Join" });
  expect(session.page).toShow("email=ada");
  await session.close();
  expect(await web.fetch(site.url(), { maxChars: 25, page: 2, scripts: "off", view: "main" })).toMatchObject({ page: 2 });
});

test("a request for approval and its record have their fields", async () => {
  const [asked, records] = [[], []];
  const options = { approve: async (request) => void asked.push(request), onRecord: (record) => records.push(record) };
  const { press } = await openPage(`<form method="post"><input name="amount" value="1"><button>Pay now</button></form>`, options);
  expect(codeOf(await press("Pay now"))).toBe("approval_denied");
  expect(Object.keys(asked[0])).toEqual(including("kind url account question signal control label target reason form"));
  expect(Object.keys(records.at(-1))).toEqual(including("version time ms account tool session outcome message approvals refused"));
});

test("the commands and their flags", async () => {
  const [all, read] = await Promise.all([lectern(["--help"]), lectern(["read", "--help"])]);
  expect(words(all.stdout)).toEqual(including("read browse mcp serve run import"));
  expect(read.stdout.match(/(?<=--)[\w-]+/g)).toEqual(
    including("allow-host allow-private config user-agent account agent run egress profile view scripts max-chars page json debug"),
  );
});

test("the lines of lectern browse", async () => {
  const site = await serve(SITE);
  const input = ["f1 ada", "enter", "back", "1", "view full", "find Thirty", "read", `open ${site.url()}`, "f2", "quit", ""].join("\n");
  expect(await lectern(["browse", site.url(), ...configured()], { input })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/email=ada[^]*(Thirty days[^]*){4}Sizes/),
  });
});

test("the service's settings, routes and metrics", async () => {
  const site = await serve(SITE);
  const { call, request } = await startService({
    serve: { host: "127.0.0.1", hostNames: ["lectern.internal"], origins: ["https://app.example"], requestBytes: 5000 },
  });
  expect(Object.keys(await call("web_open", { url: site.url() }, { "lectern-run": "r1", origin: "https://app.example" }))).toEqual(PAGE);
  expect(await (await request("/v1/runs/r1")).json()).toMatchObject({ ok: true, usage: { calls: 1 }, hasReadWeb: true });
  for (const path of ["/health", "/v1/tools", "/openapi.json"]) expect((await request(path)).status, path).toBe(200);
  expect((await (await request("/metrics")).text()).match(/\w+/g)).toEqual(
    including(`lectern_calls_total lectern_call_duration_seconds lectern_refused_requests_total lectern_approvals_total
      lectern_sessions lectern_workers process_resident_memory_bytes`),
  );
});
