// https://html.spec.whatwg.org/multipage/dom.html#the-innertext-idl-attribute
import { checkLength } from "../../budget.ts";
import { computedValue, isRendered, showsChild } from "../../css/rendering.ts";
import type { DocumentFragment } from "../../dom/document-fragment.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { remove, replaceAll } from "../../dom/mutation.ts";
import { isElement, isHtml, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { flatParent } from "../../dom/slots.ts";
import type { Text } from "../../dom/text.ts";
import { descendantText } from "../../dom/tree.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { HTMLElement } from "./html-element.ts";

const BLOCK_LEVEL = /^(block|flex|grid|flow-root|list-item|table$|table-caption)/;
const REPLACED = new Set(["img", "input", "textarea", "video", "canvas", "iframe", "object"]);
/** A text that is a child of one of these is not drawn. */
const TEXTLESS = new Set(["br", "canvas", "object", "optgroup", "select"]);
const TABLE_FRAME = /^(inline-table|table(-row|-\w+-group)?)$/;

/** Joins rendered text, holding back spaces and line breaks until something follows them. */
class TextCollector {
  text = "";
  private breaks = 0;
  private owesSpace = false;
  private isAtLineStart = true;

  requireBreaks(count: number): void {
    this.breaks = Math.max(this.breaks, count);
    this.endLine();
  }

  /** A line feed or a tab, which swallows the spaces round it. */
  separate(separator: string): void {
    this.endLine();
    this.write(separator);
    this.endLine();
  }

  writeCollapsing(text: string): void {
    const collapsed = text.replace(/[\t\n\r ]+/g, " ");
    const words = collapsed.replace(/^ | $/g, "");
    if (collapsed.startsWith(" ")) this.owesSpace = !this.isAtLineStart;
    if (words) this.write(words);
    if (words && collapsed.endsWith(" ")) this.owesSpace = true;
  }

  /** An empty text stands for an image or the like, which keeps the spaces round it. */
  write(text: string): void {
    if (text || this.owesSpace) {
      this.text += (this.text ? "\n".repeat(this.breaks) : "") + (this.owesSpace ? " " : "") + text;
      this.breaks = 0;
      checkLength(this.text.length);
    }
    this.owesSpace = false;
    this.isAtLineStart = text.endsWith("\n");
  }

  endLine(): void {
    this.owesSpace = false;
    this.isAtLineStart = true;
  }
}

// https://html.spec.whatwg.org/multipage/dom.html#rendered-text-collection-steps
export function renderedText(root: Element): string {
  const collector = new TextCollector();
  for (let node = root.firstChild; node;) {
    const isShown: boolean = isElement(node) && isRendered(node);
    if (isShown) enter(node as Element, collector);
    else if (isText(node)) collectText(node, collector);
    if (isShown && node.firstChild) {
      node = node.firstChild;
      continue;
    }
    if (isShown) leave(node as Element, collector);
    while (!node.nextSibling && node.parentNode !== root) leave((node = node.parentNode!) as Element, collector);
    node = node.nextSibling;
  }
  return collector.text;
}

const isVisible = (element: Element): boolean => computedValue(element, "visibility") === "visible";

/** It has lines of its own, and stands in a line as one word. */
const isInlineBox = (element: Element): boolean => computedValue(element, "display").startsWith("inline-");

function breaksAround(element: Element): number {
  if (!isVisible(element)) return 0;
  if (isHtml(element, "p")) return 2;
  return BLOCK_LEVEL.test(computedValue(element, "display")) || isHtml(element, "option") ? 1 : 0;
}

function enter(element: Element, collector: TextCollector): void {
  const breaks = breaksAround(element);
  if (breaks) collector.requireBreaks(breaks);
  else if (isHtml(element, "br") && isVisible(element)) collector.separate("\n");
  else if (REPLACED.has(element.localName)) collector.write("");
  else if (isInlineBox(element)) {
    collector.write("");
    collector.endLine();
  }
}

function leave(element: Element, collector: TextCollector): void {
  const breaks = breaksAround(element);
  const display = computedValue(element, "display");
  if (breaks) collector.requireBreaks(breaks);
  else if (display === "table-cell" && element.nextElementSibling) collector.separate("\t");
  else if (display === "table-row" && (element.nextElementSibling ?? element.parentElement?.nextElementSibling)) collector.requireBreaks(1);
  else if (isInlineBox(element)) {
    collector.endLine();
    collector.write("");
  }
}

function collectText(node: Text, collector: TextCollector): void {
  const parent = flatParent(node);
  if (!parent || !showsChild(parent, node) || !isVisible(parent) || TEXTLESS.has(parent.localName)) return;
  if (!/\S/.test(node.data) && TABLE_FRAME.test(computedValue(parent, "display"))) return;
  const text = transformed(node.data, computedValue(parent, "text-transform"));
  const whiteSpace = computedValue(parent, "white-space");
  if (/^(pre$|pre-wrap|break-spaces)/.test(whiteSpace)) return collector.write(text);
  for (const [index, line] of (whiteSpace === "pre-line" ? text.split("\n") : [text]).entries()) {
    if (index > 0) collector.separate("\n");
    collector.writeCollapsing(line);
  }
}

function transformed(text: string, transform: string): string {
  if (transform === "capitalize") return text.replace(/(?<!\S)\p{L}/gu, (letter) => letter.toUpperCase());
  return transform === "uppercase" ? text.toUpperCase() : transform === "lowercase" ? text.toLowerCase() : text;
}

// https://html.spec.whatwg.org/multipage/dom.html#rendered-text-fragment
function renderedTextFragment(text: string, document: Document): DocumentFragment {
  const fragment = document.createDocumentFragment();
  for (const [index, line] of text.split(/\r\n|[\r\n]/).entries()) {
    if (index > 0) fragment.appendChild(document.createHtmlElement("br"));
    if (line) fragment.append(line);
  }
  return fragment;
}

function mergeWithNextText(node: Node | null): void {
  const next = node?.nextSibling;
  if (!isText(node) || !isText(next)) return;
  node.appendData(next.data);
  remove(next);
}

export class InnerTextPartial extends HTMLElement {
  get innerText(): string {
    return this.nodeDocument.defaultView && isRendered(this) ? renderedText(this) : descendantText(this);
  }

  set innerText(text: string) {
    replaceAll(renderedTextFragment(text, this.nodeDocument), this);
  }

  get outerText(): string {
    return this.innerText;
  }

  set outerText(text: string) {
    const { parentNode, previousSibling, nextSibling } = this;
    if (!parentNode) throw new DOMException("The element has no parent.", "NoModificationAllowedError");
    const fragment = renderedTextFragment(text, this.nodeDocument);
    if (!fragment.firstChild) fragment.append("");
    parentNode.replaceChild(fragment, this);
    mergeWithNextText(nextSibling?.previousSibling ?? null);
    mergeWithNextText(previousSibling);
  }
}
