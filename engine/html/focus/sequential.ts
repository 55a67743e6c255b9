// https://html.spec.whatwg.org/multipage/interaction.html#sequential-focus-navigation
import { parseInteger } from "../../../base/strings.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { isElement, isHtml } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { flatChildren } from "../../dom/slots.ts";
import { areInOneGroup, checkedPeerOf } from "../forms/input/radio-groups.ts";
import { focus, focusedElement, innermostDocument } from "./focus.ts";
import { focusableAreaFor } from "./focusable.ts";

const tabIndexOf = (element: Element): number => parseInteger(element.attr("tabindex")) ?? 0;

/** What Tab does, across shadow trees and frames. Departure: a positive `tabindex` counts in the whole window, and the order is a ring. */
export function moveFocusInOrder(document: Document, step: 1 | -1): void {
  const top = document.defaultView!.navigable.traversable.document;
  const from = focusedElement(innermostDocument(top));
  const rankOf = (element: Element): number => (tabIndexOf(element) > 0 ? tabIndexOf(element) : Number.MAX_SAFE_INTEGER);
  const order = elementsIn(top).sort((a, b) => rankOf(a) - rankOf(b));
  if (step < 0) order.reverse();
  const at = from ? order.indexOf(from) : -1;
  const next = [...order.slice(at + 1), ...order.slice(0, at + 1)].find((element) => isStop(element, from));
  if (!next) return;
  focus(next);
  if (isHtml(next, "input") && next.isFocused) next.select();
}

function elementsIn(top: Document): Element[] {
  const elements: Element[] = [];
  const pending: Node[] = [top];
  for (let node; (node = pending.pop());) {
    const inner = isHtml(node, "iframe") ? node.contentNavigable?.document : null;
    if (isElement(node) && !inner) elements.push(node);
    for (const child of inner ? [inner] : flatChildren(node).toReversed()) pending.push(child);
  }
  return elements;
}

/** A group of radios is one stop. */
function isStop(element: Element, from: Element | null): boolean {
  if (tabIndexOf(element) < 0 || (isHtml(element, "dialog") && !element.hasAttr("tabindex"))) return false;
  if (focusableAreaFor(element, null) !== element) return false;
  if (!isHtml(element, "input") || element.type !== "radio") return true;
  return !(isHtml(from, "input") && areInOneGroup(from, element)) && (element.checked || !checkedPeerOf(element));
}
