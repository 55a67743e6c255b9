// Where a control stands in a tree, whose items are often no controls themselves, but hold a few.
import { parseInteger } from "../../base/strings.ts";
import { closestBranch, findBranch, type Branch } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";

const isTreeItem = ({ role, node }: Branch): boolean => role === "treeitem" || (role === "row" && node.hasAttr("aria-level"));

export const treeItemAround = (branch: Branch | null): Branch | null => closestBranch(branch, isTreeItem);

/** The control that has an item's words. */
export const titleOfItem = (item: Branch): Branch | null =>
  findBranch(item, ({ control, textLength }) => control !== null && textLength > 0);

/** The item that a control is, or whose words it has. */
export function treeItemOf({ kind, node, branch }: Control): Branch | null {
  const item = kind === "button" ? treeItemAround(branch) : null;
  if (!item || item.node === node) return item;
  return titleOfItem(item) === branch && !findBranch(item, ({ control }) => control?.node === item.node) ? item : null;
}

/** Unless lists within lists show it already. */
export function levelOf(item: Branch): string {
  const level = parseInteger(item.node.attr("aria-level")) ?? 1;
  const inList = closestBranch(item, ({ tag }) => tag === "li");
  return level > 1 && !closestBranch(inList?.parent ?? null, ({ tag }) => tag === "li") ? `level ${level}` : "";
}
