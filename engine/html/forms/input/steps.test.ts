import fc from "fast-check";
import { expect, test } from "vitest";
import { NUMBERS, TIMES } from "./scales.ts";
import { Steps } from "./steps.ts";

const stepsOf = (attributes, scale = NUMBERS, isSlider = false) => new Steps({ attr: (name) => attributes[name] ?? null }, scale, isSlider);

test("every price in cents is a step of 0.01", () => {
  const steps = stepsOf({ step: "0.01" });
  fc.assert(fc.property(fc.integer(), (cents) => !steps.flawsOf(Number(`${cents}e-2`)).stepMismatch));
  expect(steps.flawsOf(1.005).stepMismatch).toContain("1 and 1.01");
});

test("stepping adds in decimal, and stops at the last step below the maximum", () => {
  const steps = stepsOf({ step: "0.1", max: "0.45" });
  expect([steps.advance(0.2, 1, "up"), steps.advance(0.2, 9, "up"), steps.advance(0.25, 1, "down")]).toEqual([0.3, 0.4, 0.2]);
});

test("a value past the maximum is not stepped up", () => {
  expect(stepsOf({ max: "5" }).advance(9, 1, "up")).toBeNull();
});

test("a range of times may pass midnight", () => {
  const night = stepsOf({ min: "22:00", max: "06:00" }, TIMES);
  expect(night.flawsOf(TIMES.parse("23:30"))).toEqual({});
  expect(Object.keys(night.flawsOf(TIMES.parse("12:00")))).toEqual(["rangeUnderflow", "rangeOverflow"]);
});

test("a slider rests on the nearest step within its range", () => {
  const slider = stepsOf({ min: "0", max: "10", step: "4" }, NUMBERS, true);
  expect([-3, 2, 5, 10].map((value) => slider.nearestTo(value))).toEqual([0, 4, 4, 8]);
});
