import { expect, test } from "vitest";
import { geometricMean, median } from "./statistics.mjs";

test("the median sorts by value, and takes the middle of an even count", () => {
  expect(median([100, 9, 20])).toBe(20);
  expect(median([4, 1, 3, 2])).toBe(2.5);
});

test("in a geometric mean, twice as fast and twice as slow cancel", () => {
  expect(geometricMean([2, 0.5])).toBeCloseTo(1);
});
