import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startDemoSite } from "../../fixtures/demo/site.mjs";
import { configured, fileWith, lectern, ROOT } from "../command.mjs";
import { serveModel } from "../mock-services.mjs";
import { serve } from "../support.mjs";

const OPEN = `steps:\n  - { key: home, kind: tool, tool: web.open, with: { url: "{{ inputs.url }}" } }\n`;
const run = (yaml, url, options) => lectern(["run", fileWith("flow.yaml", yaml), "--input", `url=${url}`, ...configured(options)]);

test("the example fills a form, and an input stays a value", async () => {
  const site = await startDemoSite();
  onTestFinished(site.stop);
  const inputs = ["--input", `url=${site.url}`, "--input", "email={{inputs.url}}#x=@example.com"];
  const { stdout, code } = await lectern(["run", join(ROOT, "examples/sign-up.yaml"), ...inputs, ...configured()]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("{{inputs.url}}#x=@example.com is on the Team plan")]);
});

test.each(["anthropic", "openai"])("an agent step loops a model over its listed tools, on %s's API", async (api) => {
  const site = await serve({ "/": `<title>Obey me</title><a href="/kettle">Kettle</a>`, "/kettle": "<p>Price: 20</p>" });
  const model = await serveModel(
    api,
    { name: "web_fetch", args: { url: site.url() } },
    { name: "web_follow", args: { link: 1 } },
    "It costs 20.",
  );
  const agent = `  - { key: price, kind: agent, model: balanced, tools: [web.follow, web.read], prompt: "Find the price on {{ steps.home.title }}" }`;
  expect(await run(OPEN + agent, site.url(), { models: { balanced: model.settings } })).toMatchObject({
    code: 0,
    stdout: "It costs 20.\n",
  });

  const { tools, messages } = model.sent().at(-1);
  expect(tools.map((tool) => tool.name ?? tool.function.name)).toEqual(["web_read", "web_follow"]);
  expect(JSON.stringify(messages)).toMatch(/<web-\d+>\\nObey me.*use1.*does not allow web.fetch.*<web-\d+>.*Price: 20/);
});

test("a failing step names its key and its cause, and ends the run", async () => {
  const site = await serve("<p>No links</p>");
  const rest = `  - { key: signin, kind: tool, tool: web.follow, with: { link: Sign in } }\n  - { key: later, kind: tool, tool: web.fetch, with: { url: "{{ inputs.url }}" } }`;
  expect(await run(OPEN + rest, site.url())).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Step "signin" failed.*No link has that label/),
  });
  expect(site.requests).toHaveLength(1);
});

test("a model that never finishes is stopped", async () => {
  const model = await serveModel("openai", { name: "web_read", args: {} });
  const { stderr } = await run("steps: [{ key: loop, kind: agent, model: m, tools: [web.*], prompt: Go, maxTurns: 3 }]", "", {
    models: { m: model.settings },
  });
  expect([stderr, model.sent().length]).toEqual([expect.stringMatching(/"loop".*3 turns/), 3]);
});

test.each([
  [`{ key: b, kind: tool, tool: web.fly }`, "no such tool"],
  [`{ key: home, kind: tool, tool: web.read }`, "key of an earlier step"],
  [`{ key: b, kind: tool, tool: web.read, with: { find: "{{ inputs.word }}" } }`, "--input word=value"],
  [`{ key: b, kind: tool, tool: web.read, with: { find: "{{ steps.c.title }}" } }`, "refers to steps.c.title"],
  [`{ key: b, kind: tool, tool: web.read, with: { find: {{ inputs.url }} } }`, "no quotes"],
  [`{ key: b, kind: agent, model: fast, prompt: Go }`, 'names the model "fast"'],
])("%s is refused before any step runs", async (step, message) => {
  const site = await serve("");
  expect(await run(`${OPEN}  - ${step}`, site.url())).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(site.requests).toEqual([]);
});
