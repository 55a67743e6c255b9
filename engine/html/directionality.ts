// https://html.spec.whatwg.org/multipage/dom.html#the-directionality
import type { Element } from "../dom/element.ts";
import { isHtml, isHtmlElement, isShadowRoot, isText } from "../dom/node-types.ts";
import type { Node } from "../dom/node.ts";
import { assignedNodes } from "../dom/slots.ts";
import { following, followingSubtree } from "../dom/tree.ts";
import { keywordOf } from "./keywords.ts";

export type Direction = "ltr" | "rtl";

// Regular expressions know no bidirectional classes, so a strong character is a letter or a mark, and its block gives its direction.
const STRONG = /[\p{L}\u200e\u200f]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const SELF_CONTAINED = new Set(["bdi", "script", "style", "textarea"]);

export function dirAttributeOf(element: Element): Direction | "auto" | "" {
  return isHtmlElement(element) ? keywordOf(element, "dir", ["ltr", "rtl", "auto"], "") : "";
}

export function directionOf(element: Element): Direction {
  for (let at: Element | null = element; at; at = isShadowRoot(at.parentNode) ? at.parentNode.host : at.parentElement) {
    const dir = dirAttributeOf(at) || (isHtml(at, "bdi") ? "auto" : "");
    if (dir) return dir === "auto" ? (autoDirection(at) ?? "ltr") : dir;
    if (isHtml(at, "input") && at.type === "tel") break;
  }
  return "ltr";
}

// https://html.spec.whatwg.org/multipage/dom.html#auto-directionality
function autoDirection(element: Element): Direction | null {
  if (isHtml(element, "textarea") || (isHtml(element, "input") && element.hasDirectionalValue)) return directionOfText(element.value);
  const assigned = isHtml(element, "slot") ? assignedNodes(element) : [];
  if (!assigned.length) return containedDirection(element);
  for (const node of assigned) {
    const direction = isText(node) ? directionOfText(node.data) : setsOwnDirection(node) ? null : containedDirection(node);
    if (direction) return direction;
  }
  return null;
}

// https://html.spec.whatwg.org/multipage/dom.html#contained-text-auto-directionality
function containedDirection(root: Node): Direction | null {
  for (let node = root.firstChild; node; node = setsOwnDirection(node) ? followingSubtree(node, root) : following(node, root)) {
    if (isHtml(node, "slot") && !setsOwnDirection(node) && isShadowRoot(node.treeRoot)) return directionOf(node.treeRoot.host);
    const direction = isText(node) && directionOfText(node.data);
    if (direction) return direction;
  }
  return null;
}

function setsOwnDirection(node: Node): boolean {
  return isHtmlElement(node) && (SELF_CONTAINED.has(node.localName) || dirAttributeOf(node) !== "");
}

function directionOfText(text: string): Direction | null {
  const first = STRONG.exec(text)?.[0];
  return first ? (RIGHT_TO_LEFT.test(first) ? "rtl" : "ltr") : null;
}
