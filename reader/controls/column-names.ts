// A nameless field in a table is named by its column.
import { cellsOf, columnIndexOf, isOnBoard } from "../tree/cells.ts";
import { closestBranch, findBranch, isBranch, textOf, type Branch } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { holdsOnly } from "./nearby-names.ts";

const MAX_NAME_LENGTH = 60;

const spans = ({ node }: Branch): boolean => ["colspan", "rowspan", "aria-colspan"].some((name) => Number(node.attr(name)) > 1);

/** Outside a `thead`, a box that selects all may stand among the headers. A form's row has a field for each of its own. */
export function headerRowOver(row: Branch): Branch | null {
  const table = closestBranch(row, ({ tag }) => tag === "table");
  const head = table && findBranch(table, ({ tag }) => tag === "tr");
  if (!head || head === row) return null;
  if (head.parent?.tag === "thead") return head;
  const cells = cellsOf(head);
  const others = cells.filter(({ tag }) => tag !== "th");
  const holders = others.filter(({ controlCount }) => controlCount > 0);
  return others.every(({ textLength }) => textLength === 0) && holders.length < cells.length - others.length ? head : null;
}

/** The answers of a questionnaire may stand in plain cells over its radios. */
function plainRowOver(row: Branch): Branch | null {
  const first = row.parent!.children.find(isBranch)!;
  return first !== row && first.controlCount === 0 && row.fieldCount > 1 ? first : null;
}

/** It is alone in a header, and the cell under that has a checkbox too. */
function headsCheckboxes(box: Branch): boolean {
  const cell = closestBranch(box, ({ tag }) => tag === "th");
  const table = cell?.textLength === 0 && cell.parent!.branches[0] === cell ? closestBranch(cell, ({ tag }) => tag === "table") : null;
  const below = table && findBranch(table, ({ tag }) => tag === "td");
  return Boolean(below && findBranch(below, ({ control }) => control?.kind === "checkbox"));
}

/** For a field that has its cell to itself. */
export function columnNameOf(control: Control): string {
  const { branch, kind } = control;
  if (isOnBoard(branch)) return "square";
  if (kind === "checkbox" && headsCheckboxes(branch)) return "All rows";
  const cell = closestBranch(branch, ({ tag }) => tag === "td");
  const isAlone = cell && (cell.fieldCount === 1 ? cell.textLength === branch.textLength : holdsOnly(cell, control));
  const row = isAlone ? closestBranch(cell, ({ tag }) => tag === "tr") : null;
  const head = row && (headerRowOver(row) ?? (kind === "radio" ? plainRowOver(row) : null));
  if (!head) return "";
  const [headers, cells] = [cellsOf(head), cellsOf(row)];
  const index = columnIndexOf(cell!);
  const linesUp = headers.length === cells.length && !headers.some(spans) && !cells.some(spans);
  const header = headers.find((each) => index !== null && columnIndexOf(each) === index) ?? (linesUp && headers[cells.indexOf(cell!)]);
  return header && header.textLength <= MAX_NAME_LENGTH ? textOf(header) : "";
}
