// Code is often in a box that a sheet draws as a `pre`. As prose it would lose its indentation.
import type { PageNode } from "../page/page-node.ts";
import { type Branch, closestBranch, isBranch, type Item } from "../tree/branch.ts";

export const isMonospaced = (node: PageNode): boolean => /mono|consolas|menlo|monaco|courier/i.test(node.style("font-family"));

const sourceOf = (item: Item): string => (isBranch(item) ? item.children.map(sourceOf).join("") : item);

/** For a branch that keeps its lines, once its content is known. */
export function markCodeBlock(branch: Branch): void {
  const { node } = branch;
  if (branch.flow !== "block" || branch.holdsBlocks || branch.controlCount > 0 || closestBranch(branch, ({ tag }) => tag === "pre")) return;
  if (
    !/\S[ \t]*\n+[ \t]+\S/.test(sourceOf(branch)) ||
    node.style("white-space") === "pre-line" ||
    !isMonospaced(node) ||
    node.is("editingHost")
  )
    return;
  branch.wrap(0, branch.children.length, "pre").keepsLines = true;
  branch.addUp();
}
