// Finds the lines whose pieces stand in columns, and makes a table of them.
import { type CellHtml, tableHtml } from "../common/html.ts";
import { isFigure } from "../common/rows.ts";
import type { CarriedHeaders } from "./carried-headers.ts";
import type { Box } from "../common/box.ts";
import type { Line, Piece } from "./lines.ts";
import { isMarker } from "./paragraphs.ts";
import { spreadSpans } from "./spans.ts";
import { type Cell, type Column, isHeading, isValue, joined, MAX_HEADER_LINES, overlaps, type Row } from "./table-rows.ts";
import { RIGHT_TO_LEFT, UNSPACED } from "./wording.ts";

const MAX_COLUMNS = 60;
/** In ems, from one baseline to the next. */
const MAX_ROW_GAP = 4;
const MAX_LONE_LINES = 8;

const isRow = ({ pieces }: Line): boolean => pieces.length > 2 || (pieces.length === 2 && !isMarker(pieces[0].text));
/** Where the table that may begin at `start` ends. It is `start` if that line is no row. */
export function endOfRows(lines: Line[], start: number): number {
  if (!isRow(lines[start])) return start;
  let [end, widest] = [start + 1, lines[start]];
  for (let at = end; at < lines.length && at - end < MAX_LONE_LINES; at++) {
    const [line, above] = [lines[at], lines[at - 1]];
    const gap = (line.y - above.y) / Math.min(line.size, above.size);
    const spanned = (piece: Piece): number => widest.pieces.filter((other) => overlaps(piece, other)).length;
    if (gap > MAX_ROW_GAP || line.size > above.size * 1.3) break;
    if (isRow(line)) {
      const fits = line.pieces.every((piece) => spanned(piece) <= 1) && Math.abs(line.pieces.length - widest.pieces.length) < 2;
      if (
        !fits &&
        (gap > 2.6 || (at > end && (above.y - lines[at - 2].y) / above.size > 2.2 && line.pieces.length !== widest.pieces.length))
      )
        break;
      end = at + 1;
      if (line.pieces.length >= widest.pieces.length) widest = line;
    } else if (line.pieces.some((piece) => spanned(piece) > 1)) {
      // The name of a group of rows may run over their columns.
      const next = lines[at + 1];
      const isGroup = gap < 2 && widest.pieces.length > 2 && next?.pieces.length === widest.pieces.length;
      if (!isGroup || next.pieces.some((piece) => spanned(piece) !== 1)) break;
    }
    // The rest of a cell in the last row.
    else if (at === end && gap < 1.5 && line.pieces[0].left > widest.pieces[0].right) end++;
  }
  return end;
}

/** Null if the lines do not keep to columns. */
export function tableOf(lines: Line[], rules: Box[], headers: CarriedHeaders): string | null {
  const count = lines.filter(isRow).length;
  const columns = count > 1 ? columnsOf(lines) : [];
  if (columns.length < 2 || columns.length > MAX_COLUMNS || count + columns.length < 5) return null;
  const grid = lines.map((line) => rowOf(line, columns));
  const cells = grid.flat().filter((cell) => cell !== undefined);
  if (cells.filter((cell) => cell.columns! > 1).length > cells.length / 3) return null;
  const rows = joinWrapped(grid, lines, rules, columns);
  if (rows.length < 2) return null;
  const hasHeader = rows[0].every((cell) => !cell || !(cell.text.endsWith(":") || isValue(cell.text)));
  spreadSpans(rows, columns, rules);
  const header = headers.of(columns, hasHeader ? rows[0] : undefined);
  const all = (header && !hasHeader ? [header, ...rows] : rows).map(cellsOf);
  const worded = cells.filter(({ text }) => /\p{L}/u.test(text));
  if (worded.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > worded.length / 2) for (const row of all) row.reverse();
  return tableHtml(all, header !== undefined);
}

