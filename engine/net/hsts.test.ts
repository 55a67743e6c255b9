import { expect, onTestFinished, test, vi } from "vitest";
import { StrictHosts } from "./hsts.ts";

function taught(...lessons) {
  const hosts = new StrictHosts();
  for (const [address, ...values] of lessons)
    hosts.learn(
      new URL(address),
      values.map((value) => ["strict-transport-security", value]),
    );
  return hosts;
}

test.each([
  ["max-age=60", "http://shop.example/a?b#c", "https://shop.example/a?b#c"],
  ['MAX-AGE = "60"; preload;', "http://shop.example.:80/", "https://shop.example./"],
  ["max-age=60", "http://shop.example:8080/", "https://shop.example:8080/"],
  ["max-age=60; includeSubDomains", "http://a.b.shop.example/", "https://a.b.shop.example/"],
])("%s turns %s into %s", (value, address, upgraded) => {
  expect(taught(["https://shop.example:8443/", value]).upgrade(address)).toBe(upgraded);
});

test.each([
  ["a subdomain that is not included", "http://a.shop.example/", ["https://shop.example/", "max-age=60"]],
  ["a name that only ends alike", "http://myshop.example/", ["https://shop.example/", "max-age=60; includeSubDomains"]],
  ["a header sent over http", "http://shop.example/", ["http://shop.example/", "max-age=60"]],
  ["an IP address", "http://8.8.4.4/", ["https://8.8.4.4/", "max-age=60"]],
  ["a repeated directive", "http://shop.example/", ["https://shop.example/", "max-age=60; max-age=60"]],
  ["a second header", "http://shop.example/", ["https://shop.example/", "max-age=soon", "max-age=60"]],
  ["max-age=0", "http://shop.example/", ["https://shop.example/", "max-age=60"], ["https://shop.example/", "max-age=0"]],
])("nothing is upgraded for %s", (_, address, ...lessons) => {
  expect(taught(...lessons).upgrade(address)).toBe(address);
});

test("a host is forgotten after its time, or after a thousand others", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const hosts = taught(...Array.from({ length: 1001 }, (_, index) => [`https://h${index}.example/`, "max-age=60"]));
  expect([0, 1].map((index) => hosts.upgrade(`http://h${index}.example/`))).toEqual(["http://h0.example/", "https://h1.example/"]);
  vi.advanceTimersByTime(60_000);
  expect(hosts.upgrade("http://h1.example/")).toBe("http://h1.example/");
});
