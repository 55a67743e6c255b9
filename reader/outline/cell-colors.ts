// A timetable or a plan of bookings may give a cell's answer by its colour alone.
import { parseColor } from "../../base/color.ts";
import { colorNameOf } from "../text/color-names.ts";
import { addUpAll, type Branch, findBranch } from "../tree/branch.ts";
import { cellsOf } from "../tree/cells.ts";

/** Out of 255. With every channel above it, a cell looks blank. */
const NEARLY_WHITE = 235;
/** Cells are mostly pale. */
const LEAST_TINT = 15;

const isBlank = (cell: Branch): boolean =>
  cell.textLength + cell.controlCount === 0 && !findBranch(cell, (each) => each !== cell && each.tag !== "br");
const colorOf = ({ node }: Branch): string => node.style("background-color");

/** Call once a table's content is known. A colour that a cell with words has too is a stripe, and a table without headers only lays things out. */
export function nameCellColors(table: Branch): void {
  const cells = cellsOf(table);
  const painted = cells.filter((cell) => cell.tag === "td" && isBlank(cell) && cell.node.mayPaint && isPainted(cell));
  if (painted.length === 0 || !cells.some(({ tag, textLength }) => tag === "th" && textLength > 0)) return;
  const stripes = new Set(cells.filter(({ textLength }) => textLength > 0).map(colorOf));
  for (const cell of painted) if (!stripes.has(colorOf(cell))) cell.children = [`(${colorNameOf(colorOf(cell), LEAST_TINT)})`];
  addUpAll(table);
}

function isPainted(cell: Branch): boolean {
  const color = colorOf(cell);
  return (
    colorNameOf(color) !== "" && Math.min(...parseColor(color)!.slice(0, 3)) < NEARLY_WHITE && cell.node.style("visibility") === "visible"
  );
}
