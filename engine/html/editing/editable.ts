// https://html.spec.whatwg.org/multipage/interaction.html#editing-2
import type { Element } from "../../dom/element.ts";
import { isElement, isHtmlElement } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { keywordOf } from "../keywords.ts";

export const designModeOf = perDocument(() => ({ isOn: false }));

export function contentEditableState(element: Element): "true" | "false" | "plaintext-only" | "inherit" {
  return (
    (isHtmlElement(element) ? keywordOf(element, "contenteditable", ["", "true", "false", "plaintext-only"], "inherit") : "inherit") ||
    "true"
  );
}

/** The outermost element of the editable region that holds a node. */
export function editingHostOf(node: Node): Element | null {
  let host: Element | null = null;
  for (let at = isElement(node) ? node : node.parentElement; at; at = at.parentElement) {
    const state = contentEditableState(at);
    if (state === "false") return host;
    if (state !== "inherit") host = at;
  }
  const document = node.nodeDocument;
  return node.treeRoot === document && designModeOf(document).isOn ? (document.bodyElement ?? document.documentElement) : host;
}

export function isEditable(node: Node): boolean {
  return editingHostOf(node) !== null;
}

export function isEditingHost(element: Element): boolean {
  const mayBeBody = element.localName === "body" || element.localName === "frameset";
  return (mayBeBody || element.hasAttr("contenteditable")) && editingHostOf(element) === element;
}
