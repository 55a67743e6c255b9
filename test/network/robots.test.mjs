import { expect, test } from "vitest";
import { codeOf, redirect, serve, sharedWeb, startWeb } from "../support.mjs";

const RULES = "\ufeffUser-agent: *\r\nDisallow: /\r\n\r\nUser-agent: lectern\r\nDisallow: /staff\r\nAllow: /staff/list$\r\n";

test("with robots, a disallowed page is refused however it is reached, and the rules are fetched once", async () => {
  const site = await serve({ "/robots.txt": RULES, "/hop": redirect("/staff/pay"), "/": `<a href="/staff">Staff</a>`, "*": "Open" });
  const web = startWeb({ robots: true });
  const codes = [];
  for (const path of ["/news", "/staff/list", "/staff/pay", "/hop"])
    codes.push(codeOf(await web.call("web.fetch", { url: site.url(path) })));
  await web.call("web.open", { url: site.url() });
  codes.push(codeOf(await web.call("web.follow", { link: 1 })));
  expect(codes).toEqual(["ok", "ok", "host_not_allowed", "host_not_allowed", "host_not_allowed"]);
  expect(["/robots.txt", "/staff/pay", "/staff"].map((path) => site.saw(path).length)).toEqual([1, 0, 0]);
});

test.each([
  [404, "ok"],
  [503, "network"],
])("a robots.txt that answers %i gives %s", async (status, code) => {
  const site = await serve({ "/robots.txt": { status, body: RULES }, "*": "Open" });
  expect(codeOf(await startWeb({ robots: true }).call("web.fetch", { url: site.url("/staff") }))).toBe(code);
});

test("by default it is not asked for", async () => {
  const site = await serve({ "/robots.txt": RULES, "*": "Open" });
  await sharedWeb().call("web.fetch", { url: site.url("/staff") });
  expect(site.requests.map(({ path }) => path)).toEqual(["/staff"]);
});
