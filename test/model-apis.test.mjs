import { join } from "node:path";
import { countTokens } from "gpt-tokenizer";
import { expect, test } from "vitest";
import { ROOT, runProgram } from "./command.mjs";
import { serveModel } from "./mock-services.mjs";
import { serve, startWeb } from "./support.mjs";

const EVERYTHING = {
  allowHosts: undefined,
  search: [{ provider: "searxng", url: "http://127.0.0.1:1" }],
  models: { ask: () => "" },
  screenshots: true,
  files: "files",
};

const nodesOf = (value) => (typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(nodesOf)] : []);

test.each(["mcp", "anthropic", "openai", "openai-responses"])("the default tool list for %s costs under 1,500 tokens", (format) => {
  for (const strict of [false, true]) expect(countTokens(JSON.stringify(startWeb().tools(format, { strict })))).toBeLessThan(1500);
});

test("a tool that is not configured is not offered, and says what it needs", async () => {
  const namesOf = (web) => web.tools("anthropic").map(({ name }) => name);
  const plain = startWeb();
  expect(namesOf(startWeb(EVERYTHING)).filter((name) => !namesOf(plain).includes(name))).toEqual([
    "web_search",
    "web_ask",
    "web_screenshot",
    "web_save",
  ]);
  expect((await plain.call("web.save", {})).error.message).toContain('"files"');
});

test("strict schemas have no open object, and for OpenAI no optional property", () => {
  const web = startWeb({ ...EVERYTHING, secrets: { pin: { value: "1234", hosts: ["localhost"] } } });
  const objectsOf = (format) => nodesOf(web.tools(format, { strict: true })).filter(({ type }) => type === "object");
  expect(objectsOf("openai").length).toBeGreaterThan(12);
  for (const { additionalProperties } of [...objectsOf("anthropic"), ...objectsOf("openai-responses")])
    expect(additionalProperties).toBe(false);
  for (const { properties, required } of objectsOf("openai")) expect(required).toEqual(Object.keys(properties));
});

test.each([
  ["anthropic", (site) => ({ ANTHROPIC_BASE_URL: site.url(""), ANTHROPIC_API_KEY: "key" })],
  ["openai", (site) => ({ OPENAI_BASE_URL: site.url("/v1"), OPENAI_API_KEY: "key" })],
])("the %s example runs", async (api, environment) => {
  const site = await serve("<p>Price: 20</p>");
  const model = await serveModel(api, { name: "web_fetch", args: { url: site.url(), view: null } }, "It costs 20.");
  const args = [join(ROOT, `examples/${api}.mjs`), "test-model", "Find the price", "127.0.0.1"];
  expect(await runProgram(process.execPath, args, { env: environment(model.site) })).toMatchObject({ code: 0, stdout: "It costs 20.\n" });
  expect(JSON.stringify(model.sent()[1].messages.at(-1))).toContain("Price: 20");
});
