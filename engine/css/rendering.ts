// What the rest of the engine, and the reader, ask of the cascade.
import { WITH_FALLBACK_CHILDREN } from "../../base/elements.ts";
import type { Element } from "../dom/element.ts";
import { isDocument, isHtml } from "../dom/node-types.ts";
import type { Node } from "../dom/node.ts";
import { flatParent } from "../dom/slots.ts";
import { findChild } from "../dom/tree.ts";
import { computed, computedByName, flowValuesOf } from "./cascade/computed.ts";
import { styleOf, type ElementStyle } from "./cascade/element-style.ts";

/** `property` is in lower case, with hyphens. */
export function computedValue(element: Element, property: string): string {
  return computedByName(styleOf(element), property);
}

/** https://html.spec.whatwg.org/multipage/rendering.html#being-rendered, and also true for `display: contents`. */
export function isRendered(element: Element): boolean {
  if (!element.isConnected) return false;
  const own = styleOf(element);
  const pending: ElementStyle[] = [];
  for (let style: ElementStyle | null = own; style && style.isRendered === undefined; style = style.parent) pending.push(style);
  for (const style of pending.reverse()) style.isRendered = isPlaced(style) && computed(style, "display") !== "none";
  return own.isRendered!;
}

function isPlaced({ element, parent }: ElementStyle): boolean {
  if (!parent) return isDocument(element.parentNode);
  if (element.localName === "noscript" && element.nodeDocument.scriptingEnabled) return false;
  return parent.isRendered! && flatParent(element) !== null && showsChild(parent.element, element);
}

/** Whether a rendered element gives this child of it, a text or an element, a place. */
export function showsChild(parent: Element, child: Node): boolean {
  if (isHtml(parent, "details") && isFolded(parent)) return child === findChild(parent, (node) => isHtml(node, "summary"));
  return showsChildren(styleOf(parent));
}

/** A sheet may show the content of a closed `details` element, or hide that of an open one. */
export function isFolded(details: Element): boolean {
  const content = flowValuesOf(styleOf(details).detailsContent);
  return content["content-visibility"] === "hidden" || content.display === "none";
}

export function showsChildren(style: ElementStyle): boolean {
  return !WITH_FALLBACK_CHILDREN.has(style.localName) && flowValuesOf(style)["content-visibility"] !== "hidden";
}
