import Papa from "papaparse";
import { escapeText, paragraphsOf } from "../markdown/escape.ts";
import { gridBlocks } from "../markdown/table.ts";
import { oneLine } from "../text.ts";
import type { FileContent } from "./document.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLED_ROWS = 50;

/** Lines above the header, such as a title, are kept as text. */
export function readCsv(source: string): FileContent {
  const [declaration = "", declared] = source.match(/^"?sep=(.)"?\n/i) ?? [];
  const text = source.slice(declaration.length);
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: declared ?? separatorOf(text),
    newline: "\n",
    skipEmptyLines: "greedy",
  });
  const rows = data.map((row) => row.map(oneLine));
  const isTitle = (row: string[]): boolean => row.filter(Boolean).length === 1 && row[0] !== "";
  const start = Math.max(
    0,
    rows.slice(0, SAMPLED_ROWS).findIndex((row) => !isTitle(row)),
  );
  const [header = [], ...body] = rows.slice(start);
  const titles = rows.slice(0, start).flatMap((row) => paragraphsOf(row[0]));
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
    data: () => ({ tables: [{ headers: header, rows: body }] }),
  };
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