/** The fullest lines say where the columns are. A piece that lies over several is a spanning cell. */
function columnsOf(lines: Line[]): Column[] {
  const columns: (Column & { lines: Set<Line> })[] = [];
  for (const line of lines.toSorted((a, b) => b.pieces.length - a.pieces.length)) {
    for (const piece of columns.length > MAX_COLUMNS ? [] : line.pieces) {
      const under = columns.filter((column) => overlaps(column, piece));
      if (under.length === 0) columns.push({ left: piece.left, right: piece.right, lines: new Set([line]) });
      else if (under.length === 1)
        [under[0].left, under[0].right] = [Math.min(under[0].left, piece.left), Math.max(under[0].right, piece.right)];
      if (under.length === 1) under[0].lines.add(line);
    }
  }
  columns.sort((a, b) => a.left - b.left);
  // A heading may stand to one side of its figures. The two then never share a line.
  const top = lines
    .slice(0, Math.min(MAX_HEADER_LINES, lines.length - 1))
    .filter(({ pieces }) => !pieces.some(({ text }) => isValue(text)));
  const isOnlyHeading = (column: (typeof columns)[0]): boolean => [...column.lines].every((line) => top.includes(line));
  for (let at = columns.length - 1; at >= 0; at--) {
    const { left, right, lines: own } = columns[at];
    const beside = isOnlyHeading(columns[at]) ? [columns[at - 1], columns[at + 1]] : [];
    const unnamed = beside.filter((other) => other && !isOnlyHeading(other) && ![...own].some((line) => other.lines.has(line)));
    const distance = (other: Column): number => Math.max(other.left - right, left - other.right);
    const [nearest] = unnamed.sort((a, b) => distance(a) - distance(b));
    if (!nearest) continue;
    [nearest.left, nearest.right] = [Math.min(nearest.left, left), Math.max(nearest.right, right)];
    for (const line of own) nearest.lines.add(line);
    columns.splice(at, 1);
  }
  return columns;
}

function rowOf({ pieces }: Line, columns: Column[]): Row {
  const row: Row = columns.map(() => undefined);
  let taken = -1;
  for (const piece of pieces) {
    const last = Math.max(
      0,
      columns.findLastIndex(({ left }) => left < piece.right),
    );
    const first = Math.min(
      last,
      Math.max(
        taken + 1,
        columns.findIndex((column) => overlaps(column, piece)),
      ),
    );
    const at = first > taken ? first : row.findLastIndex(Boolean);
    row[at] = joined(row[at], {
      text: piece.text,
      html: piece.html,
      columns: last - at + 1,
      band: { from: piece.y - piece.size / 3, to: piece.y - piece.size / 3 },
      room: ((columns[last + 1]?.left ?? columns[last].right) - piece.right) / piece.size,
    });
    taken = Math.max(taken, last);
  }
  return row;
}

/** A cell's text may take several lines. Rules tell where a row ends; without them, only a line that plainly runs on is joined. */
function joinWrapped(grid: Row[], lines: Line[], rules: Box[], columns: Column[]): Row[] {
  const middle = columns[columns.length >> 1];
  const across = rules.filter((rule) => rule.bottom - rule.top < 3 && rule.left <= middle.left + 1 && rule.right >= middle.right - 1);
  const isRuledOff = lines.map(({ y, size }, at) => at > 0 && across.some(({ top }) => top > lines[at - 1].y && top < y - size / 2));
  const ruleCount = isRuledOff.filter(Boolean).length;
  const isRuled = ruleCount >= 2 && ruleCount >= lines.length / 8;
  const rows: Row[] = [];
  grid.forEach((row, at) => {
    const above = rows.at(-1);
    if (!above || isRuledOff[at]) return void rows.push(row);
    const pairs = row.flatMap((cell, column) => (cell ? { cell, over: above[column] } : []));
    const addsFigure = pairs.some(({ cell, over }) => over && isFigure(cell.text) && isFigure(over.text));
    const runsOn = pairs.filter(({ cell, over }) => over && /^[\p{Ll}(]/u.test(cell.text) && hasSeveralWords(over)).length;
    const isClose = lines[at].y - lines[at - 1].y < lines[at].size * 1.5;
    const isWhole = row.every(Boolean) && above.every(Boolean);
    const spans = above.some((cell) => cell && cell.columns! > 1);
    const isFull = pairs.every(({ cell, over }) => !over || hasNoRoomFor(cell, over));
    const isHeader =
      rows.length === 1 &&
      row.filter((cell) => !isHeading(cell)).length < columns.length / 2 &&
      isRuledOff.slice(at, at + MAX_HEADER_LINES).includes(true);
    const isSameCell = runsOn > 0 || (!isWhole && (isFull || isHeader));
    const continues = isRuled ? isSameCell : isClose && !isWhole && runsOn === pairs.length;
    if (continues && !addsFigure && !spans) rows[rows.length - 1] = above.map((cell, column) => joined(cell, row[column]));
    else rows.push(row);
  });
  return rows;
}

const hasSeveralWords = ({ text }: Cell): boolean => /[^☐☒] /.test(text);

/** A column of single words is full on every line, and no text that wraps. */
function hasNoRoomFor({ text }: Cell, over: Cell): boolean {
  return UNSPACED.test(text) ? over.room < 2 : hasSeveralWords(over) && over.room < text.split(" ", 1)[0].length * 0.6 + 1.5;
}

/** A piece that reaches over its neighbours says nothing of them, so it is written in its first column alone. */
const cellsOf = (row: Row): CellHtml[] => row.map((cell) => ({ html: cell?.html ?? "" }));
