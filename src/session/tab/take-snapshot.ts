// Copies a document as it stands into plain data, leaving out all that could run, navigate or play.
import { faceOfSheet } from "../../engine/css/cssom/css-style-sheet.ts";
import type { Sheet } from "../../engine/css/sheets/sheet.ts";
import { type SheetOwner, sheetsOf } from "../../engine/css/sheets/tree-sheets.ts";
import type { Document } from "../../engine/dom/document.ts";
import type { Element } from "../../engine/dom/element.ts";
import { isElement, isHtml, isText } from "../../engine/dom/node-types.ts";
import type { Node } from "../../engine/dom/node.ts";
import { childrenOf } from "../../engine/dom/tree.ts";
import type { Snapshot, SnapshotElement, SnapshotNode, SnapshotTree } from "../snapshot.ts";

/** Where Chromium's own parser stops nesting. */
const MAX_DEPTH = 512;
const LEFT_OUT = new Set(["script", "noscript", "meta", "base", "object", "embed", "template"]);
const FRAME_SOURCES = new Set(["src", "srcdoc", "sandbox", "loading"]);

type Frame = Element & { contentNavigable?: { document: Document } | null };

export function snapshotOf(document: Document, depth = 0): Snapshot {
  return { url: document.URL, baseUrl: document.baseUrl, isQuirks: document.quirksMode === "quirks", ...treeOf(document, depth) };
}

function treeOf(root: Node, depth: number): SnapshotTree {
  return {
    children: childrenAt(root, depth),
    sheets: sheetsOf(root)
      .adopted.filter(({ applies }) => applies)
      .map(textOfSheet),
  };
}

function childrenAt(parent: Node, depth: number): SnapshotNode[] {
  if (depth > MAX_DEPTH) return [];
  return childrenOf(parent).flatMap((node): SnapshotNode[] => {
    if (isText(node)) return [node.data];
    return isElement(node) && isKept(node) ? [copyOf(node, depth + 1)] : [];
  });
}

function isKept(element: Element): boolean {
  return element.localName === "link" ? /\bstylesheet\b/i.test(element.attr("rel") ?? "") : !LEFT_OUT.has(element.localName.toLowerCase());
}

function copyOf(element: Frame, depth: number): SnapshotElement {
  const isFrame = "contentNavigable" in element;
  const attributes = element.attributeList.filter(({ localName }) => !/^on/i.test(localName) && !(isFrame && FRAME_SOURCES.has(localName)));
  // Rules that a script has inserted are in the sheet, and not in the element's text.
  const sheet = isHtml(element, "style") ? (element as Element as SheetOwner).ownedSheet : null;
  return {
    name: element.localName,
    namespace: element.namespaceURI,
    attributes: attributes.map(({ prefix, localName, value, namespaceURI }) => [
      prefix ? `${prefix}:${localName}` : localName,
      value,
      namespaceURI,
    ]),
    children: sheet && !sheet.contents.isShared ? [textOfSheet(sheet)] : childrenAt(element, depth),
    state: stateOf(element),
    topLayer: element.matchesState("modal") ? "modal" : element.matchesState("popover-open") ? "popover" : undefined,
    shadow: element.attachedShadow ? treeOf(element.attachedShadow, depth) : undefined,
    frame: element.contentNavigable ? snapshotOf(element.contentNavigable.document, depth) : undefined,
  };
}

function stateOf(element: Element): SnapshotElement["state"] {
  if (isHtml(element, "option")) return element.selected ? { selected: true } : undefined;
  if (isHtml(element, "textarea")) return { value: element.value };
  if (!isHtml(element, "input")) return undefined;
  return element.inputType.mode === "value" ? { value: element.value } : { checked: element.checked };
}

function textOfSheet(sheet: Sheet): string {
  const rules = faceOfSheet(sheet).cssRules;
  return Array.from({ length: rules.length }, (_, index) => rules.item(index)!.cssText).join("\n");
}
