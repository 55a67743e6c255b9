import { expect, test } from "vitest";
import { parseManifest } from "./manifest.mjs";

const parse = (text) => parseManifest(Buffer.from(text), "shop/site.json");
const open = { open: "/", expect: ["Shop"] };

test("a manifest may begin with a byte order mark", () => {
  expect(parse(`\uFEFF${JSON.stringify({ version: 1, steps: [open] })}`)).toEqual({ readable: false, steps: [open] });
});

test.each([
  [[], /first step/],
  [[{ open: "/" }], /expect/],
  [[{ ...open, open: "//shop.example/" }], /a path in the site/],
  [[{ ...open, follow: "Basket" }], /one of open, follow and press/],
  [[open, { ...open, fill: { Name: "Ada" } }], /press beside fill/],
])("the steps %j are refused", (steps, message) => {
  expect(() => parse(JSON.stringify({ version: 1, steps }))).toThrow(message);
});

test("broken JSON is reported with its file", () => {
  expect(() => parse("{")).toThrow("shop/site.json is not valid");
});
