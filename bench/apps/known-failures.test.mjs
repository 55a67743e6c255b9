import { expect, test } from "vitest";
import { isExpected, updatedFailures } from "./known-failures.mjs";

test("the list holds in both directions", () => {
  const outcomes = [{ name: "listed", failure: "no" }, { name: "listed" }, { name: "other", failure: "no" }, { name: "other" }];
  expect(outcomes.map((outcome) => isExpected(["listed"], outcome))).toEqual([true, false, false, true]);
});

test("an update keeps what did not run, and drops what passes or is gone", () => {
  const outcomes = [{ name: "mended" }, { name: "broken", failure: "no" }];
  expect(updatedFailures(["gone", "mended", "not run"], outcomes, ["gone"])).toEqual(["broken", "not run"]);
});
