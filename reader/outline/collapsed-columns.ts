// https://drafts.csswg.org/css-tables/#visibility-collapse-rendering
// A collapsed column is not drawn, though its cells' own styles say that they are.
import { parseInteger } from "../../base/strings.ts";
import { addUpAll, type Branch } from "../tree/branch.ts";
import { cellsOf, endOfSpan, placedRowsOf, spanOf } from "../tree/cells.ts";

const MAX_COLUMNS = 200;

/** Empties the cells that lie wholly in such columns. Call once a table's content is known. */
export function emptyCollapsedColumns(table: Branch): void {
  const isCollapsed = columnsOf(table).map(({ node }) => node.style("visibility") === "collapse");
  if (!isCollapsed.includes(true)) return;
  /** For each column, the first row that no cell from above reaches into. */
  const freeFrom: number[] = [];
  for (const row of placedRowsOf(table)) {
    let column = 0;
    for (const cell of cellsOf(row.branch)) {
      while (freeFrom[column] > row.place) column++;
      const [start, end] = [column, column + spanOf(cell, "col")];
      if (end > isCollapsed.length) break;
      for (; column < end; column++) freeFrom[column] = endOfSpan(cell, row);
      if (isCollapsed.slice(start, end).every(Boolean)) Object.assign(cell, { children: [], control: null });
    }
  }
  addUpAll(table);
}

/** A `col`, or a group without any, once for each column that it spans. */
function columnsOf(table: Branch): Branch[] {
  const columns: Branch[] = [];
  for (const group of table.branches.filter(({ tag }) => tag === "colgroup" || tag === "col")) {
    for (const each of group.branches.length > 0 ? group.branches : [group]) {
      const span = Math.max(1, parseInteger(each.node.attr("span")) ?? 1);
      for (let count = 0; count < span && columns.length < MAX_COLUMNS; count++) columns.push(each);
    }
  }
  return columns;
}
