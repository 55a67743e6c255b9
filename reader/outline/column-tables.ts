// A comparison may be drawn column by column: one box of names, and beside it a box of values for each plan or product.
// In the order of the source no value would stand by its name. Only where the boxes look so is the page laid out, to find the rows.
import { type Branch, findBranch, hasOwnText, textOf, hasContent } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import {
  LEAST_BODY_ROWS,
  LEAST_COLUMNS,
  type Line,
  linesUp,
  MAX_COLUMNS,
  MAX_NAME_LENGTH,
  overlapAlong,
  tableInPlace,
} from "../tree/table-making.ts";

const MAX_VALUE_LENGTH = 30;
/** The names may have nothing beside the header, or beside a last row of buttons. */
const MAX_UNNAMED_ROWS = 2;
/** A figure, a sign, a verdict, or nothing but an icon. */
const VALUE = /^(\P{L}*$|\P{L}{0,3}\d|(yes|no|unlimited|included|none|n\/a)$)/iu;

/** For a branch that holds blocks, once its content is known. Gives the table that it has made there. */
export function makeColumnTable(holder: Branch): Branch | null {
  if (holder.children.length < LEAST_COLUMNS || holder.children.length > MAX_COLUMNS * 2) return null;
  const boxes = holder.branches.filter(({ textLength, controlCount }) => textLength + controlCount > 0);
  if (boxes.length < LEAST_COLUMNS || !boxes.every(({ holdsBlocks }) => holdsBlocks) || !linesUp(holder) || hasOwnText(holder)) return null;
  const columns = boxes.map((box) => cellsIn(box, 0));
  const lines = looksLikeComparison(columns) && !findBranch(holder, isCell) && linesOf(columns);
  return lines ? tableInPlace(holder, lines) : null;
}

/** A column's values may stand in a list of their own, under its header. */
function cellsIn(box: Branch, depth: number): Branch[] {
  const { branches } = box;
  if (box.control || hasOwnText(box) || branches.some(({ flow }) => flow !== "block")) return [box];
  if (depth === 0) return branches.length === 1 ? cellsIn(branches[0], 0) : branches.flatMap((each) => cellsIn(each, 1));
  return branches.length > LEAST_BODY_ROWS || box.tag === "ul" ? branches : [box];
}

function looksLikeComparison([names, ...columns]: Branch[][]): boolean {
  const count = columns[0].length;
  if (count <= LEAST_BODY_ROWS || names.length > count || names.length < Math.max(LEAST_BODY_ROWS, count - MAX_UNNAMED_ROWS)) return false;
  if (!columns.every((cells) => cells.length === count && cells[0].textLength > 0)) return false;
  const isValue = (cell: Branch): boolean => cell.textLength <= MAX_VALUE_LENGTH && cell.controlCount === 0 && VALUE.test(textOf(cell));
  const named = names.filter((cell, at) => cell.textLength > 0 || (at > 0 && at < names.length - 1));
  if (named.length < LEAST_BODY_ROWS || named.some((cell) => cell.textLength > MAX_NAME_LENGTH)) return false;
  const shareOfValues = (cells: Branch[]): number => cells.filter(isValue).length / cells.length;
  return shareOfValues(named) < 0.2 && shareOfValues(columns.flatMap((cells) => cells.slice(1))) >= 0.5;
}

/** Null unless each cell stands level with one of the first column of values, in their order. */
function linesOf(columns: Branch[][]): Line[] | null {
  const rows = columns[1].map(({ node }) => node.rectangle);
  const lines = rows.map(() => columns.map((): Branch | null => null));
  for (const [column, cells] of columns.entries()) {
    let row = 0;
    for (const cell of cells) {
      const { rectangle } = cell.node;
      if (rectangle.height === 0 && !hasContent(cell)) continue;
      while (row < rows.length && !overlapAlong("y", rectangle, rows[row])) row++;
      if (row === rows.length) return null;
      lines[row++][column] = cell;
    }
  }
  return lines;
}
