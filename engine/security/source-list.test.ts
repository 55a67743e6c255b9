import { expect, test } from "vitest";
import { admitRedirect, originList } from "./request-policy.ts";
import { SourceList } from "./source-list.ts";

test.each([
  ["'self'", "http://shop.test", "https://shop.test/", true],
  ["'self'", "https://shop.test", "http://shop.test/", false],
  ["'self'", "https://shop.test", "wss://shop.test/", true],
  ["'self'", "https://shop.test", "https://shop.test:8443/", false],
  ["'self'", "https://shop.test", "blob:https://shop.test/1", false],
  ["*.cdn.test", "https://shop.test", "https://a.b.cdn.test/", true],
  ["*.cdn.test", "https://shop.test", "https://cdn.test/", false],
  ["*.cdn.test", "https://shop.test", "https://evilcdn.test/", false],
  ["CDN.test", "https://shop.test", "https://cdn.test/", true],
  ["cdn.test", "https://shop.test", "http://cdn.test/", false],
  ["http://cdn.test:80", "https://shop.test", "https://cdn.test/", true],
  ["https://cdn.test:443", "https://shop.test", "https://cdn.test/", true],
  ["https://*:*", "https://shop.test", "https://cdn.test:1/", true],
  ["http:", "https://shop.test", "https://cdn.test/", true],
  ["https:", "https://shop.test", "wss://cdn.test/", false],
  ["*", "https://shop.test", "wss://cdn.test/", true],
  ["* 'none'", "https://shop.test", "blob:https://shop.test/1", false],
  ["blob:", "https://shop.test", "blob:https://shop.test/1", true],
  ["", "https://shop.test", "https://shop.test/", false],
])("%j, from %s, allows %s: %s, and so does the gateway", (sources, self, address, isAllowed) => {
  const list = new SourceList(sources.split(" "), new URL(self));
  expect(list.allowsUrl(new URL(address))).toBe(isAllowed);
  const policy = { allowedOrigins: [originList(list.patterns)], upgrades: false, needsSecure: false };
  const follow = () => admitRedirect(policy, new URL(address), { destination: "", body: null });
  if (isAllowed) expect(follow().href).toBe(address);
  else expect(follow).toThrow("Content-Security-Policy");
});

test.each([
  ["cdn.test/a/", "/a/b.js?c", true],
  ["cdn.test/a", "/a/b.js", false],
  ["cdn.test/a%20b.js?v=1", "/a b.js", true],
  ["cdn.test/a/", "/a/../b.js", false],
])("%s allows the path %s: %s", (source, path, isAllowed) => {
  expect(new SourceList([source], new URL("https://shop.test")).allowsUrl(new URL(`https://cdn.test${path}`))).toBe(isAllowed);
});
