import { computedValue } from "../../engine/css/rendering.ts";
import { filterBoxes, type Box } from "../outline/box.ts";

/** Open modal dialogs, the latest first. They stand between a person and the rest of the page. */
export function modalDialogs(root: Box): Box[] {
  return filterBoxes(root, isModal).reverse();
}

function isModal(box: Box): boolean {
  const { element, view } = box;
  if (box.tag !== "dialog" || view.attr("aria-hidden") === "true") return false;
  if (element.matchesState("modal") || view.attr("aria-modal") === "true" || box.role === "alertdialog") return true;
  return box.role === "dialog" && view.attr("aria-modal") === null && computedValue(element, "position") === "fixed";
}

/** A dialog, a list or a menu that is open, wherever the page has put it. Without scripts, most only lack the means to close. */
export function isOpenWidget(box: Box): boolean {
  if (box.tag !== "dialog" && box.role !== "listbox" && (box.role !== "menu" || box.fieldCount === 0)) return false;
  return box.view.hasAttr("open") || (box.element.nodeDocument.scriptingEnabled && box.view.attr("aria-hidden") !== "true");
}
