import fc from "fast-check";
import { expect, test } from "vitest";
import { signDrawnBy } from "./recognition.ts";
import { strokesOf } from "./strokes.ts";

const signOf = (markup: string): string => signDrawnBy(strokesOf(markup));
const RING = "circle 20 20 19 19";

test.each([
  ["check", "path M3 21l11 11L37 8"],
  ["check", "polygon 0 21 3 18 14 29 37 5 40 8 14 35"],
  ["check", `${RING}\npath M11 21l6 6 12-13`],
  ["x", "line 5 5 35 35\nline 35 5 5 35"],
  ["x", "path M35 5 5 35\npath m5 5 30 30"],
  ["plus", "path M18 2h4v16h16v4H22v16h-4V22H2v-4h16z"],
  ["minus", "rect 2 18 36 4"],
  ["chevron down", "polyline 4 12 20 28 36 12"],
  ["chevron left", "polyline 28 4 12 20 28 36"],
  ["caret up", "polygon 4 28 20 12 36 28"],
  ["arrow up", "path M20 37V3M6 17 20 3l14 14"],
  ["arrow down right", "path M6 6l28 28M10 34h24V10"],
  ["trending down", "path M1 9l13 13 8-8 17 16M28 30h11V18"],
  ["menu", "path M2 8h36M2 20h36M2 32h36"],
  ["more", "circle 20 6 3 3\ncircle 20 20 3 3\ncircle 20 34 3 3"],
  ["search", "circle 17 17 15 15\nline 28 28 39 39"],
  ["trash", "path M3 9h34M7 9l1 27 3 3h18l3-3 1-27M14 9l1-8h10l1 8"],
])("%s is known by its outline", (name, markup) => expect(signOf(markup)).toBe(name));

test.each([
  ["a ring", RING],
  ["a window with a cross bar", "rect 0 0 40 40\npath M20 0v40M0 20h40"],
  ["a box with a line near its top", "rect 0 0 40 40\npath M10 6h20"],
  ["the sign for division", "path M2 20h36\ncircle 20 5 3 3\ncircle 20 35 3 3"],
  ["a house", "path M4 18 20 3l16 15v19H4z"],
  ["a spot", "path M5 5h0"],
  ["nothing", "path broken"],
])("%s is no sign", (_, markup) => expect(signOf(markup)).toBe(""));

test("a sign is the same at any size and place", () => {
  const number = fc.integer({ min: -900, max: 900 });
  const isTick = (x: number, y: number, size: number) => signOf(`path M${x} ${y}l${size} ${size} ${size * 2} ${-size * 2}`) === "check";
  fc.assert(fc.property(number, number, fc.integer({ min: 1, max: 500 }), isTick), { seed: 1 });
});

test("any path data has an outcome", () => {
  const piece = fc.oneof(fc.constantFrom(..."MmLlHhVvCcSsQqTtAaZz"), fc.constantFrom("0", "1", "-7.5", "1e999", "1e-999", "40"));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60 }), (pieces) => typeof signOf(`path M0 0 ${pieces.join(" ")}`) === "string"),
    { seed: 1 },
  );
});
