// Copies a document as it stands into plain data, leaving out all that could run, navigate or play.
import { faceOfSheet } from "../../../engine/css/cssom/css-style-sheet.ts";
import type { Sheet } from "../../../engine/css/sheets/sheet.ts";
import { type SheetOwner, sheetsOf } from "../../../engine/css/sheets/tree-sheets.ts";
import type { Document } from "../../../engine/dom/document.ts";
import type { Element } from "../../../engine/dom/element.ts";
import { isElement, isHtml, isText } from "../../../engine/dom/node-types.ts";
import type { Node } from "../../../engine/dom/node.ts";
import { childrenOf } from "../../../engine/dom/tree.ts";
import { NO_POLICIES } from "../../../engine/security/policy-container.ts";
import type { Directive } from "../../../engine/security/policy.ts";
import { boundedLists, type RequestPolicy } from "../../../engine/security/request-policy.ts";
import { originListsOf } from "../../../engine/security/requests.ts";
import type { Redaction } from "../../../reader/outline/redaction.ts";
import type { Snapshot, SnapshotElement, SnapshotNode, SnapshotTree } from "../../driver/snapshot.ts";
import { nodeOf } from "./builtin-node.ts";

/** Where Chromium's own parser stops nesting. */
const MAX_DEPTH = 512;
const LEFT_OUT = new Set(["script", "noscript", "meta", "base", "object", "embed", "template"]);
const FRAME_SOURCES = new Set(["src", "srcdoc", "sandbox", "loading"]);

type Frame = Element & { contentNavigable?: { document: Document } | null };

/** A secret may run from one text into the next, so the texts are masked together. */
export function maskedSnapshotOf(document: Document, secrets: Redaction): Snapshot {
  const snapshot = snapshotOf(document, 0, secrets);
  const places = secrets.isEmpty ? [] : [...textsIn(snapshot)];
  secrets.texts(places.map(([nodes, at]) => nodes[at] as string)).forEach((text, index) => (places[index][0][places[index][1]] = text));
  return snapshot;
}

function* textsIn({ children }: Pick<SnapshotTree, "children">): Iterable<[SnapshotNode[], number]> {
  for (const [at, node] of children.entries()) {
    if (typeof node === "string") yield [children, at];
    else for (const tree of [node.shadow, node.frame, node]) if (tree) yield* textsIn(tree);
  }
}

function snapshotOf(document: Document, depth: number, secrets: Redaction): Snapshot {
  const allowed = { image: policyFor(document, "img-src"), font: policyFor(document, "font-src") };
  return {
    allowed,
    url: document.URL,
    baseUrl: document.baseUrl,
    isQuirks: document.quirksMode === "quirks",
    ...treeOf(document, depth, secrets),
  };
}

/** Browsers ask for a secure page's images over https. */
function policyFor(document: Document, directive: Directive): RequestPolicy {
  const container = document.defaultView?.enforcer.container ?? NO_POLICIES;
  const allowedOrigins = boundedLists(originListsOf(container, directive), new URL(document.URL));
  return { allowedOrigins, upgrades: container.isSecure, needsSecure: container.isSecure };
}

function treeOf(root: Node, depth: number, secrets: Redaction): SnapshotTree {
  return {
    children: childrenAt(root, depth, secrets),
    sheets: sheetsOf(root)
      .adopted.filter(({ applies }) => applies)
      .map(textOfSheet),
  };
}

function childrenAt(parent: Node, depth: number, secrets: Redaction): SnapshotNode[] {
  if (depth > MAX_DEPTH) return [];
  return childrenOf(parent).flatMap((node): SnapshotNode[] => {
    if (isText(node)) return [node.data];
    return isElement(node) && isKept(node) ? [copyOf(node, depth + 1, secrets)] : [];
  });
}

function isKept(element: Element): boolean {
  // One that has no sheet here, perhaps because the page's policy forbids it, is to have none in the picture.
  if (element.localName === "link" || element.localName === "style") return Boolean((element as SheetOwner).ownedSheet);
  return !LEFT_OUT.has(element.localName.toLowerCase());
}

function copyOf(element: Frame, depth: number, secrets: Redaction): SnapshotElement {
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
    children: sheet && !sheet.contents.isShared ? [textOfSheet(sheet)] : childrenAt(element, depth, secrets),
    state: maskedState(element, secrets),
    topLayer: element.matchesState("modal") ? "modal" : element.matchesState("popover-open") ? "popover" : undefined,
    shadow: element.attachedShadow ? treeOf(element.attachedShadow, depth, secrets) : undefined,
    frame: element.contentNavigable ? snapshotOf(element.contentNavigable.document, depth, secrets) : undefined,
  };
}

function maskedState(element: Element, secrets: Redaction): SnapshotElement["state"] {
  const state = stateOf(element);
  return state?.value ? { value: secrets.maskOf(nodeOf(element)) ?? secrets.texts([state.value])[0] } : state;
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
