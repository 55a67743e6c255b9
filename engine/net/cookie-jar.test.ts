import { expect, onTestFinished, test, vi } from "vitest";
import { CookieJar } from "./cookie-jar.ts";

const SHOP = new URL("https://www.shop.example.com/");
const TYPED = { destination: "document", method: "GET", origin: null, topUrl: SHOP.href };
const ELSEWHERE = { origin: "https://other.org", topUrl: "https://other.org/" };

function jarWith(...cookies) {
  const jar = new CookieJar();
  for (const cookie of cookies) jar.receive(SHOP, TYPED, cookie);
  return jar;
}

test.each([
  ["a typed address", {}, "strict=1; lax=1; none=1; unset=1"],
  ["a sibling subdomain's fetch", { destination: "", origin: "https://api.example.com" }, "strict=1; lax=1; none=1; unset=1"],
  ["another site's link", ELSEWHERE, "lax=1; none=1; unset=1"],
  ["another site's POST", { ...ELSEWHERE, method: "POST" }, "none=1; unset=1"],
  ["another site's fetch", { ...ELSEWHERE, destination: "" }, "none=1"],
  ["its own frame on another site", { destination: "", origin: SHOP.origin, topUrl: ELSEWHERE.topUrl }, "none=1"],
])("SameSite, for %s", (_, request, expected) => {
  const jar = jarWith("strict=1; SameSite=Strict", "lax=1; SameSite=Lax", "none=1; SameSite=None; Secure", "unset=1");
  expect(jar.headerFor(SHOP, { ...TYPED, ...request })).toBe(expected);
});

test("a script neither reads nor replaces an HttpOnly cookie", () => {
  const jar = jarWith("id=7; HttpOnly");
  for (const text of ["id=8", "own=1; HttpOnly", "town=Zürich"]) jar.writeByScript(SHOP.href, SHOP.href, text);
  expect(jar.readByScript(SHOP.href, SHOP.href)).toBe("town=Zürich");
  expect(jar.headerFor(SHOP, TYPED)).toMatch(/^id=7; town=/);
});

test("cookies for a public suffix, for another site, or of too great a size are dropped", () => {
  expect(jarWith("a=1; Domain=com", "b=1; Domain=other.org", `c=${"x".repeat(5000)}`, "__Host-d=1", "e=1; SameSite=None").all()).toEqual(
    [],
  );
});

test("a loopback server may name itself as the domain", () => {
  const jar = new CookieJar();
  const url = new URL("http://127.0.0.1:3000/");
  jar.receive(url, TYPED, "a=1; Domain=127.0.0.1; Secure");
  expect(jar.headerFor(url, TYPED)).toBe("a=1");
});

test("Max-Age counts from when the cookie was set, however often it is used", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const jar = jarWith("a=1; Max-Age=10");
  const after = (seconds) => (vi.advanceTimersByTime(seconds * 1000), jar.headerFor(SHOP, TYPED));
  expect([after(6), after(6)]).toEqual(["a=1", ""]);
});

test("a jar is bounded in bytes, and drops its oldest domains first", () => {
  const jar = new CookieJar();
  for (let site = 0; site < 30; site++) {
    for (let index = 0; index < 180; index++) jar.receive(new URL(`https://shop${site}.example/`), TYPED, `c${index}=${"x".repeat(4000)}`);
  }
  const domains = new Set(jar.all().map(({ domain }) => domain));
  expect([domains.size, domains.has("shop0.example"), domains.has("shop29.example")]).toEqual([21, false, true]);
});

test("a domain keeps its newest 180 cookies", () => {
  const names = jarWith(...Array.from({ length: 200 }, (_, index) => `c${index}=1`))
    .all()
    .map(({ name }) => name);
  expect([names.length, names[0]]).toEqual([180, "c20"]);
});
