import type { Element } from "../../dom/element.ts";
import { isHtml } from "../../dom/node-types.ts";
import { findChild } from "../../dom/tree.ts";

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#concept-fe-disabled
export function isDisabledControl(control: Element): boolean {
  if (control.hasAttr("disabled")) return true;
  for (let child = control, parent = child.parentElement; parent; child = parent, parent = child.parentElement) {
    if (isHtml(parent, "fieldset") && parent.hasAttr("disabled") && !isFirstLegend(child)) return true;
  }
  return false;
}

function isFirstLegend(element: Element): boolean {
  return isHtml(element, "legend") && findChild(element.parentNode!, (node) => isHtml(node, "legend")) === element;
}
