// A statement of accounts, or a tree in a table, shows what is part of what by indenting the first cell. Markdown drops such spaces.
import type { PageNode } from "../page/page-node.ts";
import { type Branch, isBranch, textOf } from "../tree/branch.ts";
import { spanOf } from "../tree/cells.ts";

/** In pixels. */
const LEAST_STEP = 7;
const SPACE_WIDTHS: Readonly<Record<string, number>> = { "\xa0": 4, "\u2002": 8, "\u2003": 16, "\u3000": 16 };
const MAX_DEPTH = 6;
const MAX_SPACES = 100;

/** For the first cell of each row, how many of those above it it stands under. */
export function depthsOf(cells: Branch[]): number[] {
  const insets = cells.map((cell) => (cell.textLength > 0 ? insetOf(cell) : null));
  const known = insets.filter((inset) => inset !== null);
  // Spaces before figures, or in a column that is not set to the left, only line them up.
  const isLinedUp = (cell: Branch): boolean => !/\p{L}/u.test(textOf(cell)) || /right|end|center/.test(cell.node.style("text-align"));
  const isIndented = (cell: Branch, at: number): boolean => insets[at]! >= known[0] + LEAST_STEP && cell.textLength > 0;
  const indented = cells.filter(isIndented);
  if (indented.length === 0 || indented.some(isLinedUp) || cells.some((cell) => spanOf(cell, "row") > 1)) return [];
  const above: number[] = [];
  return insets.map((inset) => {
    if (inset === null) return 0;
    while (above.length > 0 && above.at(-1)! > inset - LEAST_STEP) above.pop();
    return Math.min(above.push(inset) - 1, MAX_DEPTH);
  });
}

/** How far its first words stand in. Room that an icon or a box takes is no indentation. */
function insetOf(branch: Branch): number {
  let inset = spaceBefore(branch.node) + leadingSpaceIn(branch.node);
  for (const child of branch.children) {
    if (!isBranch(child)) {
      if (child.trim()) break;
    } else if (child.textLength > 0) return inset + (child.node === branch.node || /^(ul|ol)$/.test(child.tag) ? 0 : insetOf(child));
    else if (child.tag === "span" && !child.control) inset += spaceBefore(child.node) + leadingSpaceIn(child.node);
  }
  return inset;
}

function spaceBefore(node: PageNode): number {
  const pixels = (property: string): number => (node.style(property).endsWith("px") ? parseFloat(node.style(property)) : 0);
  const indent = node.mayConceal && node.style("display") !== "inline" && node.setsStyle("text-indent") ? pixels("text-indent") : 0;
  return indent + (node.maySpace ? pixels("padding-left") + pixels("margin-left") : 0);
}

function leadingSpaceIn(node: PageNode): number {
  const [first] = node.children();
  const spaces = typeof first === "string" ? /^\s*/.exec(first.slice(0, MAX_SPACES))![0] : "";
  return [...spaces].reduce((width, space) => width + (SPACE_WIDTHS[space] ?? 0), 0);
}
