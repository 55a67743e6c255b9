// https://github.github.com/gfm/#tables-extension-
import { isRtl } from "../page/direction.ts";
import { escapeText } from "../text/escape.ts";
import { cellsOf, columnIndexOf, endOfSpan, isColumnHeader, looksLikeHeader, type PlacedRow, placedRowsOf, spanOf } from "../tree/cells.ts";
import type { Block } from "../text/block.ts";
import { findBranch, textOf, type Branch, hasContent } from "../tree/branch.ts";
import { depthsOf, indentMark } from "../tree/insets.ts";

/** Spans reach no further, and wider rows are not padded, so that the grid stays in proportion to the markup. */
const MAX_SPANNED_COLUMNS = 40;
const MAX_STATED_COLUMNS = 200;
const MAX_REPEATED_LENGTH = 60;
const MAX_CELL_LENGTH = 1000;
const MAX_INNER_TABLE_LENGTH = 500;
const MAX_HEADER_ROWS = 6;

export interface Row extends PlacedRow {
  cells: Branch[];
}

/** A data table's rows. Null for a table that only lays things out, which reads better as prose. */
export function dataRowsOf(table: Branch, isKept: (branch: Branch) => boolean): Row[] | null {
  if (table.role === "presentation" || table.role === "none") return null;
  const all = placedRowsOf(table).map((row) => ({ ...row, cells: cellsOrWhole(row.branch) }));
  const rows = all.filter(({ branch, cells }) => isKept(branch) && cells.length > 0);
  if (table.isBoard) return rows;
  const cells = all.flatMap((row) => row.cells);
  const caption = captionOf(table);
  const sum = (measure: (branch: Branch) => number): number =>
    cells.reduce((total, cell) => total + measure(cell), caption ? measure(caption) : 0);
  // What else a grid holds, such as its paging, is written after it.
  const frames = isGrid(table) ? [...all.map(({ branch }) => branch), ...(caption ? [caption] : [])] : [table];
  const holdsMore = (measure: (branch: Branch) => number): boolean =>
    sum(measure) < frames.reduce((total, each) => total + measure(each), 0);
  if (holdsMore((branch) => branch.textLength) || holdsMore((branch) => branch.controlCount)) return null;
  const hasHeaders = cells.some(({ tag, parent, textLength }) => tag === "th" || (parent!.parent?.tag === "thead" && textLength > 0));
  const isFilled = (cell: Branch): boolean => cell.textLength > 0 || cell.controlCount > 0;
  const fullRows = rows.filter((row, at) => row.cells.filter(isFilled).length > 1 || (at === 0 && hasEmptyCorner(rows))).length;
  if (fullRows < (hasHeaders || hasPlainHeader(rows) ? 1 : Math.max(2, rows.length * 0.6))) return null;
  return cells.some((cell) => holdsLayout(cell, hasHeaders)) ? null : rows;
}

/** A timetable is mostly empty. It has a short name over each of its three or more columns, and the same columns in every row. */
function hasPlainHeader([first, ...rest]: Row[]): boolean {
  const isName = ({ textLength, controlCount }: Branch): boolean =>
    textLength > 0 && textLength <= MAX_REPEATED_LENGTH && controlCount === 0;
  return (
    rest.length > 1 && first.cells.length > 2 && first.cells.every(isName) && rest.every(({ cells }) => cells.length === first.cells.length)
  );
}

/** Short names stand over the columns and before the rows, and nothing where they meet. */
function hasEmptyCorner(rows: Row[]): boolean {
  const isName = ({ textLength }: Branch): boolean => textLength > 0 && textLength <= MAX_REPEATED_LENGTH;
  const [corner, ...names] = rows[0].cells;
  if (hasContent(corner) || names.length === 0 || rows[1]?.cells.length !== names.length + 1) return false;
  return names.every(isName) && isName(rows[1].cells[0]);
}

export const isGrid = ({ role }: Branch): boolean => role === "grid" || role === "treegrid" || role === "rowgroup";

