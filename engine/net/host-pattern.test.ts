import { expect, test } from "vitest";
import { HostList, HostPattern } from "./host-pattern.ts";

test.each([
  ["shop.example", "https://SHOP.example./", true],
  ["shop.example", "https://www.shop.example/", false],
  ["*.shop.example", "https://a.b.shop.example/", true],
  ["*.shop.example", "https://shop.example/", false],
  [".shop.example", "https://shop.example/", true],
  [".shop.example", "https://workshop.example/", false],
  ["Bücher.example", "https://xn--bcher-kva.example/", true],
  ["shop.example:443", "https://shop.example/", true],
  ["shop.example:443", "http://shop.example/", false],
  ["10.0.0.0/8", "http://0xa.1/", true],
  ["10.0.0.0/8", "http://[::ffff:10.0.0.1]/", true],
  ["10.0.0.0/8", "http://10.0.0.1.example/", false],
  ["::1", "http://[0::1]:8080/", true],
  ["[::1]:81", "http://[::1]:8080/", false],
])("%s against %s is %s", (pattern, url, expected) => {
  expect(new HostList([pattern]).includes(new URL(url))).toBe(expected);
});

test.each(["", "*", "https://shop.example", "shop.example/cart", "a b", "a.*.example", "10.0.0.0/40"])("%j is no pattern", (text) => {
  expect(HostPattern.isValid(text)).toBe(false);
});
