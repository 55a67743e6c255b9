// The squares of a board, a puzzle or a heat map have a letter or two each, and mean nothing without their places.
import { groundNameOf } from "../looks/paint.ts";
import { alongLinesOf } from "../page/direction.ts";
import type { Rectangle } from "../page/page-node.ts";
import { isSignal } from "../text/color-names.ts";
import { type Branch, findBranch, hasOwnText, isBranch, textOf } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import { LEAST_COLUMNS, MAX_COLUMNS, MAX_GAP, tableInPlace } from "../tree/table-making.ts";

const LEAST_ROWS = 3;
const MAX_SQUARE_LENGTH = 4;
const MAX_ASPECT = 1.5;

const isShort = (item: Branch | string): boolean =>
  isBranch(item) ? item.textLength <= MAX_SQUARE_LENGTH && item.controlCount <= 1 && item.linkCount === 0 : !item.trim();

const isRowOfSquares = (item: Branch | string): boolean =>
  isBranch(item)
    ? !item.control && item.tag !== "tr" && item.children.length >= LEAST_COLUMNS && item.children.every(isShort)
    : !item.trim();

/** Call once a branch's content and its controls are known. It makes a table there, with no header. */
export function makeBoard(holder: Branch): void {
  const { children, node, textLength, tag } = holder;
  if (children.length < LEAST_ROWS || (textLength === 0 && !holdsInput(holder)) || node.isInSvg || /^t(able|head|body|foot|r)$/.test(tag))
    return;
  const isFlat = children.length >= LEAST_ROWS * LEAST_COLUMNS && children.every(isShort);
  if (!isFlat && !children.every(isRowOfSquares)) return;
  const squares = isFlat ? holder.branches : holder.branches.flatMap(({ branches }) => branches);
  if (squares.length < LEAST_ROWS * LEAST_COLUMNS || hasOwnText(holder) || !needPlaces(squares) || findBranch(holder, isCell)) return;
  const count = node.document.isDrawnAsMeant ? columnCountOf(squares.map((each) => alongLinesOf(node, each.node.rectangle))) : 0;
  if (count === 0) return;
  const lines = Array.from({ length: squares.length / count }, (_, row) => squares.slice(row * count, (row + 1) * count));
  tableInPlace(holder, lines, 0).isBoard = true;
  markLetterColors(squares, count);
}

/** As in a game of words. A chequered board is only ornament, and a figure's colour goes by its size. */
function markLetterColors(squares: Branch[], count: number): void {
  const colors = squares.map(({ node }) => groundNameOf(node));
  if (colors.every((color, at) => color === colors[((at % count) + Math.floor(at / count)) % 2])) return;
  squares.forEach((square, at) => isSignal(colors[at]) && /^\p{L}$/u.test(textOf(square)) && (square.look = colors[at]));
}

const holdsInput = (box: Branch): boolean => box.fieldCount > 0 && findBranch(box, ({ control }) => control?.kind === "input") !== null;

/** The keys of a pad, or the days of a month, are all different. Tiles to press have their places for a remark. */
function needPlaces(squares: Branch[]): boolean {
  if (squares.every(({ control, textLength }) => control?.kind === "button" && textLength <= 1)) return false;
  const texts = squares.map((each) => textOf(each));
  const areCounted = texts.filter((text, at) => at > 0 && Number(text) === Number(texts[at - 1]) + 1).length * 2 > texts.length;
  return !areCounted && (new Set(texts).size < texts.length * 0.9 || texts.includes(""));
}

/** Zero unless they are squares of one size, in full rows. */
function columnCountOf(boxes: Rectangle[]): number {
  const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= MAX_GAP * 2;
  const [first] = boxes;
  const count = boxes.findIndex(({ y }) => !isNear(y, first.y));
  if (count < LEAST_COLUMNS || count > MAX_COLUMNS || boxes.length % count !== 0 || boxes.length < count * LEAST_ROWS) return 0;
  const isInPlace = ({ x, y, width }: Rectangle, at: number): boolean =>
    isNear(width, first.width) && isNear(x, boxes[at % count].x) && isNear(y, boxes[at - (at % count)].y);
  return first.width <= first.height * MAX_ASPECT && first.height <= first.width * MAX_ASPECT && boxes.every(isInPlace) ? count : 0;
}
