// Text that does not run across the page: Chinese or Japanese in columns, and a table's headings that are turned on end.
import { groupBy } from "../../../base/groups.ts";
import type { Glyph } from "./drawing.ts";
import { linesOf, type Piece } from "./lines.ts";
import { UNSPACED } from "./wording.ts";

const MAX_HEADING_LENGTH = 60;
const MAX_HEADINGS = 60;
/** In ems, from the foot of a turned heading to the baseline of the first row. */
const MAX_ROW_GAP = 3;
/** In ems, from a heading to the words of its cell. */
const MAX_SIDEWAYS = 2;
/** Of a row's cells. A chart has a turned name for each axis, and more labels along its foot. */
const LEAST_HEADED = 0.6;

/** The commonest first. */
export function byDirection(glyphs: Glyph[]): Glyph[][] {
  turnColumns(glyphs);
  return [...groupBy(glyphs, ({ angle }) => angle).values()].sort((a, b) => b.length - a.length);
}

const follows = (one: Glyph | undefined, next: Glyph | undefined, across: number, down: number): boolean =>
  one !== undefined &&
  next !== undefined &&
  Math.hypot(next.x - one.x - across * one.width, next.y - one.y - down * one.size) < one.size / 5;

/** Browsers and word processors draw a column as upright glyphs, one under another. A few of those are only a narrow cell's lines. */
function turnColumns(glyphs: Glyph[]): void {
  const isUpright = (glyph: Glyph): boolean => glyph.angle === 0 && UNSPACED.test(glyph.text);
  if (glyphs.filter((glyph, at) => isUpright(glyph) && follows(glyph, glyphs[at + 1], 0, 1)).length <= glyphs.length / 2) return;
  const isInRow = (glyph: Glyph, at: number): boolean => follows(glyphs[at - 1], glyph, 1, 0) || follows(glyph, glyphs[at + 1], 1, 0);
  for (const glyph of glyphs.filter((each, at) => each.angle === 0 && !isInRow(each, at))) {
    Object.assign(glyph, { angle: 90, x: glyph.middleX, y: glyph.middleY - glyph.size / 2, width: glyph.size });
  }
}

/**
 * `turned` are pieces at a right angle to the `upright` ones, each kind in its own upright frame. `turn` is 90 if they run down, and
 * 270 if up. If they stand over most cells of one row, this gives them as a line of upright pieces, one for each of those cells.
 */
export function asHeadings(turned: Piece[], turn: number, upright: Piece[]): Piece[] | null {
  if (turned.length > MAX_HEADINGS || turned.some(({ text }) => text.length > MAX_HEADING_LENGTH)) return null;
  const boxOf = ({ left, right, y, size }: Piece) =>
    turn === 90 ? { x: size / 3 - y, top: left, foot: right } : { x: y - size / 3, top: -right, foot: -left };
  const boxes = turned.map(boxOf);
  const [top, foot] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.foot))];
  const cells = linesOf(upright.filter(({ y, size }) => y > foot + 1 && y < foot + size * MAX_ROW_GAP))[0]?.pieces ?? [];
  const cellUnder = (piece: Piece): Piece | undefined => {
    const distanceTo = ({ left, right }: Piece): number => Math.max(left - boxOf(piece).x, boxOf(piece).x - right);
    const near = cells.filter((cell) => distanceTo(cell) < cell.size * MAX_SIDEWAYS);
    return near.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0];
  };
  const headings = groupBy(
    turned.toSorted((a, b) => a.y - b.y),
    cellUnder,
  );
  if (headings.has(undefined) || headings.size < Math.max(2, cells.length * LEAST_HEADED)) return null;
  const beside = upright.filter(({ y }) => y > top && y <= foot + 1);
  const y = beside.length > 0 ? Math.max(...beside.map((piece) => piece.y)) : foot;
  return Array.from(headings, ([cell, lines]) => {
    const [text, html] = [lines.map((line) => line.text).join(" "), lines.map((line) => line.html).join(" ")];
    return { ...lines[0], text, html, left: cell!.left, right: cell!.right, y };
  });
}
