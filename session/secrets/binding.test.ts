import { expect, test } from "vitest";
import { bindingOf } from "./binding.ts";

test.each([
  ["shop.example", "https://shop.example/", "bound"],
  ["shop.example", "http://shop.example/", "unencrypted"],
  ["https://*.shop.example/", "http://a.shop.example/", "unencrypted"],
  ["http://shop.example:8080", "http://shop.example:8080/", "bound"],
  ["http://shop.example", "https://shop.example/", "bound"],
  ["10.0.0.0/8", "http://10.1.2.3/", "unencrypted"],
  ["localhost", "http://localhost:3000/", "bound"],
  ["shop.example", "https://shop.example.net/", "foreign"],
])("a secret for %s is, at %s, %s", (host, url, binding) => {
  expect(bindingOf({ value: "word", hosts: [host] }, new URL(url))).toBe(binding);
});
