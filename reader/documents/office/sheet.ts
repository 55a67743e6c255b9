// One sheet's rows, as far as they are shown. They are read one at a time, since a sheet's XML is many times the size of its text.
import { shorten } from "../../text/words.ts";
import { CellLooks } from "./cell-looks.ts";
import { type CellTexts, stringOf } from "./cells.ts";
import { describeRules } from "./conditional-looks.ts";
import type { OfficePackage } from "./package.ts";
import { isTrue, type XmlElement } from "./xml.ts";

const MAX_COLUMNS = 16_384;
/** Of all sheets, with a few for each cell's own cost. One string may be named by every cell. */
const MAX_CHARACTERS = 16_000_000;
const CELL_COST = 6;
const TIME_SHARE = 0.6;
const MAX_REPEATED_LENGTH = 60;
const MAX_MERGED_CELLS = 1000;
const GIVING_GROUND = ["tableParts", "conditionalFormatting", "extLst", "picture"];

export class Allowance {
  isSpent = false;
  private left = MAX_CHARACTERS;
  private readonly until: number;

  constructor(deadline: number) {
    this.until = Date.now() + (deadline - Date.now()) * TIME_SHARE;
  }

  spend(characters: number): boolean {
    this.isSpent ||= (this.left -= characters) < 0 || Date.now() > this.until;
    return !this.isSpent;
  }
}

export interface Sheet {
  /** A gap of any height is one empty row. */
  rows: string[][];
  /** Which cells are struck out or coloured, and the comments. */
  remarks: string[];
  whiteCells: number;
  hiddenRows: number;
  hiddenColumns: number;
  hasDrawing: boolean;
}

/** From 0. */
function placeOf(reference = ""): { column: number; row: number } {
  const [, letters = "", digits = ""] = /^\$?([A-Z]{0,3})\$?(\d*)/.exec(reference)!;
  return { column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1, row: Number(digits) - 1 };
}

export async function readSheet(office: OfficePackage, path: string, cells: CellTexts, allowance: Allowance): Promise<Sheet> {
  const rows = new Map<number, string[]>();
  const [isHidden, hiddenColumns] = [new Uint8Array(MAX_COLUMNS), new Set<number>()];
  const looks = new CellLooks();
  let [hiddenRows, number] = [0, -1];
  const addRow = (element: XmlElement): void => {
    const row: string[] = [];
    let [column, length] = [-1, 0];
    number = element.attributes.r ? Number(element.attributes.r) - 1 : number + 1;
    for (const cell of element.all("c")) {
      column = cell.attributes.r ? placeOf(cell.attributes.r).column : column + 1;
      const text = column >= 0 && column < MAX_COLUMNS ? cells.textOf(cell) : "";
      if (text && isHidden[column]) hiddenColumns.add(column);
      else if (text) length += (row[column] = text).length;
      const style = cells.styleOf(cell);
      if (style && !isHidden[column]) looks.add(style, { row: number, column }, !text);
    }
    const goesOn = allowance.spend(length + row.length * CELL_COST);
    if (!goesOn) throw allowance;
    if (row.length > 0 && isTrue(element.attributes.hidden)) hiddenRows++;
    else if (row.length > 0) rows.set(number, row);
  };
  const takes = (element: XmlElement): boolean => {
    if (element.name === "row") addRow(element);
    else if (element.name === "col" && isTrue(element.attr("hidden")))
      isHidden.fill(1, Number(element.attr("min")) - 1, Number(element.attr("max")));
    return element.name === "row";
  };
  const rest = await office.xml(path, takes).catch((error) => (error === allowance ? undefined : Promise.reject(error)));

  const whiteCells = rest && !GIVING_GROUND.some((name) => rest.child(name)) ? looks.dropWhite(rows) : 0;
  const [headerRow, header] = [...rows].find(([, texts]) => texts.filter(Boolean).length > 1) ?? [-1, []];
  looks.nameBlanks(rows, headerRow);
  const marked = [
    ...looks.describe(rows, headerRow),
    ...(rest ? describeRules(rest, cells.looksOfRules, (range) => nameOf(range, header)) : []),
  ];
  const relations = await office.relations(path);
  for (const link of rest?.child("hyperlinks")?.children ?? []) {
    const [{ row, column }, address] = [placeOf(link.attr("ref")), relations.targetOf(link)];
    const text = rows.get(row)?.[column];
    if (text && address && /^https?:\S+$/.test(address) && !address.includes(text) && allowance.spend(address.length))
      rows.get(row)![column] += ` (${address})`;
  }
  for (const merge of rest?.child("mergeCells")?.children ?? []) spread(merge.attr("ref") ?? "", rows, allowance);
  const comments = (await office.xml(relations.targets("comments")[0]))?.descendants("comment") ?? [];
  return {
    rows: withoutGaps(rows),
    remarks: [...marked, ...comments.map((comment) => `Comment on ${comment.attr("ref")}: ${stringOf(comment.child("text"))}`)],
    whiteCells,
    hiddenRows,
    hiddenColumns: hiddenColumns.size,
    hasDrawing: rest?.child("drawing") !== undefined,
  };
}

/** A table has no letters over its columns, so a range is followed by their names. */
function nameOf(ranges: string, header: readonly string[]): string {
  const [range, ...others] = ranges.split(" ");
  const [from, to] = [range.split(":")[0], range.split(":").at(-1)].map((corner) => header[placeOf(corner).column]);
  const names = from && to ? ` (${[...new Set([from, to])].map((name) => shorten(name, MAX_REPEATED_LENGTH)).join(" to ")})` : "";
  return `${shorten(range, MAX_REPEATED_LENGTH)}${names}${others.length > 0 ? " and elsewhere" : ""}`;
}

/** As in a page's table, a short text that spans rows is repeated in each. One over several columns is, unless it is alone in its row. */
function spread(range: string, rows: Map<number, string[]>, allowance: Allowance): void {
  const [from, to] = [placeOf(range), placeOf(range.split(":")[1])];
  const first = rows.get(from.row);
  const text = first?.[from.column];
  if (!text || text.length > MAX_REPEATED_LENGTH || first.findIndex(Boolean) === first.length - 1) return;
  const last = from.column === first.findIndex(Boolean) && to.column < first.length - 1 ? from.column : Math.min(to.column, MAX_COLUMNS);
  const count = (to.row - from.row + 1) * (last - from.column + 1);
  if (count < 1 || count > MAX_MERGED_CELLS || !allowance.spend(count * (text.length + CELL_COST) + last * (to.row - from.row))) return;
  for (let row = from.row; row <= to.row; row++)
    for (let column = from.column; rows.has(row) && column <= last; column++) rows.get(row)![column] = text;
}

function withoutGaps(rows: Map<number, string[]>): string[][] {
  const used = new Set<number>();
  for (const row of rows.values()) row.forEach((_, column) => used.add(column));
  const columns = [...used].sort((a, b) => a - b);
  const dense: string[][] = [];
  for (const [number, row] of rows) {
    if (dense.length > 0 && !rows.has(number - 1)) dense.push([]);
    const cells: string[] = [];
    for (let at = 0; columns[at] < row.length; at++) cells.push(row[columns[at]] ?? "");
    dense.push(cells);
  }
  return dense;
}
