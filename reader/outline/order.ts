// Grids and windowed lists reuse their rows and keep them in any order. They are read in the order in which they are drawn.
import { parseInteger } from "../../base/strings.ts";
import { isRtl } from "../page/direction.ts";
import type { PageNode } from "../page/page-node.ts";
import { inlineStyleOf } from "../page/tree.ts";
import { addUpAll, Branch, hasOwnText, isBranch, type Item, wordedIn } from "../tree/branch.ts";
import { cellsOf, columnIndexOf, isColumnHeader, rowsOf } from "../tree/cells.ts";
import { leftOf, topOf } from "../visibility/values.ts";

/** A row stands in no more boxes than this. */
const MAX_PANES = 6;
/** Fewer are more likely a picture and its text, whose order in the source is the one to read. */
const LEAST_ITEMS = 3;

export const rowIndexOf = ({ node }: Branch): number | null => parseInteger(node.attr("aria-rowindex"));

/** For a table, or a branch with several children, once its content is known. */
export function putInOrder(branch: Branch): void {
  if (branch.tag === "table") orderGrid(branch);
  else if (branch.holdsBlocks) orderPlacedRows(branch);
  if (branch.tag !== "table" && branch.children.length >= LEAST_ITEMS) orderItems(branch);
}

/** A list that is turned over by its style, as a chat's often is, or that is sorted with `order`. */
function orderItems(list: Branch): void {
  const display = list.node.style("display");
  if (!display.endsWith("flex") && !display.endsWith("grid")) return;
  const items = list.branches;
  const direction = display.endsWith("flex") && items.length >= LEAST_ITEMS ? list.node.style("flex-direction") : "";
  // A row of fields is turned so that a sheet can light the stars before the chosen one, and each label still follows its field.
  const isTurned = direction === "column-reverse" || (direction === "row-reverse" && list.controlCount === 0);
  const isSorted = items.some(
    ({ node }) => node.mayMark && node.style("order") !== "0" && (items.length >= LEAST_ITEMS || isSortedByScript(node)),
  );
  if ((!isSorted && !isTurned) || hasOwnText(list)) return;
  items.sort((a, b) => Number(a.node.style("order")) - Number(b.node.style("order")));
  list.children = (isTurned ? items.reverse() : items).flatMap((item) => [item, " "]);
}

const isSortedByScript = (node: PageNode): boolean => /(^|[;\s])order\s*:/.test(inlineStyleOf(node));

/** A table's first head is drawn first and its first foot last, wherever they stand. Before HTML 5 the foot had to come before the body. */
function orderGroups(table: Branch): void {
  const { branches } = table;
  const firstOf = (display: string): Branch | undefined => branches.find(({ node }) => node.style("display") === display);
  const [head, foot] = [firstOf("table-header-group"), firstOf("table-footer-group")];
  const rankOf = (item: Item): number => (item === foot ? 1 : item === head ? -1 : isBranch(item) && item.tag === "caption" ? -2 : 0);
  if (head || foot) table.children.sort((a, b) => rankOf(a) - rankOf(b));
}

function orderGrid(grid: Branch): void {
  orderGroups(grid);
  raiseHeader(grid);
  const drawn = rowsOf(grid);
  const rows = drawn.length > 0 ? drawn : gatherRows(grid);
  const indexes = rows.map((row) => rowIndexOf(row) ?? cellsOf(row).slice(0, 1).map(rowIndexOf)[0] ?? null);
  placeHeaders(rows, indexes);
  const known = indexes.filter((index) => index !== null);
  const ordered = known.every((index, at) => at === 0 || index > known[at - 1]) ? rows : moveRows(grid, rows, indexes);
  for (const row of ordered) orderCells(row);
}

const namesColumns = (row: Branch): boolean => cellsOf(row).every(isColumnHeader);

/** A grid's header may come last, so as to be drawn over the rows that scroll under it. */
function raiseHeader(grid: Branch): void {
  const groups = grid.role ? wordedIn(grid) : [];
  const [first, last] = [groups[0], groups.at(-1)!];
  if (groups.length < 2 || !grid.node.document.isDrawnAsMeant) return;
  const rows = rowsOf(last);
  const isHeader = rows.length > 0 && cellsOf(last).length > 0 && rows.every(namesColumns);
  if (isHeader && last.node.rectangle.y <= first.node.rectangle.y) grid.children = [last, ...grid.children.filter((each) => each !== last)];
}

