// Headers that stand in no row. An ARIA grid may name its columns in plain boxes, and only their places tell which column each names.
import type { Rectangle } from "../page/page-node.ts";
import { addUpAll, Branch, detach, visit, hasContent } from "../tree/branch.ts";
import { cellsOf, isCell, rowsOf } from "../tree/cells.ts";
import { MAX_COLUMNS, MAX_GAP } from "../tree/table-making.ts";

const isOver = (box: Rectangle, cell: Rectangle): boolean =>
  Math.abs(box.x - cell.x) <= MAX_GAP && Math.abs(box.width - cell.width) <= MAX_GAP && box.y + box.height <= cell.y + MAX_GAP;

/** Call once the grid's rows are in order. */
export function gatherLooseHeader(grid: Branch): void {
  if (!grid.role.endsWith("grid") || !grid.node.document.isDrawnAsMeant) return;
  const rows = rowsOf(grid);
  const cells = rows.length > 0 ? cellsOf(rows[0]) : [];
  const hasLooseText = rows.reduce((sum, { textLength }) => sum + textLength, 0) < grid.textLength;
  if (!hasLooseText || cells.length > MAX_COLUMNS || cells.some(({ tag }) => tag === "th")) return;

  const columns = cells.map(({ node }) => ({ rectangle: node.rectangle, names: [] as Branch[] }));
  visit(grid, (branch) => {
    if (branch.tag === "tr" || !hasContent(branch)) return false;
    const column = rowsOf(branch).length === 0 && columns.find(({ rectangle }) => isOver(branch.node.rectangle, rectangle));
    return !(column && column.names.push(branch));
  });
  if (columns.filter(({ names }) => names.length > 0).length < 2) return;

  const header = new Branch(grid.node, "tr", "", "block", grid);
  header.children = columns.map(({ names }) => {
    const cell = new Branch(names[0]?.node ?? grid.node, "th", "", "spaced", header);
    for (const name of names) {
      detach(name);
      name.parent = cell;
    }
    cell.children = names;
    return cell;
  });
  grid.children.unshift(header);
  addUpAll(grid);
}

/** A script can put cells straight into a table's head or foot, and they are drawn as a row. */
export function giveCellsRow(group: Branch): void {
  const { branches } = group;
  if (branches.length > 0 && branches.every(isCell)) group.wrap(0, group.children.length, "tr");
}
