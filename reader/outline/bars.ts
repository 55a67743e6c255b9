// A bar draws a figure by how much of its width is filled.
import { groupBy } from "../../base/groups.ts";
import { heightOf, widthShareOf } from "../drawings/traits.ts";
import { groundNameOf } from "../looks/paint.ts";
import { type Branch, closestBranch, isBranch, textOf } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import { backgroundOf } from "../visibility/grounds.ts";

/** Of the words that a bar belongs to. */
const MAX_LENGTH = 100;

/** Call on a branch whose content is known. It tells cheaply whether `markBars` need look at it. */
export function mayBeBar({ tag, children, standIn, node, role, textLength }: Branch): boolean {
  const isEmpty = children.length === 0 || (role === "progressbar" && textLength === 0);
  return isEmpty && (tag === "div" || tag === "span") && standIn === null && (widthShareOf(node) ?? heightOf(node)) !== undefined;
}

const figureOf = ({ node }: Branch): string => `${Math.round(parseFloat(widthShareOf(node)!))}%`;

export function markBars(candidates: readonly Branch[]): void {
  const level = candidates.filter(({ node }) => widthShareOf(node) !== undefined);
  const itemOf = ({ parent }: Branch) => closestBranch(parent, (each) => each.textLength > 0 || isCell(each) || each.control !== null);
  for (const [item, bars] of groupBy(level, itemOf)) {
    // One that says what it is has its figure for screen readers only.
    const declared = bars.filter(({ role }) => role === "progressbar");
    const words = item && declared.length > 0 ? textOf(item, MAX_LENGTH) : "";
    for (const bar of declared) if (!words.includes(figureOf(bar))) bar.standIn = figureOf(bar);
    if (!item || item.control || item.textLength > MAX_LENGTH || /\d/.test(textOf(item))) continue;
    for (const bar of bars) if (fillsTrack(bar, isCell(item))) bar.standIn = figureOf(bar);
  }
}

/** A cell is a track by itself. */
function fillsTrack(bar: Branch, isInCell: boolean): boolean {
  const { children, node } = bar.parent!;
  if (groundNameOf(bar.node) === "" || !children.every((child) => child === bar || (!isBranch(child) && !child.trim()))) return false;
  return isInCell || (widthShareOf(bar.node) !== "100%" && backgroundOf(node)[3] > 0);
}
