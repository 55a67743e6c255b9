// A table may be only boxes that a sheet lines up. As paragraphs it would lose its empty cells and its ticks, and so which column a value is in.
// Tiles and lists are lined up too, so it takes a header that looks like one. Only then is the page laid out, to find the columns.
import { moveFaceInto } from "../controls/faces.ts";
import { hasGround } from "../looks/paint.ts";
import { alongLinesOf } from "../page/direction.ts";
import { type Branch, findBranch, hasOwnText, isBranch, textOf, hasContent } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import {
  columnOf,
  fill,
  LEAST_BODY_ROWS,
  LEAST_COLUMNS,
  type Line,
  linesUp,
  MAX_CELL_LENGTH,
  MAX_COLUMNS,
  MAX_NAME_LENGTH,
  tableInPlace,
} from "../tree/table-making.ts";

/** Rows may stand in groups, and those in a body. */
const MAX_GROUP_DEPTH = 3;
/** In pixels. */
const LEAST_GAP_OF_CARDS = 8;
const WEEK = 7;
const MAX_WEEKDAY_LENGTH = 12;

interface Row {
  /** Null for cells that stand directly in one grid, and for the title of a group of rows. */
  box: Branch | null;
  cells: Branch[];
  /** The link or the button that the row is, or lies in. */
  opener?: Branch;
}

/** For a branch that holds blocks, once its content is known. Gives the tables that it has made there. */
export function makeRowTables(holder: Branch): Branch[] {
  const whole = fromOneGrid(holder);
  return whole ? [whole] : fromRowBoxes(holder);
}

function fromRowBoxes(holder: Branch): Branch[] {
  const { children } = holder;
  const tables: Branch[] = [];
  for (let start = 0; start < children.length - 1; start++) {
    const box = headerIn(children[start], 0);
    if (!box) continue;
    const rows: Row[] = [{ box, cells: box.branches }];
    let [end, rowCount] = [start + 1, 1];
    for (let at = end, more; at < children.length && (more = rowsIn(children[at], rows[0].cells.length, 0)); at++) {
      for (const row of more) rows.push(row);
      if (more.at(-1)?.box) [end, rowCount] = [at + 1, rows.length];
    }
    rows.length = rowCount;
    const lines = hasHeader(rows) && linesOf(rows);
    if (lines) {
      for (const { cells, opener } of rows)
        if (opener)
          moveFaceInto(
            cells.find(({ textLength }) => textLength > 0)!,
            opener,
          );
      const table = holder.wrap(start, end, "table");
      encloseAsRows(rows.map((row) => row.box ?? row.cells[0]));
      const holders = rows.map((row) => row.box ?? row.cells[0].parent!);
      tables.push(fill(table, holders, lines));
    } else start = end - 1;
  }
  return tables;
}

function fromOneGrid(grid: Branch): Branch | null {
  if (grid.children.length < LEAST_COLUMNS * (LEAST_BODY_ROWS + 1) || grid.node.style("display") !== "grid" || hasOwnText(grid))
    return null;
  const [items, count] = [grid.branches, trackCountOf(grid.node.style("grid-template-columns"))];
  // Until a cell that spans columns, each row has as many cells as the grid has tracks.
  const opening = Array.from({ length: LEAST_BODY_ROWS + 2 }, (_, at) => ({ box: null, cells: items.slice(at * count, (at + 1) * count) }));
  if (!mayBeHeader(opening[0].cells) || !hasHeader(opening.filter(({ cells }) => cells.length === count))) return null;
  const rows: Row[] = [];
  let last = Infinity;
  for (const item of items) {
    const { x } = alongLinesOf(grid.node, item.node.rectangle);
    if (x <= last) rows.push({ box: null, cells: [] });
    rows.at(-1)!.cells.push(item);
    last = x;
  }
  const lines = rows[0].cells.length === count && hasHeader(rows) && linesOf(rows);
  return lines ? tableInPlace(grid, lines) : null;
}

/** Zero if it depends on the grid's width, as that of a gallery does. */
function trackCountOf(template: string): number {
  const tracks = template.replace(/\[[^\]]*\]/g, " ").replace(/(minmax|calc|min|max|clamp|fit-content)\((?:[^()]|\([^()]*\))*\)/g, "size");
  const countIn = (list: string): number => list.match(/\S+/g)?.length ?? 0;
  const repeats = [...tracks.matchAll(/repeat\(([^,]*),([^)]*)\)/g)];
  return repeats.reduce((sum, [whole, times, list]) => sum + Number(times) * countIn(list) - countIn(whole), countIn(tracks)) || 0;
}

const isRowBox = (box: Branch): boolean =>
  box.children.length >= LEAST_COLUMNS && box.tag !== "tr" && (linesUp(box) || placesItsCells(box)) && !hasOwnText(box);

function placesItsCells({ children }: Branch): boolean {
  const first = children.find(isBranch);
  return (
    first !== undefined &&
    first.flow !== "inline" &&
    (first.node.style("display") === "inline-block" || first.node.style("position") === "absolute")
  );
}

/** A whole row may be one link or one button. */
const opensItsRow = ({ control, role, controlCount, textLength }: Branch): boolean =>
  /^(link|button)$/.test(control!.kind) && /^(link|button|)$/.test(role) && controlCount === 1 && textLength > 0;

