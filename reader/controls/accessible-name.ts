// https://w3c.github.io/accname/ and https://w3c.github.io/html-aam/#accessible-name-computations-by-html-element
import { computedValue } from "../../engine/css/rendering.ts";
import type { Element } from "../../engine/dom/element.ts";
import { elementById } from "../../engine/dom/element-names.ts";
import { isElement, isText } from "../../engine/dom/node-types.ts";
import type { Node } from "../../engine/dom/node.ts";
import { flatChildren } from "../../engine/dom/slots.ts";
import { descendantText, findDescendant } from "../../engine/dom/tree.ts";
import { splitOnWhitespace } from "../../base/strings.ts";
import { isIconLigature } from "../outline/stand-ins.ts";
import { oneLine } from "../text/words.ts";

const MAX_NODES = 300;
const HAS_NO_NAME_TO_GIVE = new Set(["input", "select", "textarea", "script", "style"]);

export function labelledBy(element: Element): Element[] {
  const ids = splitOnWhitespace(element.attr("aria-labelledby") ?? "").slice(0, 10);
  return ids.map((id) => elementById(element.treeRoot, id)).filter((each) => each !== null);
}

/** The name that ARIA attributes give. */
export function authoredName(element: Element): string {
  const referenced = labelledBy(element).map((each) => each.attr("aria-label") ?? nameFromContent(each));
  return oneLine(referenced.join(" ")) || oneLine(element.attr("aria-label") ?? "");
}

/** Text for screen readers counts here, though it is out of sight. What is within `except` does not. */
export function nameFromContent(element: Element, except?: Element): string {
  let text = "";
  const pending: (Node | string)[] = flatChildren(element).reverse();
  for (let item, count = 0; count < MAX_NODES && (item = pending.pop()); count++) {
    if (typeof item === "string") text += item;
    else if (isText(item)) text += item.data;
    else if (isElement(item) && item !== except && givesName(item)) {
      const own = ownName(item);
      const gap = own !== null || item.localName === "br" || computedValue(item, "display") !== "inline" ? [" "] : [];
      pending.push(...gap, ...(own === null ? flatChildren(item).slice(0, MAX_NODES).reverse() : [own || " "]), ...gap);
    }
  }
  return oneLine(text);
}

function givesName(element: Element): boolean {
  if (HAS_NO_NAME_TO_GIVE.has(element.localName) || element.attr("aria-hidden") === "true" || isIconLigature(element.parsedClasses))
    return false;
  if (element.localName === "noscript") return false;
  return computedValue(element, "display") !== "none" && computedValue(element, "visibility") === "visible";
}

function ownName(element: Element): string | null {
  const label = element.attr("aria-label");
  if (label?.trim()) return label;
  if (element.localName === "img") return element.attr("alt") ?? element.attr("title") ?? "";
  if (element.localName !== "svg") return element.firstChild || element.localName === "slot" ? null : element.attr("title");
  const title = findDescendant(element, ({ localName }) => localName === "title");
  return title ? descendantText(title) : "";
}
