import type { PageNode } from "../page/page-node.ts";
import { fillsScreen } from "../page/screen.ts";
import { filterBranches, type Branch } from "../tree/branch.ts";
import { backgroundOf } from "../visibility/grounds.ts";

/** Open modal dialogs, the latest first. They stand between a person and the rest of the page. */
export function modalDialogs(root: Branch): Branch[] {
  return filterBranches(root, isModal).reverse();
}

function isModal(branch: Branch): boolean {
  const { node } = branch;
  if (branch.tag !== "dialog" || node.attr("aria-hidden") === "true") return false;
  // The reader has made it, for a panel in front of a shade.
  if (node.name !== "dialog" && branch.role === "") return true;
  const stated = node.attr("aria-modal");
  if (node.is("modal") || stated === "true") return true;
  if (stated !== null) return false;
  return branch.role === "alertdialog" || (branch.role === "dialog" && (node.style("position") === "fixed" || isOnBackdrop(node)));
}

/** It stands in a box that shades the whole screen. */
const isOnBackdrop = ({ parent }: PageNode): boolean =>
  parent?.style("position") === "fixed" && backgroundOf(parent)[3] > 0 && fillsScreen(parent.rectangle, parent.document);

/** A dialog, a list or a menu that is open, wherever the page has put it. Without scripts, most only lack the means to close. */
export function isOpenWidget(branch: Branch): boolean {
  if (branch.tag !== "dialog" && branch.role !== "listbox" && (branch.role !== "menu" || branch.fieldCount === 0)) return false;
  return branch.node.hasAttr("open") || (branch.node.document.runsScripts && branch.node.attr("aria-hidden") !== "true");
}