/** A grid's row may run over all of its columns, as the heading of a group does. */
function cellsOrWhole(row: Branch): Branch[] {
  const cells = cellsOf(row);
  return cells.length === 0 && row.role === "row" && row.textLength > 0 ? [row] : cells;
}

export const captionOf = (table: Branch): Branch | undefined => table.branches.find(({ tag }) => tag === "caption");

function holdsLayout(cell: Branch, hasHeaders: boolean): boolean {
  if (!cell.holdsBlocks) return cell.textLength > MAX_CELL_LENGTH * 3;
  if (cell.textLength > MAX_CELL_LENGTH * (hasHeaders ? 3 : 0.5)) return true;
  const isLayout = ({ tag, headingLevel }: Branch): boolean =>
    hasHeaders ? tag === "table" && cell.textLength > MAX_INNER_TABLE_LENGTH : tag === "table" || tag === "pre" || headingLevel > 0;
  return findBranch(cell, isLayout) !== null;
}

/** `render` gives a cell's content on one line. `headers` is empty if the table has none. */
export function gridOf(rows: Row[], render: (cell: Branch) => string): { headers: string[]; rows: string[][] } {
  const isHeader = ({ branch, cells }: Row): boolean =>
    branch.parent?.tag === "thead" || (cells.every(cells.length > 1 ? looksLikeHeader : isColumnHeader) && !cells.some(asksForValue));
  // A grid keeps a row for groups of columns, though none may have a name.
  const leadsOn = ({ branch, cells }: Row): boolean =>
    !hasContent(branch) || cells.some((cell) => spanOf(cell, "col") > 1 || spanOf(cell, "row") > 1);
  let headerCount = isHeader(rows[0]) || hasEmptyCorner(rows) ? 1 : 0;
  const most = Math.min(MAX_HEADER_ROWS, rows.length - 1);
  while (headerCount && headerCount < most && leadsOn(rows[headerCount - 1]) && isHeader(rows[headerCount])) headerCount++;
  const grid = spreadSpans(rows, render, headerCount > 1 ? headerCount : 0);
  const headers = mergeHeaders(grid.slice(0, headerCount));
  const body = grid.slice(headerCount);
  const depths = indentsOf(rows.slice(headerCount).map(({ cells }) => cells[0]));
  depths.forEach((depth, at) => (body[at][0] &&= indentMark(depth) + body[at][0]));
  return { headers, rows: body };
}

/** An empty square has a dot, so that a row or a column of them is not left out. */
export const gridOfBoard: typeof gridOf = (rows, render) => ({
  headers: [],
  rows: rows.map(({ cells }) => cells.map((cell) => render(cell) || "·")),
});

/** A form's row is a name and a field. A header may have a box that selects all, or a button. */
const asksForValue = (cell: Branch): boolean =>
  cell.tag !== "th" &&
  cell.textLength === 0 &&
  findBranch(cell, ({ control }) => control !== null && !/^(link|button|checkbox)$/.test(control.kind)) !== null;

/** A statement of accounts, or a tree in a table, shows what is part of what by indenting its first cells. */
function indentsOf(cells: Branch[]): number[] {
  const areMarked = cells.some((cell) => cell.parent!.role === "row" && findBranch(cell, ({ lead }) => lead.startsWith("↳")));
  const depths = areMarked ? [] : depthsOf(cells);
  // Spaces before figures, or in a column that is not set to its start, only line them up.
  const isSetOff = ({ node }: Branch): boolean => (isRtl(node) ? /left|end|center/ : /right|end|center/).test(node.style("text-align"));
  const isLinedUp = (cell: Branch, at: number): boolean => depths[at] > 0 && (!/\p{L}/u.test(textOf(cell)) || isSetOff(cell));
  return cells.some((cell, at) => spanOf(cell, "row") > 1 || isLinedUp(cell, at)) ? [] : depths;
}

/**
 * A cell that spans rows or columns is repeated in them if it is short text, so that each stands by itself. One that begins its row is
 * that row's name, and is written once. In the first `mergedRows` every cell is repeated, though a control only by its words.
 */
