// allowHosts. Both names here are this machine, and both are opened by allowPrivate.
import { expect, test } from "vitest";
import { codeOf, redirect, serve, startWeb } from "../support.mjs";

/** Opens a page on the allowed host that leads to the other one. */
async function leadAway(page) {
  const other = await serve({ "*": "" });
  const site = await serve({ "/": page(other.url("/x.css", "localhost")) });
  const answer = await startWeb({ allowHosts: ["127.0.0.1"] }).call("web.open", { url: site.url() });
  expect([site.saw("/").length > 0, other.connections]).toEqual([true, 0]);
  return answer;
}

test("an empty list refuses everything", async () => {
  const site = await serve("<p>Hello</p>");
  const answer = await startWeb({ allowHosts: [] }).call("web.open", { url: site.url("/", "localhost") });
  expect(codeOf(answer)).toBe("host_not_allowed");
  expect(site.connections).toBe(0);
});

test("the list binds a redirect", async () => {
  expect(codeOf(await leadAway(redirect))).toBe("host_not_allowed");
});

test("the list binds a stylesheet", async () => {
  const answer = await leadAway((url) => `<link rel="stylesheet" href="${url}"><p>Hello</p>`);
  expect(answer).toShow("Hello");
  expect(answer.notes.length).toBeGreaterThan(0);
});
