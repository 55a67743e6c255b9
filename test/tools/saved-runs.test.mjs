// A run becomes a workflow.
import { expect, onTestFinished, test } from "vitest";
import { startDemoSite } from "../../fixtures/demo/site.mjs";
import { configured, fileWith, lectern } from "../command.mjs";
import { openPage, openSession, sharedWeb } from "../support.mjs";

const replay = (yaml, inputs = [], options = {}) =>
  lectern(["run", fileWith("flow.yaml", yaml), ...inputs.flatMap((pair) => ["--input", pair]), ...configured(options)]);

test("an errand on the demo site is replayed with other inputs", async () => {
  const site = await startDemoSite();
  onTestFinished(site.stop);
  const page = await openSession(sharedWeb(), site.url);
  await page.read({ view: "full" });
  await page.follow(99);
  await page.fill({ f1: "ada@example.com", f2: "Team", f3: true }, "f4");
  await page.call("web.close");
  const yaml = await page.web.workflow();
  expect(yaml).toMatch(/email: ada@example.com[^]*field: Email[^]*submit: Create account/);
  expect((await replay(yaml, ["email=noor@example.com", "plan=Enterprise"])).stdout).toContain(
    "noor@example.com is on the Enterprise plan",
  );
});

test("secrets are saved by name, and a password that was typed is not saved", async () => {
  const secrets = { pin: { value: "tulip-7741", hosts: ["127.0.0.1"] } };
  const form = `<form method="post" action="/in"><input name="a" aria-label="Pin"><input name="b" type="password" aria-label="Password"><button>Go</button></form>`;
  const page = await openPage({ "/": form, "/in": "<p>In</p>" }, { secrets });
  await page.fill({ f1: { secret: "pin" }, f2: "hunter-two" }, "f3");
  const yaml = await page.web.workflow();
  expect(yaml).not.toMatch(/tulip|hunter/);
  expect(await replay(yaml, [], { secrets })).toMatchObject({ code: 2, stderr: expect.stringContaining("--input password=") });
  await replay(yaml, ["password=other"], { secrets });
  expect(page.site.saw("/in").at(-1).body).toBe("a=tulip-7741&b=other");
});

test("a replay presses the control of the same row or none", async () => {
  const list = (...names) =>
    `<ul>${names.map((name) => `<li>${name} <button onclick="fetch('/open?${name}')">Open</button>`).join("")}</ul>`;
  const page = await openPage({ "/": list("Oban", "Uig"), "/open": "" });
  await page.press("f2");
  const yaml = await page.web.workflow();
  page.site.routes["/"] = list("Uig", "Mull", "Oban");
  expect((await replay(yaml)).code).toBe(0);
  page.site.routes["/"] = list("Oban");
  expect(await replay(yaml)).toMatchObject({ code: 1, stderr: expect.stringMatching(/fill-2.*No field has that label/) });
  expect(page.site.saw("/open").map(({ query }) => query)).toEqual(["Uig", "Uig"]);
});

test.each([
  ["digits", `<a href="/a">2</a> <a href="/b">1</a>`, 2, "/b"],
  ["twins", `<p><a href="/a">More</a><p><a href="/b">More</a>`, 2, "/b"],
  ["a reference", `<a href="/a">{{ inputs.url }}</a>`, 1, "/a"],
])("a label of %s leads to the same link", async (_, html, link, path) => {
  const page = await openPage({ "/": html, "*": ({ path: at }) => `<p>At ${at}</p>` });
  await page.follow(link);
  expect((await replay(await page.web.workflow())).stdout).toBe(`At ${path}\n`);
});

test("a card's numbers are not saved, and its holder's name is", async () => {
  const page = await openPage(
    `<input aria-label="Holder" autocomplete="cc-name"><input aria-label="Kortnummer" autocomplete="cc-number"><input aria-label="CVC">`,
  );
  await page.fill({ f1: "Ada Lovelace", f2: "4242424242424242", f3: "737" });
  const yaml = await page.web.workflow();
  expect(yaml).toContain("Ada Lovelace");
  expect(yaml).not.toMatch(/4242424242424242|cvc: "?737/);
});
