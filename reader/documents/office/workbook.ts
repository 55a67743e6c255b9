// ECMA-376, part 1, 18: an Excel file, with a table for each sheet.
import type { Note } from "../../../base/notes.ts";
import type { Block } from "../../text/block.ts";
import { escapeText, paragraphsOf } from "../../text/escape.ts";
import { countOf, oneLine } from "../../text/words.ts";
import { tableOfRows } from "../common/rows.ts";
import { CellTexts, SharedStrings } from "./cells.ts";
import type { OfficePackage } from "./package.ts";
import { Allowance, readSheet } from "./sheet.ts";
import { isTrue } from "./xml.ts";

export async function readWorkbook(office: OfficePackage, main: string, deadline: number) {
  const [workbook, relations] = [(await office.xml(main))!, await office.relations(main)];
  const allowance = new Allowance(deadline);
  const strings = new SharedStrings();
  await office.xml(relations.targets("sharedStrings")[0], (element) => strings.add(element));
  const cells = new CellTexts(
    strings,
    await office.xml(relations.targets("styles")[0]),
    await office.xml(relations.targets("theme")[0]),
    isTrue(workbook.child("workbookPr")?.attr("date1904")),
  );

  const parts: Block[][] = [];
  const tables: { caption: string; preamble?: string[][]; headers: string[]; rows: string[][] }[] = [];
  const leftOut = { "hidden sheet": 0, "hidden row": 0, "hidden column": 0, "white cell": 0, drawing: 0 };
  const notes: Note[] = [];
  for (const entry of workbook.child("sheets")?.children ?? []) {
    const [caption, path] = [oneLine(entry.attr("name") ?? ""), relations.targetOf(entry)];
    if ((entry.attr("state") ?? "visible") !== "visible") leftOut["hidden sheet"]++;
    else if (path && office.has(path)) {
      const sheet = await readSheet(office, path, cells, allowance);
      const { blocks, preamble, headers, rows } = tableOfRows(sheet.rows);
      leftOut["hidden row"] += sheet.hiddenRows;
      leftOut["hidden column"] += sheet.hiddenColumns;
      leftOut["white cell"] += sheet.whiteCells;
      leftOut.drawing += Number(sheet.hasDrawing);
      if (blocks.length > 0) tables.push({ caption, ...(preamble.length > 0 && { preamble }), headers, rows });
      if (blocks.length > 0)
        parts.push([{ text: `## ${escapeText(caption)}`, headingLevel: 2 }], blocks, paragraphsOf(sheet.remarks.join("\n")));
      if (!allowance.isSpent) continue;
      notes.push({
        text: `The workbook is too large to read whole. It ends after ${countOf(sheet.rows.length, "row")} of this sheet.`,
        quoted: caption,
      });
      break;
    }
  }
  const { drawing, ...hidden } = leftOut;
  const counts = Object.entries(hidden).flatMap(([what, count]) => (count > 0 ? countOf(count, what) : []));
  if (counts.length > 0) notes.push({ text: `Left out ${counts.join(", ")}.` });
  if (drawing > 0) notes.push({ text: `Left out the charts, pictures and text boxes of ${countOf(drawing, "sheet")}.` });
  if (cells.hasUncomputed) notes.push({ text: "The file has no results for some formulas, so those cells show the formula." });
  if (tables.length === 0) notes.push({ text: "The workbook shows no cells." });
  return { blocks: parts.flat(), notes, data: () => ({ data: { tables }, notes: [] }) };
}
