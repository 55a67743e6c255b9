// The parts of a table, native or ARIA.
import { parseInteger } from "../../base/strings.ts";
import { type Branch, closestBranch, filterBranches, findBranch, hasOwnText } from "./branch.ts";

const LEAST_BOLD_WEIGHT = 600;

export const columnIndexOf = ({ node }: Branch): number | null => parseInteger(node.attr("aria-colindex"));
export const isCell = ({ tag }: Branch): boolean => tag === "td" || tag === "th";
export const isColumnHeader = ({ role }: Branch): boolean => role === "columnheader";
/** A table in its caption keeps its own. */
export const rowsOf = (table: Branch): Branch[] =>
  filterBranches(table, ({ tag }) => tag === "tr" || tag === "caption").filter(({ tag }) => tag === "tr");
export const cellsOf = (row: Branch): Branch[] => filterBranches(row, isCell);

/** For a control's branch. */
export const isOnBoard = (branch: Branch): boolean => closestBranch(branch, ({ tag }) => tag === "table")?.isBoard ?? false;

export interface PlacedRow {
  branch: Branch;
  /** Its place among all the rows that are drawn, and the first place after its head, body or foot. */
  place: number;
  groupEnd: number;
}

export function placedRowsOf(table: Branch): PlacedRow[] {
  const branches = rowsOf(table);
  const ends = new Map(branches.map(({ parent }, place) => [parent, place + 1]));
  const groupEndOf = ({ node, parent }: Branch): number =>
    node.name === "tr" && /^t(head|body|foot)$/.test(parent!.tag) ? ends.get(parent)! : Infinity;
  return branches.map((branch, place) => ({ branch, place, groupEnd: groupEndOf(branch) }));
}

/** The place of the first row that a cell does not reach into. */
export const endOfSpan = (cell: Branch, { place, groupEnd }: PlacedRow): number => Math.min(place + spanOf(cell, "row"), groupEnd);

/** A `rowspan` of zero reaches to the end of its group of rows. */
export function spanOf({ node }: Branch, axis: "col" | "row"): number {
  const span = parseInteger(node.attr(`${axis}span`) ?? node.attr(`aria-${axis}span`)) ?? 1;
  return span === 0 && axis === "row" ? Infinity : Math.max(1, span);
}

export const isDrawnBold = ({ node }: Branch): boolean => Number(node.style("font-weight")) >= LEAST_BOLD_WEIGHT;

export function looksLikeHeader(cell: Branch): boolean {
  if (cell.tag === "th" || cell.textLength === 0) return true;
  const marked = findBranch(cell, ({ tag }) => tag === "b" || tag === "strong");
  if (marked) return marked.textLength === cell.textLength;
  const words = findBranch(cell, hasOwnText);
  return words !== null && isDrawnBold(words);
}
