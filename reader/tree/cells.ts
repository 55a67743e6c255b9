// The parts of a table, native or ARIA.
import { parseInteger } from "../../base/strings.ts";
import { filterBranches, type Branch } from "./branch.ts";

export const columnIndexOf = ({ node }: Branch): number | null => parseInteger(node.attr("aria-colindex"));
export const isCell = ({ tag }: Branch): boolean => tag === "td" || tag === "th";
export const rowsOf = (table: Branch): Branch[] => filterBranches(table, ({ tag }) => tag === "tr");
export const cellsOf = (row: Branch): Branch[] => filterBranches(row, isCell);

/** A `rowspan` of zero reaches to the end of its group of rows. */
export function spanOf({ node }: Branch, axis: "col" | "row"): number {
  const span = parseInteger(node.attr(`${axis}span`) ?? node.attr(`aria-${axis}span`)) ?? 1;
  return span === 0 && axis === "row" ? Infinity : Math.max(1, span);
}
