// https://html.spec.whatwg.org/multipage/dom.html#document.title
import type { Document } from "../../dom/document.ts";
import { createElement } from "../../dom/create-element.ts";
import type { Element } from "../../dom/element.ts";
import { HTML_NS, SVG_NS } from "../../dom/namespaces.ts";
import { isHtml } from "../../dom/node-types.ts";
import { childElements, childText, findDescendant } from "../../dom/tree.ts";
import { stripAndCollapseWhitespace } from "../../../base/strings.ts";

const isSvg = (element: Element | null, localName: string): element is Element =>
  element?.namespaceURI === SVG_NS && element.localName === localName;

function titleElement(document: Document): Element | null {
  const root = document.documentElement;
  if (isSvg(root, "svg")) return childElements(root).find((child) => isSvg(child, "title")) ?? null;
  return findDescendant(document, (element) => isHtml(element, "title"));
}

export function titleOf(document: Document): string {
  const element = titleElement(document);
  return element ? stripAndCollapseWhitespace(childText(element)) : "";
}

export function setTitle(document: Document, title: string): void {
  const root = document.documentElement;
  let element: Element | null | undefined;
  if (root?.namespaceURI === HTML_NS) element = titleElement(document) ?? document.head?.appendChild(document.createHtmlElement("title"));
  else if (isSvg(root, "svg"))
    element = titleElement(document) ?? root.insertBefore(createElement(document, "title", SVG_NS), root.firstChild);
  if (element) element.textContent = title;
}