/** Each pane may have a header of its own, which says nothing of its row. Those that are drawn side by side get one index, before all others. */
function placeHeaders(rows: Branch[], indexes: (number | null)[]): void {
  if (!indexes.includes(null) || indexes.every((index) => index === null) || !rows[0].node.document.isDrawnAsMeant) return;
  const headers = [...rows.keys()].filter((at) => indexes[at] === null && namesColumns(rows[at]));
  if (headers.length < 2) return;
  const tops = headers.map((at) => Math.round(rows[at].node.rectangle.y));
  const lowest = tops.reduce((one, other) => Math.max(one, other));
  headers.forEach((at, place) => (indexes[at] = tops[place] - lowest - 1));
}

/** A grid that is drawn column by column has no rows, but its cells say which they are in. */
function gatherRows(grid: Branch): Branch[] {
  const cells = new Set(cellsOf(grid));
  if (cells.size === 0 || [...cells].some((cell) => rowIndexOf(cell) === null)) return [];
  for (const column of new Set([...cells].map((cell) => cell.parent!)))
    column.children = column.children.filter((child) => !isBranch(child) || !cells.has(child));
  const rows = new Map<number | null, Branch>();
  for (const cell of cells) {
    const row = rows.get(rowIndexOf(cell)) ?? new Branch(cell.node, "tr", "row", "block", grid);
    rows.set(rowIndexOf(cell), row);
    adopt(row, [cell]);
  }
  adopt(grid, [...rows.values()]);
  addUpAll(grid);
  return [...rows.values()];
}

/** A row with no index stays after the one before it. */
function moveRows(grid: Branch, rows: Branch[], indexes: (number | null)[]): Branch[] {
  let last = -Infinity;
  const entries = rows.map((row, at) => ({ row, hasIndex: indexes[at] !== null, index: (last = indexes[at] ?? last) }));
  entries.sort((a, b) => (a.index === b.index ? 0 : a.index - b.index));
  const ordered: Branch[] = [];
  const groups = new Set(rows.map((row) => row.parent!));
  let previous: { index: number; parents: Set<Branch>; isHeader: boolean } | undefined;
  for (const { row, index, hasIndex } of entries) {
    const isHeader = cellsOf(row).some((cell) => isColumnHeader(cell) || cell.node.parent?.parent?.name === "thead");
    // The pinned columns of a row stand in a box of their own.
    if (
      hasIndex &&
      previous?.index === index &&
      previous.isHeader === isHeader &&
      !previous.parents.has(row.parent!) &&
      previous.parents.size < MAX_PANES
    ) {
      previous.parents.add(row.parent!);
      join(ordered.at(-1)!, row);
    } else {
      previous = { index, parents: new Set([row.parent!]), isHeader };
      ordered.push(row);
    }
  }
  const moved = new Set(rows);
  for (const group of groups) group.children = group.children.filter((child) => !isBranch(child) || !moved.has(child));
  const rest = grid.children.splice(0);
  adopt(grid, [...ordered, ...rest]);
  addUpAll(grid);
  return ordered;
}

/** A pinned cell may be a copy, which is drawn over the first. */
function join(row: Branch, more: Branch): void {
  const copied = new Set(cellsOf(more).map(columnIndexOf));
  copied.delete(null);
  row.children = row.children.filter((child) => !isBranch(child) || !copied.has(columnIndexOf(child)));
  adopt(row, more.children);
}

function adopt(parent: Branch, items: Branch["children"]): void {
  for (const item of items) {
    if (isBranch(item)) item.parent = parent;
    parent.children.push(item);
  }
  parent.addUp();
}

function orderCells(row: Branch): void {
  const cells = cellsOf(row);
  const indexes = cells.map(columnIndexOf);
  if (indexes.includes(null) || indexes.every((index, at) => at === 0 || index! >= indexes[at - 1]!)) return;
  const holdsMore = (measure: (branch: Branch) => number): boolean => cells.reduce((sum, cell) => sum + measure(cell), 0) < measure(row);
  if (holdsMore((each) => each.textLength) || holdsMore((each) => each.controlCount)) return;
  row.children = [];
  adopt(
    row,
    cells.sort((a, b) => columnIndexOf(a)! - columnIndexOf(b)!),
  );
}

/** Rows, or pieces of them, that a script has each put in a place of its own. */
function orderPlacedRows(list: Branch): void {
  const first = list.children.find(isBranch);
  if (!first || !isPlaced(first.node) || !list.node.document.runsScripts) return;
  const rows = list.branches;
  if (list.children.some((child) => (isBranch(child) ? child.tag !== first.tag || !isPlaced(child.node) : child.trim()))) return;
  const forwards = isRtl(list.node) ? -1 : 1;
  const places = rows.map((row) => ({ row, top: topOf(row.node), left: forwards * leftOf(row.node) }));
  list.children = places.sort((a, b) => a.top - b.top || a.left - b.left).map(({ row }) => row);
}

const isPlaced = (node: PageNode): boolean =>
  node.mayConceal && /top|transform/.test(inlineStyleOf(node)) && node.style("position") === "absolute";
