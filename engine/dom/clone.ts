import type { Document } from "./document.ts";
import type { Element } from "./element.ts";
import { insert } from "./mutation.ts";
import { isElement } from "./node-types.ts";
import type { Node } from "./node.ts";
import type { ParentNode } from "./parent-node.ts";

// https://dom.spec.whatwg.org/#concept-node-clone
export function cloneNode<T extends Node>(node: T, document: Document, subtree: boolean): T {
  const copy = node.cloneAlone(document) as T;
  node.cloningSteps(copy, subtree);
  finishCopy(node, copy, subtree);
  return copy;
}

export function cloneChildren(parent: Node, copyOfParent: ParentNode): void {
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    const copy = child.cloneAlone(copyOfParent.nodeDocument);
    child.cloningSteps(copy, true);
    // Inserting before the descendants exist keeps the whole clone linear.
    insert(copy, copyOfParent, null);
    finishCopy(child, copy, true);
  }
}

function finishCopy(node: Node, copy: Node, subtree: boolean): void {
  if (subtree && node.firstChild) cloneChildren(node, copy as ParentNode);
  if (!isElement(node) || !node.attachedShadow?.clonable) return;
  const shadow = (copy as Element).attachShadow(node.attachedShadow);
  shadow.isDeclarative = node.attachedShadow.isDeclarative;
  cloneChildren(node.attachedShadow, shadow);
}
