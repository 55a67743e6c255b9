// Text that must not come back, by undo or by history, since whoever reads the page might no longer know to mask it.
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import type { Node } from "../../dom/node.ts";

const concealed = new WeakSet<Node>();

/** For a field that has held a password. */
export function conceal(field: Element): void {
  concealed.add(field);
}

/** For a field that is given a secret, which scripts may deal out to any other, in any frame. */
export function concealAllAround(field: Element): void {
  concealed.add(topDocumentOf(field));
}

export function isConcealed(node: Node): boolean {
  return concealed.has(node) || concealed.has(topDocumentOf(node));
}

function topDocumentOf({ nodeDocument }: Node): Document {
  const container = nodeDocument.defaultView?.navigable.container;
  return container ? topDocumentOf(container) : nodeDocument;
}
