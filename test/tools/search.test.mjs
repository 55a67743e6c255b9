import { expect, test } from "vitest";
import { json } from "../mock-services.mjs";
import { serve, startWeb } from "../support.mjs";

const KEY = "search-key-1234";
const NEVER = () => {};
const hits = (count, field) =>
  Array.from({ length: count }, (_, index) => ({
    title: `<strong>Tea</strong> &amp; ${index}`,
    url: `https://tea.example/${index}`,
    [field]: "Green\ntea",
  }));
const FOUND = {
  brave: json({ type: "search", web: { results: hits(15, "description") } }),
  tavily: json({ query: "tea", results: hits(15, "content") }),
  anyapi: json({ output: { found: true, data: { results: hits(15, "snippet").map(({ url, ...hit }) => ({ ...hit, link: url })) } } }),
  searxng: json({ results: [{ url: null }, { url: "javascript:1" }, ...hits(15, "content")], unresponsive_engines: [["one", "timeout"]] }),
};

/** Each pair is a provider and what its server answers. No page may be opened: the endpoints are private. */
async function setUp(pairs, options) {
  const sites = await Promise.all(pairs.map(([, reply]) => serve({ "*": reply })));
  const providers = pairs.map(([provider, reply], index) => ({
    provider,
    url: sites[index].url(""),
    ...(reply === NEVER && { timeoutMs: 1500 }),
    ...(provider !== "searxng" && { key: KEY }),
  }));
  const records = [];
  const web = startWeb({
    allowHosts: undefined,
    allowPrivate: [],
    search: providers,
    onRecord: (record) => records.push(record),
    ...options,
  });
  return { web, sites, records, search: (args, caller) => web.call("web.search", { query: "green tea", ...args }, caller) };
}

test.each([
  ["brave", { path: "/res/v1/web/search", query: "q=green+tea&count=10&text_decorations=false", headers: { "x-subscription-token": KEY } }],
  [
    "tavily",
    { method: "POST", path: "/search", body: '{"query":"green tea","max_results":10}', headers: { authorization: `Bearer ${KEY}` } },
  ],
  ["anyapi", { path: "/v1/run/google.search", body: '{"query":"green tea","limit":10}', headers: { authorization: `Bearer ${KEY}` } }],
  ["searxng", { path: "/search", query: "q=green+tea&format=json" }],
])("%s gives at most ten results, fenced and recorded", async (provider, request) => {
  const { search, sites, records, web } = await setUp([[provider, FOUND[provider]]]);
  const { results, text } = await search({ count: 50 });
  expect(sites[0].requests).toMatchObject([request]);
  expect([results.length, results[0]]).toEqual([10, { title: "Tea & 0", url: "https://tea.example/0", extract: "Green tea" }]);
  expect(text).toMatch(/<web-\d+>\n1\. Tea & 0\n.*<\/web-\d+>$/s);
  expect(records[0]).toMatchObject({ query: "green tea", results });
  expect((await search({ count: 2 })).results).toHaveLength(2);
  expect((await web.call("web.fetch", { url: sites[0].url() })).error.code).toBe("private_address");
});

test.each([
  ["brave", json({ error: { code: "SUBSCRIPTION_TOKEN_INVALID", detail: KEY } }, 422), "network", "key was refused"],
  ["tavily", json({ detail: { error: `Invalid key ${KEY}` } }, 401), "network", "key was refused"],
  ["brave", json({}, 429, { "x-ratelimit-limit": "1, 2000", "x-ratelimit-remaining": "1, 0" }), "limit", "quota is spent"],
  ["tavily", json({ detail: { error: "Plan limit" } }, 432), "limit", "quota is spent"],
  ["brave", json({}, 429, { "x-ratelimit-limit": "1, 2000", "x-ratelimit-remaining": "0, 17" }), "limit", "limiting requests"],
  ["tavily", json({ error: "Slow down" }, 429, { "retry-after": "60" }), "limit", "in 60 s"],
  ["searxng", { status: 429, body: "<p>Solve this CAPTCHA</p>" }, "network", "CAPTCHA"],
  ["anyapi", json({ error: "Empty wallet" }, 402), "limit", "quota is spent"],
  ["anyapi", json({ requestId: "r1" }, 202), "timeout", "still working"],
  ["searxng", { status: 403, body: "Forbidden" }, "network", "search.formats"],
  ["searxng", "<p>Welcome to my page</p>", "network", "not a list of results"],
  ["brave", NEVER, "timeout", "No answer came"],
])("%s's failure %# has its own message", async (provider, reply, code, message) => {
  const { search, records } = await setUp([[provider, reply]]);
  const answer = await search();
  expect(answer.error).toMatchObject({ code, message: expect.stringContaining(message) });
  expect(JSON.stringify([answer, records])).not.toContain(KEY);
});

test("AnyAPI's finding nothing is no failure", async () => {
  const { search } = await setUp([["anyapi", json({ output: { found: false, data: null } })]]);
  expect(await search()).toMatchObject({ ok: true, results: [] });
});

test("an empty SearXNG result is no CAPTCHA, though one of its engines met one", async () => {
  const empty = ["searxng", json({ results: [], unresponsive_engines: [["one", "Suspended: CAPTCHA"]] })];
  const answer = await (await setUp([empty])).search();
  expect(answer).toMatchObject({ ok: true, results: [], text: expect.stringContaining("some of its engines did not answer") });
  expect(answer.text).not.toContain("CAPTCHA");
  expect((await (await setUp([empty, ["brave", FOUND.brave]])).search()).results).toHaveLength(10);
});

test("the next provider is tried when one is late, limited or down, but not when it finds nothing", async () => {
  const { notes, results } = await (
    await setUp([
      ["brave", NEVER],
      ["tavily", json({}, 429)],
      ["brave", json({}, 503)],
      ["searxng", FOUND.searxng],
    ])
  ).search();
  expect([results.length, notes.join()]).toEqual([
    10,
    expect.stringMatching(/Brave: No answer.*Tavily: It is limiting.*Brave: It is down/),
  ]);
  const empty = await setUp([
    ["brave", json({ type: "search" })],
    ["tavily", FOUND.tavily],
  ]);
  expect(await empty.search()).toMatchObject({ ok: true, results: [], text: expect.stringContaining("no results") });
  expect(empty.sites[1].requests).toEqual([]);
});

test("an account may search ten times a minute", async () => {
  const { search } = await setUp([["tavily", FOUND.tavily]]);
  const answers = await Promise.all([...Array(11).fill("a"), "b"].map((account) => search({}, { account })));
  expect(answers.map(({ error }) => error?.code ?? "ok")).toEqual([...Array(10).fill("ok"), "limit", "ok"]);
});
