import { computedValue } from "../../engine/css/rendering.ts";
import { filterBranches, type Branch } from "../tree/branch.ts";

/** Open modal dialogs, the latest first. They stand between a person and the rest of the page. */
export function modalDialogs(root: Branch): Branch[] {
  return filterBranches(root, isModal).reverse();
}

function isModal(branch: Branch): boolean {
  const { element, view } = branch;
  if (branch.tag !== "dialog" || view.attr("aria-hidden") === "true") return false;
  if (element.matchesState("modal") || view.attr("aria-modal") === "true" || branch.role === "alertdialog") return true;
  return branch.role === "dialog" && view.attr("aria-modal") === null && computedValue(element, "position") === "fixed";
}

/** A dialog, a list or a menu that is open, wherever the page has put it. Without scripts, most only lack the means to close. */
export function isOpenWidget(branch: Branch): boolean {
  if (branch.tag !== "dialog" && branch.role !== "listbox" && (branch.role !== "menu" || branch.fieldCount === 0)) return false;
  return branch.view.hasAttr("open") || (branch.element.nodeDocument.scriptingEnabled && branch.view.attr("aria-hidden") !== "true");
}
