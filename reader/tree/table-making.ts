// What the tables that are only boxes have in common, however a sheet lines them up.
import { startSideOf } from "../page/direction.ts";
import type { Rectangle } from "../page/page-node.ts";
import { addUpAll, Branch, isBranch } from "./branch.ts";

/** Names and values in two columns read well enough as they are. */
export const LEAST_COLUMNS = 3;
export const MAX_COLUMNS = 40;
export const LEAST_BODY_ROWS = 2;
export const MAX_NAME_LENGTH = 60;
export const MAX_CELL_LENGTH = 400;
/** In pixels, between edges that meet. */
export const MAX_GAP = 3;
/** From either piece of a table up to the box that holds both. */
export const MAX_STEPS_TO_HOLDER = 7;
const LINES_UP = new Set(["grid", "flex", "table-row", "contents"]);

/** A row's cells by column, with null where it has none. */
export type Line = (Branch | null)[];

export function linesUp({ node, children }: Branch): boolean {
  if (LINES_UP.has(node.style("display"))) return node.style("flex-direction") === "row";
  const float = children.find(isBranch)?.node.style("float") ?? "none";
  return float !== "none" && (float === "inline-start" || float === startSideOf(node));
}

/** Whether two boxes share most of the smaller one's width, or its height. */
export function overlapAlong(axis: "x" | "y", a: Rectangle, b: Rectangle): boolean {
  const size = axis === "x" ? "width" : "height";
  return Math.min(a[axis] + a[size], b[axis] + b[size]) - Math.max(a[axis], b[axis]) > Math.min(a[size], b[size]) / 2;
}

/** The first that a cell stands in, or -1. */
export const columnOf = (cell: Rectangle, columns: Rectangle[]): number => columns.findIndex((each) => overlapAlong("x", cell, each));

/** Each of the `rows` then holds the cells of its line, and nothing else. */
export function fill(table: Branch, rows: Branch[], lines: Line[], headerCount = 1): Branch {
  rows.forEach((row, at) => {
    row.children = lines[at].map((content) => {
      const cell = new Branch((content ?? row).node, at < headerCount ? "th" : "td", "", "spaced", row);
      if (content) [cell.children, content.parent] = [[content], cell];
      return cell;
    });
  });
  addUpAll(table);
  return table;
}

/** A table in place of all that the holder has. */
export function tableInPlace(holder: Branch, lines: Line[], headerCount?: number): Branch {
  const table = holder.wrap(0, holder.children.length, "table");
  table.children = lines.map(() => new Branch(holder.node, "tr", "", "block", table));
  return fill(table, table.branches, lines, headerCount);
}
