// A bar draws a figure by how much of its width is filled.
import { groundNameOf } from "../looks/paint.ts";
import { type Branch, closestBranch, isBranch, textOf } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import { widthShareOf } from "./signs.ts";

/** Of the words that a bar belongs to. */
const MAX_LENGTH = 100;

/** Call on a branch whose content is known. It tells cheaply whether `markBars` need look at it. */
export const mayBeBar = ({ tag, children, standIn, node }: Branch): boolean =>
  children.length === 0 && (tag === "div" || tag === "span") && standIn === null && widthShareOf(node) !== undefined;

export function markBars(candidates: readonly Branch[]): void {
  for (const bar of candidates) {
    const track = bar.parent!;
    const share = widthShareOf(bar.node)!;
    const item = closestBranch(track, (each) => each.textLength > 0 || isCell(each) || each.control !== null);
    if (!item || item.control || item.textLength > MAX_LENGTH || /\d/.test(textOf(item)) || groundNameOf(bar.node) === "") continue;
    const isAlone = track.children.every((child) => child === bar || (!isBranch(child) && !child.trim()));
    const hasTrack = isCell(item) || (share !== "100%" && track.node.style("background-color") !== "rgba(0, 0, 0, 0)");
    if (isAlone && hasTrack) bar.standIn = `${Math.round(parseFloat(share))}%`;
  }
}
