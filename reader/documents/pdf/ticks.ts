// A printed form has its ticks and boxes as shapes, and so has a table of features. Each is given a glyph.
import { type Glyph, markAt, type Shape } from "./drawing.ts";
import type { Box } from "../common/box.ts";
import { contains, type Point } from "./geometry.ts";
import type { Subpath } from "./paths.ts";

/** In points. */
const [LEAST_SIZE, LEAST_BOX_SIZE, MOST_SIZE] = [3, 6, 22];
/** A page with more has a chart. */
export const MAX_SHAPES = 1000;
/** In ems, from a box to its words. */
const MAX_GAP = 2.5;

const sizeOf = ({ left, top, right, bottom }: Box): number => Math.max(right - left, bottom - top);
const middleOf = ({ left, top, right, bottom }: Box): Point => [(left + right) / 2, (top + bottom) / 2];
const areConcentric = (one: Box, other: Box): boolean =>
  middleOf(one).every((at, axis) => Math.abs(at - middleOf(other)[axis]) < sizeOf(one) / 8);

export function shapeOf({ box, corners, isRectangle, isCurved }: Subpath, isFilled: boolean): Shape | null {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  if (Math.min(width, height) < LEAST_SIZE || sizeOf(box) > MOST_SIZE) return null;
  const isSquare = Math.min(width, height) > sizeOf(box) * 0.85;
  if (corners.length === 2) return isSquare && !isCurved ? { box, kind: "stroke" } : null;
  if (isTick(corners.map(([x, y]) => [(x - box.left) / width, (y - box.top) / height]))) return { box, kind: "tick" };
  return isSquare && corners.length > 4 && (isRectangle || isCurved) ? { box, kind: "block", isHollow: isRectangle && !isFilled } : null;
}

/** A short arm down and a long one up, as a line or as its outline. The corners are shares of its box. */
function isTick(corners: Point[]): boolean {
  const most = (measure: (corner: Point) => number): Point => corners.reduce((best, each) => (measure(each) > measure(best) ? each : best));
  const [[footX], [, startY], [, endY]] = [most(([, y]) => y), most(([x]) => -x), most(([x]) => x)];
  const isOnArm = ([x, y]: Point): boolean =>
    Math.abs(y - (x < footX ? startY + ((1 - startY) * x) / footX : (1 - x) / (1 - footX))) < 0.45;
  const isLineOrOutline = corners.length === 3 || corners.length > 5;
  return isLineOrOutline && footX > 0.2 && footX < 0.46 && startY > 0.3 && startY < 0.75 && endY < 0.3 && corners.every(isOnArm);
}

/** Boxes are told only where one is ticked or they are hollow, and crosses only beside ticks: charts and legends have such shapes too. */
export function tickGlyphs(shapes: Shape[], glyphs: Glyph[]): Glyph[] {
  if (shapes.length >= MAX_SHAPES) return [];
  const ticks = shapes.filter(({ kind }) => kind === "tick");
  const strokes = shapes.filter(({ kind }) => kind === "stroke");
  const crosses = strokes.filter((one, at) => strokes[at + 1] && areConcentric(one.box, strokes[at + 1].box));
  const blocks = shapes.filter(({ kind }) => kind === "block");
  const isIn = (inner: Shape, { box }: Shape): boolean => contains(box, ...middleOf(inner.box)) && sizeOf(inner.box) < sizeOf(box) * 1.4;
  const isDotIn = (dot: Shape, { box }: Shape): boolean => areConcentric(box, dot.box) && sizeOf(dot.box) < sizeOf(box) * 0.7;
  // A border and its ground are drawn apart.
  const isOutermost = (one: Shape, at: number): boolean =>
    !blocks.some(({ box }, other) => areConcentric(box, one.box) && (sizeOf(box) - sizeOf(one.box) || at - other) > 0);
  const boxes = blocks.filter((block, at) => sizeOf(block.box) >= LEAST_BOX_SIZE && isOutermost(block, at));
  const hasMark = (box: Shape): boolean => [...ticks, ...crosses].some((mark) => isIn(mark, box));
  const chosen = new Set(boxes.filter((box) => hasMark(box) || blocks.some((dot) => isDotIn(dot, box))));
  const isLikeChosen = ({ box }: Shape): boolean => [...chosen].some((other) => Math.abs(sizeOf(other.box) - sizeOf(box)) < 1.5);
  const isHollow = ({ box }: Shape): boolean => blocks.every((each) => each.isHollow || !areConcentric(box, each.box));
  const empty = boxes.filter((box) => !chosen.has(box) && (isLikeChosen(box) || isHollow(box)) && isBesideWords(box.box, glyphs));
  const options = [...chosen].filter((box) => (empty.length > 0 || isHollow(box)) && isBesideWords(box.box, glyphs));
  const isLoose = (mark: Shape): boolean => !options.some((box) => isIn(mark, box));
  const signs: [string, Shape[]][] = [
    ["☒", options],
    ["☐", empty.length + options.length > 1 ? empty : []],
    ["✓", ticks.filter(isLoose)],
    ["✗", ticks.some(isLoose) ? crosses.filter(isLoose) : []],
  ];
  return signs.flatMap(([sign, some]) => some.map(({ box }) => markAt(sign, box)));
}

/** On the line of some words, and with none within it. */
function isBesideWords(box: Box, glyphs: Glyph[]): boolean {
  const near = glyphs.filter(({ text, middleX, middleY, size }) => {
    return middleY > box.top && middleY < box.bottom && contains(box, middleX, middleY, size * MAX_GAP) && text.trim() !== "";
  });
  return near.length > 0 && !near.some(({ middleX, middleY }) => contains(box, middleX, middleY));
}
