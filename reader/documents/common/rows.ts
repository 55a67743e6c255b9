// Rows of cells as a person lays them out, in a CSV file or on a sheet.
import { gridBlocks } from "../../markdown/table.ts";
import type { Block } from "../../text/block.ts";
import { escapeText, paragraphsOf } from "../../text/escape.ts";

export const SAMPLED_ROWS = 50;

/** Lines above the header, such as a title or an account's number, are kept as text. */
export function tableOfRows(rows: string[][]): { blocks: Block[]; preamble: string[][]; headers: string[]; rows: string[][] } {
  const start = headerIndexOf(rows.slice(0, SAMPLED_ROWS));
  const preamble = rows.slice(0, start).filter(isFilled).map(withoutEmptyEnd);
  const [headers = [], ...body] = rows.slice(start).filter(isFilled);
  const titles = preamble.flatMap((row) => paragraphsOf(row.filter(Boolean).join(row[0].endsWith(":") ? " " : ", ")));
  const grid = gridBlocks(
    headers.map(escapeText),
    body.map((row) => row.map(escapeText)),
  );
  return { blocks: [...titles, ...grid], preamble, headers, rows: body };
}

const isFilled = (row: string[]): boolean => row.some(Boolean);
const withoutEmptyEnd = (row: string[]): string[] => row.slice(0, row.findLastIndex(Boolean) + 1);
export const isFigure = (cell: string): boolean => /\d/.test(cell) && !/\p{L}{2}/u.test(cell);
/** The corner may be empty. */
const namesColumns = (row: string[]): boolean => row.length > 1 && row.slice(1).every(Boolean) && !isFigure(row[0]);

/** A preamble is narrower than the table below it, or is pairs of a name and a value that a blank line sets apart. */
function headerIndexOf(sample: string[][]): number {
  const rows = sample.map(withoutEmptyEnd);
  const first = Math.max(
    0,
    rows.findIndex((row) => row.length > 1),
  );
  const isHeader = (row: string[], at: number): boolean => {
    const [above, below] = [rows.slice(first, at).filter(isFilled), rows.slice(at + 1).filter(isFilled)];
    if (above.length === 0 || below.length === 0 || !namesColumns(row) || below.some(({ length }) => length > row.length)) return false;
    const isApart = !isFilled(rows[at - 1]);
    const isPairs = above[0][0].endsWith(":") || isFigure(above[0][1]);
    if (above.some(({ length }) => length >= row.length)) return isApart && isPairs && above.every(({ length }) => length <= 2);
    // A header may also be narrower than its rows, when the last columns have no name.
    return isApart || isPairs || (!row.some(isFigure) && below[0].some(isFigure)) || above.every(({ length }) => length < row.length - 1);
  };
  return Math.max(first, rows.findIndex(isHeader));
}

/** For a table's first row, which few authors mark as a header. Two columns are as likely to be names and their values. */
export function looksLikeHeader(cells: string[]): boolean {
  return cells.length > 2 && cells.every((text, at) => (text ? text.length < 100 && !isFigure(text) && !text.endsWith(":") : at === 0));
}
