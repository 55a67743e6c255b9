// A board may keep the names of its columns in a row of their own, which stays in view. In the order of the source no card would stand under its name.
import { type Branch, findBranch, hasOwnText, isBranch } from "../tree/branch.ts";
import { isDrawnBold } from "../tree/cells.ts";
import { linesUp, MAX_COLUMNS, MAX_NAME_LENGTH, overlapAlong } from "../tree/table-making.ts";

/** Two rows, a title and a toolbar, and the spaces round them. */
const MAX_CHILDREN = 9;

/** For a branch that holds blocks, once its content is known. */
export function headColumns(board: Branch): void {
  const rows = board.children.length <= MAX_CHILDREN ? board.branches : [];
  for (let at = 1; at < rows.length; at++) if (rows[at - 1].children.length > 1) moveNames(rows[at - 1], rows[at]);
}

function moveNames(head: Branch, body: Branch): void {
  if (head.textLength > head.children.length * MAX_NAME_LENGTH || !body.holdsBlocks) return;
  const [names, columns] = [head.branches, body.branches];
  if (names.length < 2 || names.length > MAX_COLUMNS || names.length !== columns.length || !names.every(isName)) return;
  const isColumn = ({ flow, control }: Branch): boolean => flow === "block" && control === null;
  if (!columns.every(isColumn) || !columns.some(holdsCards) || ![head, body].every((row) => linesUp(row) && !hasOwnText(row))) return;
  if (!names.every(({ node }, at) => overlapAlong("x", node.rectangle, columns[at].node.rectangle))) return;
  head.children = [];
  names.forEach((name, at) => {
    [name.parent, name.flow] = [columns[at], "block"];
    columns[at].children.unshift(name);
    columns[at].addUp();
  });
  for (const row of [head, body]) row.addUp();
}

function isName(name: Branch): boolean {
  const words = name.textLength <= MAX_NAME_LENGTH ? findBranch(name, hasOwnText) : null;
  return words !== null && isDrawnBold(words);
}

const holdsCards = (column: Branch): boolean =>
  findBranch(
    column,
    ({ children }) => children.filter((child) => isBranch(child) && child.flow === "block" && child.textLength > 0).length > 1,
  ) !== null;
