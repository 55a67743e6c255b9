import { expect, test } from "vitest";
import { missingFrom } from "./expectation.mjs";

test("a phrase is found across escapes and line ends, and no other is", () => {
  expect(missingFrom("Total: 3 \\* 4\n  items", ["3 * 4 items", "5 items"])).toEqual(["5 items"]);
});
