// A grid may be filled column by column, or give each item a place of its own, as a timetable does. Its source then tells nothing of
// which name an item stands under, or beside. It is a table if it has names along both its top and its side.
import { alongLinesOf } from "../page/direction.ts";
import type { Rectangle } from "../page/page-node.ts";
import { Branch, findBranch, hasOwnText, hasContent } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import {
  columnOf,
  LEAST_BODY_ROWS,
  LEAST_COLUMNS,
  type Line,
  MAX_CELL_LENGTH,
  MAX_COLUMNS,
  MAX_NAME_LENGTH,
  overlapAlong,
  tableInPlace,
} from "../tree/table-making.ts";

const LEAST_NAMES = LEAST_COLUMNS - 1 + LEAST_BODY_ROWS;
const MAX_ROWS = 300;
/** In pixels. */
const SLACK = 3;

interface Placed {
  item: Branch;
  box: Rectangle;
}

const isName = ({ textLength, controlCount }: Branch): boolean => textLength <= MAX_NAME_LENGTH && controlCount === 0;

/** For a branch that holds blocks, once its content is known. Gives the table that it has made there. */
export function makePlacedTable(grid: Branch): Branch | null {
  if (grid.children.length <= LEAST_NAMES || grid.node.style("display") !== "grid" || hasOwnText(grid)) return null;
  const items = grid.branches.filter((each) => hasContent(each) || each.children.length > 0);
  if (
    items.filter(isName).length < LEAST_NAMES ||
    items.some(({ textLength }) => textLength > MAX_CELL_LENGTH) ||
    !isOutOfOrder(grid, items)
  )
    return null;
  const lines = !findBranch(grid, isCell) && linesOf(items.map((item) => ({ item, box: alongLinesOf(grid.node, item.node.rectangle) })));
  return lines ? tableInPlace(grid, lines) : null;
}

function isOutOfOrder({ node }: Branch, items: Branch[]): boolean {
  if (node.style("grid-auto-flow").startsWith("column")) return node.style("grid-template-rows") !== "none";
  return items.filter((item) => !/^(auto|span)/.test(item.node.style("grid-row-start"))).length > items.length / 2;
}

function linesOf(all: Placed[]): Line[] | null {
  const [top, left] = (["y", "x"] as const).map((axis) => all.reduce((least, { box }) => Math.min(least, box[axis]), Infinity));
  const headers = all.filter(({ box }) => box.y <= top + SLACK).sort((a, b) => a.box.x - b.box.x);
  const names = all.filter(({ box }) => box.y > top + SLACK && box.x <= left + SLACK).sort((a, b) => a.box.y - b.box.y);
  if (names.length < LEAST_BODY_ROWS || names.length > MAX_ROWS || ![...headers, ...names].every(({ item }) => isName(item))) return null;
  const columns = [names[0], ...headers.filter(({ box }) => box.x > left + SLACK)].map(({ box }) => box);
  if (columns.length < LEAST_COLUMNS || columns.length > MAX_COLUMNS) return null;

  // A row reaches from its name down to the next, so what begins on a half hour is in its hour.
  const starts = [top, ...names.map(({ box }) => box.y)];
  const rowAt = (y: number): number => starts.findLastIndex((start) => start <= y);
  const lines = starts.map(() => columns.map((): Branch | null => null));
  const places = all.map(({ item, box }) => ({
    item,
    column: columnOf(box, columns),
    lastColumn: columns.findLastIndex((each) => overlapAlong("x", box, each)),
    row: rowAt(box.y + SLACK),
    lastRow: rowAt(box.y + box.height - SLACK),
  }));
  for (const { item, column, row } of places) {
    if (lines[row][column] !== null) return null;
    lines[row][column] = item;
  }
  for (const { item, column, lastColumn, row, lastRow } of places)
    for (const line of lines.slice(row, lastRow + 1)) for (let at = column; at <= lastColumn; at++) line[at] ??= continuationOf(item);
  return lines;
}

function continuationOf({ node }: Branch): Branch {
  const mark = new Branch(node, "", "", "inline", null);
  mark.append("(continued)");
  return mark;
}
