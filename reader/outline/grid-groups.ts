// An ARIA grid may name a group of rows, or of columns, in a box that is neither a row nor a cell. Only its place tells what it names.
import { addUpAll, Branch, hasOwnText, isBranch, textOf } from "../tree/branch.ts";
import { cellsOf, isCell, isColumnHeader, rowsOf } from "../tree/cells.ts";
import { MAX_NAME_LENGTH } from "../tree/table-making.ts";

/** Call once the grid's content is known. */
export function nameGroups(grid: Branch): void {
  if (!grid.role.endsWith("grid")) return;
  const rows = rowsOf(grid);
  for (const group of new Set(rows.map(({ parent }) => parent!))) if (group.role === "rowgroup") makeRowsOfTitles(group);
  if (rows.length > 0 && rows[0].branches.map(passNameDown).includes(true)) addUpAll(grid);
}

function makeRowsOfTitles(group: Branch): void {
  const lastRow = group.children.findLastIndex((child) => isBranch(child) && rowsOf(child).length > 0);
  group.children.slice(0, lastRow).forEach((child, at) => {
    if (!isBranch(child) || child.textLength === 0 || rowsOf(child).length > 0 || cellsOf(child).length > 0) return;
    const row = new Branch(child.node, "tr", "row", "block", group);
    [row.children, child.parent, group.children[at]] = [[child], row, row];
    row.addUp();
  });
}

/** "Sales" over "Q1" becomes "Sales Q1". Says whether anything has changed. */
function passNameDown(box: Branch): boolean {
  const cells = cellsOf(box);
  if (isCell(box) || cells.length === 0 || !cells.every(isColumnHeader)) return false;
  const [titles, holders] = [false, true].map((holds) => box.branches.filter((each) => cellsOf(each).length > 0 === holds));
  const hasChanged = holders.map(passNameDown).includes(true);
  const name = titles
    .map((title) => textOf(title))
    .join(" ")
    .trim();
  if (!name || name.length > MAX_NAME_LENGTH || hasOwnText(box)) return hasChanged;
  box.children = holders;
  for (const cell of cells.slice(1)) cell.children.unshift(`${name} `);
  for (const title of titles) title.parent = cells[0];
  cells[0].children.unshift(...titles, " ");
  return true;
}
