// What Mammoth would lose of a Word file's tables.
import { colorNameOf, isSignal, LEAST_TINT } from "../../text/color-names.ts";
import { looksLikeHeader } from "../common/rows.ts";
import { plainTextOf } from "./graphics.ts";
import type { XmlElement } from "./xml.ts";

const MAX_COLUMNS = 63;

export function mendTable(table: XmlElement): void {
  const rows = table.all("tr");
  rows.forEach(fillGapBefore);
  if (rows.length > 1 && looksLikeHeader(rows[0].all("tc").map(plainTextOf))) markHeader(rows[0]);
  nameColors(rows.flatMap((row) => row.all("tc")));
}

/** A row may begin in a later column. */
function fillGapBefore(row: XmlElement): void {
  const count = Math.min(Number(row.value("trPr", "gridBefore")), MAX_COLUMNS);
  if (count > 0) row.children.unshift(row.create("tc", [row.create("tcPr", [row.createSetting("gridSpan", String(count))])]));
}

function markHeader(row: XmlElement): void {
  if (!row.child("trPr")) row.children.unshift(row.create("trPr"));
  row.child("trPr")!.children.push(row.create("tblHeader"));
}

/** As on a page, an empty cell may give its answer by a colour that no cell with words has. */
function nameColors(cells: XmlElement[]): void {
  const fillOf = (cell: XmlElement): string => cell.child("tcPr", "shd")?.attr("fill") ?? "";
  const stripes = new Set(cells.filter(plainTextOf).map(fillOf));
  for (const cell of cells.filter((each) => !stripes.has(fillOf(each)) && !each.child("tcPr", "vMerge"))) {
    const color = colorNameOf(`#${fillOf(cell)}`, LEAST_TINT);
    if (isSignal(color)) cell.children.push(cell.create("p", [cell.create("r", [cell.create("t", [], `(${color})`)])]));
  }
}
