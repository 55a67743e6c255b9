// The signs that icon sets all draw in much the same way. Each is a few lines in a square of 100, which is stretched to fit.
import { numbersIn } from "../../base/geometry/path-data.ts";
import type { Stroke } from "./strokes.ts";

export interface Sign {
  name: string;
  /** The least and the most of its width over its height. */
  aspect: [number, number];
  lines: Stroke[];
  /** Lines that only some sets draw. */
  extras: Stroke[];
  /** It is a few bare lines, which may be drawn thick, or in a ring or a square. */
  isPlain: boolean;
}

const DIRECTIONS = ["up", "right", "down", "left"];
const CORNERS = ["up right", "down right", "down left", "up left"];

function linesOf(text: string): Stroke[] {
  return text.split(";").flatMap((line) => {
    const numbers = numbersIn(line).map((number) => number / 100);
    return line ? [numbers.flatMap((x, at) => (at % 2 === 0 ? { x, y: numbers[at + 1] } : []))] : [];
  });
}

const sign = (name: string, least: number, most: number, lines: string, extras = ""): Sign => ({
  name,
  aspect: [least, most],
  lines: linesOf(lines),
  extras: linesOf(extras),
  isPlain: /^(check|x|plus|minus|chevron|arrow)$/.test(name),
});

/** As it is given, and after each quarter of a turn. */
function turned(words: readonly string[], upright: Sign): Sign[] {
  let { aspect, lines } = upright;
  return words.map((word) => {
    const each = { ...upright, name: `${upright.name} ${word}`, aspect, lines };
    [aspect, lines] = [[1 / aspect[1], 1 / aspect[0]], lines.map((line) => line.map(({ x, y }) => ({ x: 1 - y, y: x })))];
    return each;
  });
}

const overturned = (name: string, upright: Sign): Sign => ({
  ...upright,
  name,
  lines: upright.lines.map((line) => line.map(({ x, y }) => ({ x, y: 1 - y }))),
});

const TRENDS = [
  sign("trending up", 1.3, 2.3, "0 100 33 37 57 82 100 0; 70 0 100 0 100 58"),
  sign("trending up", 1.3, 2.3, "0 100 35 39 57 78 74 38 100 20; 70 0 100 20 88 72"),
];

export const SIGNS: readonly Sign[] = [
  ...[32, 42].map((foot) => sign("check", 0.95, 1.75, `0 55 ${foot} 100 100 0`)),
  sign("x", 0.85, 1.18, "0 0 100 100; 0 100 100 0"),
  sign("plus", 0.85, 1.18, "0 50 100 50; 50 0 50 100"),
  sign("minus", 4.5, Infinity, "0 50 100 50"),
  ...turned(DIRECTIONS, sign("chevron", 1.4, 3, "0 100 50 0 100 100")),
  ...turned(DIRECTIONS, sign("caret", 1.5, 2.4, "0 100 50 0 100 100 0 100")),
  ...[22, 32, 42, 52].flatMap((wing) => turned(DIRECTIONS, sign("arrow", 0.35, 1.15, `50 100 50 0; 0 ${wing} 50 0 100 ${wing}`))),
  ...[0, 20, 40].flatMap((gap) => turned(CORNERS, sign("arrow", 0.85, 1.18, `0 100 100 0; ${gap} 0 100 0 100 ${100 - gap}`))),
  ...TRENDS.flatMap((rising) => [rising, overturned("trending down", rising)]),
  sign("menu", 1, 2.2, "0 0 100 0; 0 50 100 50; 0 100 100 100"),
  ...[76, 88].map((size) => {
    const ring = Array.from({ length: 13 }, (_, at) => [Math.cos, Math.sin].map((wave) => ((1 + wave((at * Math.PI) / 6)) * size) / 2));
    return sign("search", 0.9, 1.1, `${ring.flat().join(" ")}; ${size * 0.85} ${size * 0.85} 100 100`);
  }),
  sign("star", 0.95, 1.15, "50 0 65 32 100 38 75 63 81 100 50 83 19 100 25 63 0 38 35 32 50 0"),
  sign("heart", 1, 1.3, "50 100 12 58 0 32 8 9 27 0 50 15 73 0 92 9 100 32 88 58 50 100"),
  ...[18, 26].map((width) =>
    sign(
      "pencil",
      0.9,
      1.1,
      `0 100 2 ${100 - width} ${100 - width} 2 90 1 99 10 98 ${width} ${width} 98 0 100`,
      "62 16 84 38; 48 100 100 100",
    ),
  ),
  ...[5, 18].map((top) =>
    sign(
      "pencil",
      0.9,
      1.1,
      `25 ${top} 6 ${top + 2} 0 ${top + 10} 0 92 8 100 ${90 - top} 100 ${100 - top} 90 ${100 - top} 75; 35 50 84 0 100 16 50 65`,
      `35 50 24 76 50 65; 72 12 88 28; 25 ${top} 48 ${top}; ${100 - top} 75 ${100 - top} 52`,
    ),
  ),
  ...[12, 21].map((lid) =>
    sign(
      "trash",
      0.72,
      1,
      `0 ${lid} 100 ${lid}; 10 ${lid + 12} 14 92 24 100 76 100 86 92 90 ${lid + 12}; 38 0 62 0`,
      `30 ${lid} 36 0; 70 ${lid} 64 0; 38 42 39 78; 62 42 61 78; 10 ${lid} 10 35; 90 ${lid} 90 35`,
    ),
  ),
  sign("eye", 1.2, 1.75, "0 50 20 14 50 0 80 14 100 50 80 86 50 100 20 86 0 50; 33 50 38 32 50 25 62 32 67 50 62 68 50 75 38 68 33 50"),
];
