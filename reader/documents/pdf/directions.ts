// Text that does not run across the page: Chinese or Japanese in columns, and a table's headings that are turned on end.
import { groupBy } from "../../../base/groups.ts";
import type { Glyph } from "./drawing.ts";
import type { Piece } from "./lines.ts";
import { UNSPACED } from "./wording.ts";

const MAX_HEADING_LENGTH = 40;
const MAX_HEADINGS = 60;
/** In ems, from the foot of a turned heading to the baseline of the first row. */
const MAX_ROW_GAP = 3;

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
 * 270 if up. If each stands over a cell of one row, this gives them as a line of upright pieces, each as narrow as its column may be.
 */
export function asHeadings(turned: Piece[], turn: number, upright: Piece[]): Piece[] | null {
  if (turned.length < 2 || turned.length > MAX_HEADINGS || turned.some(({ text }) => text.length > MAX_HEADING_LENGTH)) return null;
  const boxes = turned.map(({ left, right, y, size }) =>
    turn === 90 ? { left: -y, right: size - y, top: left, foot: right } : { left: y - size, right: y, top: -right, foot: -left },
  );
  const [top, foot] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.foot))];
  const under = upright.filter(({ y, size }) => y > foot && y < foot + size * MAX_ROW_GAP);
  const standsOverCell = ({ left, right }: (typeof boxes)[0]): boolean =>
    under.some((cell) => cell.left < right + cell.size * 2 && cell.right > left - cell.size * 2);
  if (under.length < turned.length || boxes.some((box) => box.top > boxes[0].foot) || !boxes.every(standsOverCell)) return null;
  const beside = upright.filter(({ y }) => y > top && y <= foot + 1);
  const y = beside.length > 0 ? Math.max(...beside.map((piece) => piece.y)) : foot;
  return turned.map((piece, at) => ({ ...piece, left: boxes[at].left, right: boxes[at].right, y }));
}
