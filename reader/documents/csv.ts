import Papa from "papaparse";
import { gridBlocks } from "../markdown/table.ts";
import { escapeText, paragraphsOf } from "../text/escape.ts";
import { oneLine } from "../text/words.ts";
import type { FileContent } from "./document.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLED_ROWS = 50;

/** Lines above the header, such as a title or an account's number, are kept as text. */
export function readCsv(source: string): FileContent {
  const [declaration = "", declared] = source.match(/^"?sep=(.)"?\n/i) ?? [];
  const text = source.slice(declaration.length);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: declared ?? separatorOf(text), newline: "\n" });
  const rows = data.map((row) => row.map(oneLine));
  const start = headerIndexOf(rows.slice(0, SAMPLED_ROWS));
  const preamble = rows.slice(0, start).filter(isFilled).map(withoutEmptyEnd);
  const [header = [], ...body] = rows.slice(start).filter(isFilled);
  const titles = preamble.flatMap((row) => paragraphsOf(row.filter(Boolean).join(row[0].endsWith(":") ? " " : ", ")));
  const fault = errors.find(({ type }) => type === "Quotes");
  const notes = fault
    ? [{ text: `A quotation mark in row ${(fault.row ?? 0) + 1} is out of place, so cells from there on may be joined.` }]
    : [];
  return {
    blocks: [
      ...titles,
      ...gridBlocks(
        header.map(escapeText),
        body.map((row) => row.map(escapeText)),
      ),
    ],
    notes,
    data: () => ({ data: { ...(preamble.length > 0 && { preamble }), tables: [{ headers: header, rows: body }] }, notes: [] }),
  };
}

const isFilled = (row: string[]): boolean => row.some(Boolean);
const withoutEmptyEnd = (row: string[]): string[] => row.slice(0, row.findLastIndex(Boolean) + 1);
const isFigure = (cell: string): boolean => /\d/.test(cell) && !/\p{L}{2}/u.test(cell);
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

/** The separator that gives the most rows of one width. Papa Parse's own guess is misled by a title, and by decimal commas. */
function separatorOf(text: string): string {
  const scoreOf = (delimiter: string): number => {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: SAMPLED_ROWS, skipEmptyLines: true });
    const widths = data.map((row) => row.length).filter((width) => width > 1);
    return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length + 1 - 1 / width));
  };
  const scores = SEPARATORS.map(scoreOf);
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}
