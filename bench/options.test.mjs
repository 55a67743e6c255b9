import { expect, test } from "vitest";
import { parseOptions } from "./options.mjs";

test("engines keep their own order", () => {
  expect(parseOptions(["--engines", "jsdom, lectern"])).toMatchObject({ engines: ["lectern", "jsdom"], runs: 3, skip: [] });
});

test.each([
  [["--engines", "firefox"], /no "firefox"\. Choose from lectern/],
  [["--runs", "0"], /whole number/],
  [["--fast"], /--fast/],
])("%j is refused", (args, message) => {
  expect(() => parseOptions(args)).toThrow(message);
});
