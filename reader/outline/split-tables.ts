// A table whose body scrolls under its header is mostly two tables.
import { addUpAll, lineageOf, type Branch } from "../tree/branch.ts";
import { cellsOf, rowsOf } from "../tree/cells.ts";

/** From either table up to the box that holds both. */
const MAX_STEPS = 7;

const isHeader = (row: Branch): boolean => row.textLength > 0 && cellsOf(row).every((cell) => cell.tag === "th" || cell.textLength === 0);

/** For one walk. */
export class SplitTables {
  /** The last table, if it was all header. */
  private header: { table: Branch; rows: Branch[] } | null = null;

  /** Call once a table's content is known. */
  add(table: Branch): void {
    const { header } = this;
    const rows = rowsOf(table);
    this.header = rows.length > 0 && rows.length <= 2 && rows.every(isHeader) ? { table, rows } : null;
    const first = header && rows.find((row) => row.textLength > 0);
    if (!first || isHeader(first) || !follows(table, header.table)) return;
    // The header may have one more cell, over the scroll bar.
    if (![0, 1].includes(cellsOf(header.rows.at(-1)!).length - cellsOf(first).length)) return;
    for (const row of header.rows) {
      row.parent!.children = row.parent!.children.filter((child) => child !== row);
      row.parent = table;
    }
    table.children.unshift(...header.rows);
    table.addUp();
    addUpAll(header.table);
    for (const above of lineageOf(header.table).slice(1, MAX_STEPS)) above.addUp();
  }
}

/** Whether nothing stands between two tables. */
function follows(body: Branch, header: Branch): boolean {
  const [aboveBody, aboveHeader] = [body, header].map((table) => lineageOf(table).slice(0, MAX_STEPS));
  const at = aboveHeader.findIndex((branch) => aboveBody.includes(branch));
  if (at < 1 || aboveHeader[at - 1].textLength !== header.textLength) return false;
  const between = aboveBody.slice(0, aboveBody.indexOf(aboveHeader[at]) + 1);
  const isBlank = (item: Branch | string): boolean => (typeof item === "string" ? !item.trim() : item.textLength + item.controlCount === 0);
  return between.slice(1).every((box, step) => {
    const start = box === aboveHeader[at] ? box.children.lastIndexOf(aboveHeader[at - 1]) + 1 : 0;
    return box.children.slice(start, box.children.lastIndexOf(between[step])).every(isBlank);
  });
}
