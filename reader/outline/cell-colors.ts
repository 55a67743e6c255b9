// A timetable or a plan of bookings may give a cell's answer by its colour alone.
import { groundNameOf } from "../looks/paint.ts";
import { type Branch, findBranch, hasContent } from "../tree/branch.ts";
import { cellsOf } from "../tree/cells.ts";

const isBlank = (cell: Branch): boolean => !hasContent(cell) && !findBranch(cell, (each) => each !== cell && each.tag !== "br");
const colorOf = ({ node }: Branch): string => node.style("background-color");
const isPainted = ({ node }: Branch): boolean => node.mayPaint && groundNameOf(node) !== "" && node.style("visibility") === "visible";

/** Call once a table's content is known. A colour that a cell with words has too is a stripe, and a table without headers only lays things out. */
export function nameCellColors(table: Branch): void {
  const cells = cellsOf(table);
  const painted = cells.filter((cell) => cell.tag === "td" && isBlank(cell) && isPainted(cell));
  if (painted.length === 0 || !cells.some(({ tag, textLength }) => tag === "th" && textLength > 0)) return;
  const stripes = new Set(cells.filter(({ textLength }) => textLength > 0).map(colorOf));
  for (const cell of painted) if (!stripes.has(colorOf(cell))) cell.look = groundNameOf(cell.node);
}
