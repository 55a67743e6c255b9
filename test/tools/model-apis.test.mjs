import { join } from "node:path";
import { countTokens } from "gpt-tokenizer";
import { describe, expect, test } from "vitest";
import { ROOT, runProgram } from "../command.mjs";
import { json, serveModel } from "../mock-services.mjs";
import { serve, startWeb } from "../support.mjs";

const EVERYTHING = {
  allowHosts: undefined,
  search: [{ provider: "searxng", url: "http://127.0.0.1:1" }],
  models: { ask: () => "" },
  screenshots: true,
  files: "files",
};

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

describe("strict tool lists keep their vendor's rules", () => {
  const KEYWORDS = ["type", "enum", "anyOf", "items", "properties", "required", "additionalProperties", "description"];
  const TYPES = ["string", "number", "integer", "boolean", "array", "object", "null"];
  const toolsOf = (format) =>
    startWeb({ ...EVERYTHING, secrets: { pin: { value: "1234", hosts: ["localhost"] } } }).tools(format, { strict: true });
  const childrenOf = ({ anyOf = [], items, properties = {} }) => [...anyOf, ...(items ? [items] : []), ...Object.values(properties)];
  const schemasIn = (schema) => [schema, ...childrenOf(schema).flatMap(schemasIn)];
  const depthOf = (schema) => (schema.anyOf ? 0 : 1) + Math.max(0, ...childrenOf(schema).map(depthOf));
  const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size === values.length;

  function expectValid(name, root) {
    expect([name, root.type]).toEqual([expect.stringMatching(/^[\w-]{1,64}$/), "object"]);
    for (const schema of schemasIn(root)) {
      const types = [schema.type ?? []].flat();
      expect(KEYWORDS).toEqual(expect.arrayContaining(Object.keys(schema)));
      expect(TYPES).toEqual(expect.arrayContaining(types));
      expect([types.length > 0, distinct(types), distinct(schema.anyOf ?? [])], name).toEqual([!schema.anyOf, true, true]);
      if (types.includes("array")) expect(schema.items).toBeDefined();
      if (!types.includes("object")) continue;
      expect(schema.additionalProperties).toBe(false);
      expect(Object.keys(schema.properties)).toEqual(expect.arrayContaining(schema.required));
    }
  }

  test.each(["openai", "openai-responses"])("%s: every property is required", (format) => {
    for (const { name, parameters, strict } of toolsOf(format).map((tool) => tool.function ?? tool)) {
      expectValid(name, parameters);
      expect([strict, depthOf(parameters) <= 10]).toEqual([true, true]);
      for (const { properties, required } of schemasIn(parameters)) expect(required).toEqual(properties && Object.keys(properties));
    }
  });

  test("anthropic: at most 20 tools, with 24 optional and 16 union parameters among them", () => {
    const tools = toolsOf("anthropic");
    for (const { name, input_schema } of tools) expectValid(name, input_schema);
    const strict = tools.filter((tool) => tool.strict);
    const schemas = strict.flatMap(({ input_schema }) => schemasIn(input_schema));
    expect(strict.map(({ name }) => name)).toContain("web_fill");
    expect(strict.length).toBeLessThanOrEqual(20);
    expect(
      schemas.flatMap(({ properties = {}, required }) => Object.keys(properties).filter((key) => !required.includes(key))).length,
    ).toBeLessThanOrEqual(24);
    expect(schemas.filter(({ anyOf, type }) => anyOf || Array.isArray(type)).length).toBeLessThanOrEqual(16);
  });
});

test.each([
  ["anthropic", (site) => ({ ANTHROPIC_BASE_URL: site.url(""), ANTHROPIC_API_KEY: "key" })],
  ["openai", (site) => ({ OPENAI_BASE_URL: site.url("/v1"), OPENAI_API_KEY: "key" })],
  ["openai-responses", (site) => ({ OPENAI_BASE_URL: site.url("/v1"), OPENAI_API_KEY: "key" })],
])("the %s example runs", async (api, environment) => {
  const site = await serve("<p>Price: 20</p>");
  const model = await serveModel(
    api,
    json({}, 503, { "retry-after": "0.01" }),
    { name: "web_fetch", args: { url: site.url(), view: null } },
    "It costs 20.",
  );
  const args = [join(ROOT, `examples/${api}.mjs`), "test-model", "Find the price", "127.0.0.1"];
  expect(await runProgram(process.execPath, args, { env: environment(model.site) })).toMatchObject({ code: 0, stdout: "It costs 20.\n" });
  expect(JSON.stringify(model.sent()[2])).toContain("Price: 20");
});