/** The header is the item, or all that the item holds. */
function headerIn(item: Branch | string, depth: number): Branch | null {
  if (!isBranch(item) || item.control || item.tag === "table" || item.textLength > MAX_COLUMNS * MAX_NAME_LENGTH) return null;
  if (isRowBox(item) && mayBeHeader(item.branches)) return item;
  const isAll = (child: Branch | string): boolean =>
    isBranch(child) && child.textLength === item.textLength && child.controlCount === item.controlCount;
  const only = depth < MAX_GROUP_DEPTH && item.holdsBlocks && item.textLength > 0 && item.children.find(isAll);
  return only ? headerIn(only, depth + 1) : null;
}

/** Null if the item holds anything but rows of so many cells, and titles for groups of them. */
function rowsIn(item: Branch | string, count: number, depth: number): Row[] | null {
  if (!isBranch(item)) return item.trim() ? null : [];
  if (!item.control) return rowsWithin(item, count, depth);
  const rows = opensItsRow(item) ? rowsWithin(item, count, depth) : null;
  return rows?.length === 1 && rows[0].box ? [{ ...rows[0], opener: item }] : null;
}

function rowsWithin(item: Branch, count: number, depth: number): Row[] | null {
  if (isRowBox(item) && item.branches.length === count) return [{ box: item, cells: item.branches }];
  if (!hasContent(item)) return [];
  const isTitle =
    item.flow === "block" && item.textLength <= MAX_NAME_LENGTH && item.controlCount === 0 && (depth > 0 || !item.headingLevel);
  const groups = depth < MAX_GROUP_DEPTH && item.children.map((child) => rowsIn(child, count, depth + 1));
  const rows = groups && !groups.includes(null) && (groups.flat() as Row[]);
  // What stands side by side is a row with another number of cells, and no run of titles.
  if (rows && !(rows.length > 1 && isRowBox(item) && rows.every(({ box }) => !box))) return rows;
  return isTitle ? [{ box: null, cells: [item] }] : null;
}

/** Its names are all plain, or all buttons to sort by. The first may be missing. */
function mayBeHeader(cells: Branch[]): boolean {
  const names = cells.filter(({ textLength }) => textLength > 0);
  if (cells.length < LEAST_COLUMNS || cells.length > MAX_COLUMNS || names.length < Math.max(2, cells.length - 2)) return false;
  return names.every(
    ({ textLength, controlCount }) => textLength <= MAX_NAME_LENGTH && controlCount === Math.min(1, names[0].controlCount),
  );
}

function hasHeader([header, ...rest]: Row[]): boolean {
  const body = rest.filter(({ cells }) => cells.length === header.cells.length).slice(0, LEAST_BODY_ROWS);
  const standsOver = (name: Branch, column: number): boolean =>
    body.every((row) => lookOf(name, header) !== lookOf(row.cells[column], row) && !isSameFigure(name, row.cells[column]));
  if (body.length === LEAST_BODY_ROWS && isOverDays(header, body)) return true;
  // The first column is often drawn as the header is.
  return body.length === LEAST_BODY_ROWS && header.cells.every((name, at) => at === 0 || name.textLength === 0 || standsOver(name, at));
}

/** The names of a month's weekdays may look as its days do. */
function isOverDays({ cells }: Row, body: Row[]): boolean {
  const reads = (pattern: RegExp) => (cell: Branch) => cell.textLength <= MAX_WEEKDAY_LENGTH && pattern.test(textOf(cell));
  return cells.length === WEEK && cells.every(reads(/^\p{L}+\.?$/u)) && body.every((row) => row.cells.every(reads(/^\d{0,2}$/)));
}

function lookOf(cell: Branch, { box }: Row): string {
  const { node } = findBranch(cell, hasOwnText) ?? cell;
  const text = ["font-weight", "font-size"].map((property) => node.style(property));
  return [...text, ...[cell, box].map((each) => each?.node.style("background-color"))].join();
}

/** A first row that is only marked out, as a winner's is, has figures of the same form as the others. */
function isSameFigure(one: Branch, other: Branch): boolean {
  const [form, otherForm] = [one, other].map((cell) => textOf(cell, MAX_NAME_LENGTH).replace(/\d[\d.,]*/g, "0"));
  return form === otherForm && form.includes("0");
}

/** As on a dashboard: each has a ground and lines of its own, and stands apart from the next. */
function areCards(cells: Branch[]): boolean {
  if (!cells.every((cell) => hasGround(cell) && cell.holdsBlocks && cell.branches.filter(hasContent).length > 1)) return false;
  const [one, next] = cells.map(({ node }) => alongLinesOf(node, node.rectangle));
  return next.x - one.x - one.width >= LEAST_GAP_OF_CARDS;
}

/** Null unless each cell stands under a name of its own, in their order. One that spans several goes under the first. */
function linesOf(rows: Row[]): Line[] | null {
  if (rows.slice(1, LEAST_BODY_ROWS + 1).some(({ cells }) => cells.length > 1 && areCards(cells))) return null;
  const columns = rows[0].cells.map(({ node }) => node.rectangle);
  const lines: Line[] = [];
  for (const { cells } of rows) {
    const line: Line = [];
    for (const cell of cells) {
      if (cell.textLength > MAX_CELL_LENGTH || findBranch(cell, isCell)) return null;
      const column = columnOf(cell.node.rectangle, columns);
      if (column < 0 && cell.children.length + cell.controlCount === 0 && !cell.standIn) continue;
      if (column < line.length) return null;
      line.push(...Array<null>(column - line.length).fill(null), cell);
    }
    lines.push(line);
  }
  return lines;
}

function encloseAsRows(boxes: Branch[]): void {
  const all = new Set(boxes);
  for (const group of new Set(boxes.map((box) => box.parent!)))
    group.children.forEach((child, at) => isBranch(child) && all.has(child) && group.wrap(at, at + 1, "tr"));
}