function spreadSpans(rows: Row[], render: (cell: Branch) => string, mergedRows: number): string[][] {
  const columns = statedColumns(rows);
  const carried: { text: string; untilRow: number }[] = [];
  return rows.map((row, rowIndex) => {
    const { cells, place } = row;
    const line: string[] = [];
    const fillCarried = (): void => {
      while (carried[line.length]?.untilRow > place) line.push(carried[line.length].text);
    };
    for (const cell of cells) {
      fillCarried();
      while (line.length < (columns.get(columnIndexOf(cell)) ?? 0))
        line.push(carried[line.length]?.untilRow > place ? carried[line.length].text : "");
      const text = render(cell);
      const width = Math.max(1, Math.min(spanOf(cell, "col"), MAX_SPANNED_COLUMNS - line.length));
      const untilRow = line.length < MAX_STATED_COLUMNS ? endOfSpan(cell, row) : 0;
      const repeated = width > 1 || untilRow > place + 1 ? repeatOf(cell, text) : "";
      const inHeader = (): string => (cell.controlCount > 0 ? escapeText(textOf(cell)) : text);
      const beside = rowIndex < mergedRows ? inHeader() : line.length > 0 && (repeated === text || line[0]) ? repeated : "";
      for (let offset = 0; offset < width; offset++) {
        if (untilRow > place + 1) carried[line.length] = { text: offset === 0 ? repeated : beside, untilRow };
        line.push(offset === 0 ? text : beside);
      }
    }
    fillCarried();
    return line;
  });
}

/** A link has its number once. An empty place would read as if the cell did not reach there. */
function repeatOf(cell: Branch, text: string): string {
  if (text.length <= MAX_REPEATED_LENGTH && cell.controlCount === 0) return text;
  if (cell.fieldCount > 0 || cell.textLength === 0) return "";
  return cell.linkCount > 0 && cell.textLength <= MAX_REPEATED_LENGTH ? escapeText(textOf(cell)) : "(continued)";
}

/** From `aria-colindex` to a place in the row. Columns that no row draws get none. */
function statedColumns(rows: Row[]): Map<number | null, number> {
  const stated = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell) => columnIndexOf(cell) ?? [])));
  return new Map(stated.size > MAX_STATED_COLUMNS ? [] : [...stated].sort((a, b) => a - b).map((index, at) => [index, at]));
}

/** GFM has one header row, so "2024" over "Q1" becomes "2024 Q1". */
function mergeHeaders(rows: string[][]): string[] {
  return Array.from({ length: Math.max(0, ...rows.map(({ length }) => length)) }, (_, column) =>
    rows.flatMap((row, at) => (row[column] && row[column] !== rows[at - 1]?.[column] ? row[column] : [])).join(" "),
  );
}

/** Cells are Markdown on one line. Rows and columns that are empty throughout are left out. */
export function gridBlocks(header: string[], rows: string[][]): Block[] {
  const isUsed: boolean[] = [];
  // A header may span more columns than any row has.
  header.forEach((cell, column) => (isUsed[column] = cell !== "" && cell !== header[column - 1]));
  for (const row of rows) row.forEach((cell, column) => (isUsed[column] ||= cell !== ""));
  const width = isUsed.filter(Boolean).length;
  if (width === 0) return [];
  const write = (row: string[], padTo: number): string => {
    const cells = row.filter((_, column) => isUsed[column]).map((cell) => (cell ? ` ${cell.replaceAll("|", "\\|")} |` : " |"));
    return `|${cells.join("")}${" |".repeat(Math.max(0, padTo - cells.length))}`;
  };
  const head: Block = { text: `${write(header, width)}\n|${" --- |".repeat(width)}` };
  const filled = rows.filter((row) => row.some((cell) => cell !== ""));
  return [head, ...filled.map((row) => ({ text: write(row, Math.min(width, MAX_SPANNED_COLUMNS)), isTight: true, header: head }))];
}
