// A chart may be no more than a row of empty boxes: bars of several heights, the shares of a whole, or the days of a status page.
import { hasGround } from "../looks/paint.ts";
import { escapeText } from "../text/escape.ts";
import { oneLine } from "../text/words.ts";
import { type Branch, findBranch, hasContent } from "../tree/branch.ts";
import { linesUp } from "../tree/table-making.ts";

const LEAST_BOXES = 3;
const MAX_TOOLTIP_LENGTH = 80;
/** Not "2 stars". */
const NAME_AND_FIGURE = /^(?!\d+ \S+$)(?=.*\d).*\p{L}/u;

const isPaintedBox = (box: Branch): boolean => box.children.length === 0 && hasGround(box) && box.node.style("visibility") === "visible";

/** The painted box in each of its children, or none if it is no such row. This takes no layout. */
export function boxesInRow(row: Branch): Branch[] {
  if (row.children.length < LEAST_BOXES || hasContent(row) || row.node.isInSvg) return [];
  if (!linesUp(row) || findBranch(row, ({ standIn }) => standIn !== null)) return [];
  const boxes = row.branches.map((child) => findBranch(child, isPaintedBox));
  return boxes.length >= LEAST_BOXES && boxes.every((box) => box !== null) ? boxes : [];
}

/** Call once a branch's content is known. Tooltips that have figures in them stand for their boxes. */
export function writeTooltipsOfBoxes(row: Branch): void {
  if (boxesInRow(row).length === 0) return;
  const tooltips = row.branches.map(({ node }) => oneLine(node.attr("title") ?? node.attr("aria-label") ?? ""));
  if (!tooltips.every((words) => words.length <= MAX_TOOLTIP_LENGTH && NAME_AND_FIGURE.test(words))) return;
  row.branches.forEach((box, at) => Object.assign(box, { standIn: `(${escapeText(tooltips[at])})`, flow: "spaced", children: [] }));
  row.recount();
}
