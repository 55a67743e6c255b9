import Papa from "papaparse";
import { oneLine } from "../text/words.ts";
import type { FileContent } from "./common/content.ts";
import { SAMPLED_ROWS, tableOfRows } from "./common/rows.ts";

const SEPARATORS = [",", ";", "\t", "|"];

export function readCsv(source: string): FileContent {
  const [declaration = "", declared] = source.match(/^"?sep=(.)"?\n/i) ?? [];
  const text = source.slice(declaration.length);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: declared ?? separatorOf(text), newline: "\n" });
  const { blocks, preamble, headers, rows } = tableOfRows(data.map((row) => row.map(oneLine)));
  const fault = errors.find(({ type }) => type === "Quotes");
  const notes = fault
    ? [{ text: `A quotation mark in row ${(fault.row ?? 0) + 1} is out of place, so cells from there on may be joined.` }]
    : [];
  return {
    blocks,
    notes,
    data: () => ({ data: { ...(preamble.length > 0 && { preamble }), tables: [{ headers, rows }] }, notes: [] }),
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
