import { expect, test } from "vitest";
import { countOf, percent, tally } from "./score.mjs";

test("a file that did not end counts for nothing", () => {
  expect(["ok", "error", "timeout", "crash"].map((status) => countOf({ status, passed: 3 }))).toEqual([3, 3, 0, 0]);
});

test("each file weighs the same, and gains nothing by passing more than Chromium", () => {
  expect(
    tally([
      { count: 500, chromium: 1000 },
      { count: 5, chromium: 2 },
    ]),
  ).toEqual({ share: 0.75, passed: 502, total: 1002 });
});

test("nearly all is not shown as all", () => {
  expect([0.9999, 1].map(percent)).toEqual(["99.9%", "100.0%"]);
});
