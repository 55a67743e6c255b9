import { filterBranches, type Branch } from "../tree/branch.ts";

/** Open modal dialogs, the latest first. They stand between a person and the rest of the page. */
export function modalDialogs(root: Branch): Branch[] {
  return filterBranches(root, isModal).reverse();
}

function isModal(branch: Branch): boolean {
  const { node } = branch;
  if (branch.tag !== "dialog" || node.attr("aria-hidden") === "true") return false;
  if (node.is("modal") || node.attr("aria-modal") === "true" || branch.role === "alertdialog") return true;
  return branch.role === "dialog" && node.attr("aria-modal") === null && node.style("position") === "fixed";
}

/** A dialog, a list or a menu that is open, wherever the page has put it. Without scripts, most only lack the means to close. */
export function isOpenWidget(branch: Branch): boolean {
  if (branch.tag !== "dialog" && branch.role !== "listbox" && (branch.role !== "menu" || branch.fieldCount === 0)) return false;
  return branch.node.hasAttr("open") || (branch.node.document.runsScripts && branch.node.attr("aria-hidden") !== "true");
}
