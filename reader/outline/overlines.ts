// A line over digits repeats them for ever, and one over a name negates it or takes its mean.
import { type Branch, isBranch } from "../tree/branch.ts";

const COMBINING_OVERLINE = "\u0305";
/** A longer text has it for ornament. */
const MAX_LENGTH = 12;

/** Call on a branch whose content is known. */
export function markOverline(branch: Branch): void {
  const { node, flow, textLength } = branch;
  if (flow === "block" || textLength > MAX_LENGTH || !node.mayMark || node.name === "a") return;
  if (node.style("text-decoration-line") === "overline") drawOver(branch);
}

function drawOver(branch: Branch): void {
  branch.children = branch.children.map((child) =>
    isBranch(child) ? (drawOver(child), child) : child.replace(/[\p{L}\p{N}]/gu, `$&${COMBINING_OVERLINE}`),
  );
}
