// https://html.spec.whatwg.org/multipage/interaction.html#focusable-area
import { computedValue, isRendered } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml, isHtmlElement } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { filterDescendants, isShadowIncludingInclusiveAncestor } from "../../dom/tree.ts";
import { parseInteger } from "../../../base/strings.ts";
import type { HtmlOrForeignElement } from "../elements/html-or-foreign-element.ts";

export type Focusable = HtmlOrForeignElement;

/** The open modal dialogs, the topmost last. */
export const modalDialogsOf = perDocument((): Element[] => []);

// https://html.spec.whatwg.org/multipage/interaction.html#inert-subtrees
export function isInert(element: Element): boolean {
  const modal = modalDialogsOf(element.nodeDocument).at(-1);
  for (const each of flatAncestry(element)) {
    if (isHtmlElement(each) && each.hasAttr("inert")) return true;
    if (each === modal) return false;
  }
  return modal !== undefined;
}

export function isFocusable(element: Element): element is Focusable {
  if (!element.isConnected || !("isNaturallyFocusable" in element) || element.attachedShadow?.delegatesFocus) return false;
  const { isNaturallyFocusable, isDisabled } = element as Focusable;
  if (isDisabled || !(isNaturallyFocusable || parseInteger(element.attr("tabindex")) !== null)) return false;
  return !isInert(element) && isRendered(element) && computedValue(element, "visibility") === "visible";
}

/**
 * What takes the focus when `element` is asked to. `focused` is what has it now.
 * https://html.spec.whatwg.org/multipage/interaction.html#get-the-focusable-area
 */
export function focusableAreaFor(element: Element, focused: Focusable | null): Focusable | null {
  if (!element.attachedShadow?.delegatesFocus) return isFocusable(element) ? element : null;
  return isShadowIncludingInclusiveAncestor(element, focused) ? focused : focusDelegate(element.attachedShadow);
}

// https://html.spec.whatwg.org/multipage/interaction.html#focus-delegate
export function focusDelegate(root: Node): Focusable | null {
  const isInTabOrder = (element: Element): boolean => (parseInteger(element.attr("tabindex")) ?? 0) >= 0;
  return (
    firstFocusable(root, (element) => element.hasAttr("autofocus")) ??
    firstFocusable(root, isHtml(root, "dialog") ? isInTabOrder : () => true)
  );
}

export function firstFocusable(root: Node, test: (element: Element) => boolean): Focusable | null {
  for (const element of filterDescendants(root, test)) {
    const area = focusableAreaFor(element, null);
    if (area) return area;
  }
  return null;
}
