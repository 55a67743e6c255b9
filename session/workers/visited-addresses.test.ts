import { expect, test } from "vitest";
import { VisitedAddresses } from "./visited-addresses.ts";

function lostAfter(...urls) {
  const trail = new VisitedAddresses();
  for (const url of urls) trail.shown(url, false);
  trail.workerLost();
  return trail;
}

test("after a restored page, the way back is opened by address, step by step", () => {
  const trail = lostAfter("a", "b", "c");
  trail.shown("c", false);
  expect(trail.lostPrevious).toBe("b");
  trail.shown("b", true);
  expect(trail.lostPrevious).toBe("a");
  trail.shown("a", true);
  expect(trail.lostPrevious).toBeUndefined();
});

test("the new worker goes back by itself as far as it has been", () => {
  const trail = lostAfter("a");
  for (const url of ["b", "c"]) trail.shown(url, false);
  expect(trail.lostPrevious).toBeUndefined();
  trail.shown("b", true);
  expect(trail.lostPrevious).toBe("a");
});
