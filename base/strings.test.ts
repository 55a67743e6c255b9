import fc from "fast-check";
import { expect, test } from "vitest";
import { detached, interned } from "./strings.ts";

test("interning and detaching change no string", () => {
  const text = fc.oneof(fc.string({ unit: "binary", maxLength: 80, size: "max" }), fc.constantFrom("__proto__", "0", "007", "-0", ""));
  fc.assert(
    fc.property(text, (given) => void expect([interned(given), interned(given), detached(given)]).toEqual([given, given, given])),
    { numRuns: 3000 },
  );
});
