// https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity
import { DOMException } from "../webidl/dom-exception.ts";
import { isAttr, isDoctype, isDocument, isElement, isFragment, isText } from "./node-types.ts";
import type { Node } from "./node.ts";
import type { ParentNode } from "./parent-node.ts";
import { childrenOf } from "./tree.ts";

const hierarchyError = (message: string): DOMException => new DOMException(message, "HierarchyRequestError");

/** Throws unless `node` may go into `parent` before `child` or, with `replacing`, in its place. */
export function ensureInsertable(node: Node, parent: Node, child: Node | null, replacing = false): asserts parent is ParentNode {
  if (!isElement(parent) && !isFragment(parent) && !isDocument(parent)) throw hierarchyError("This node cannot have children.");
  if (isHostIncludingAncestor(node, parent)) throw hierarchyError("The new child contains the parent.");
  if (child && child.parentNode !== parent) throw new DOMException("The reference node is not a child of this node.", "NotFoundError");
  if (isDocument(node) || isAttr(node)) throw hierarchyError("This node cannot be a child.");
  if (isDocument(parent)) ensureFitsDocument(node, parent, child, replacing);
  else if (isDoctype(node)) throw hierarchyError("Only a document can hold a doctype.");
}

function isHostIncludingAncestor(ancestor: Node, node: Node): boolean {
  if (node.isConnected && !ancestor.isConnected) return false;
  for (let at: Node | null = node; at; at = at.parentNode ?? (isFragment(at) ? at.hostElement : null)) if (at === ancestor) return true;
  return false;
}

function ensureFitsDocument(node: Node, document: Node, child: Node | null, replacing: boolean): void {
  const added = isFragment(node) ? childrenOf(node) : [node];
  if (added.some(isText)) throw hierarchyError("A document cannot hold text.");

  const children = childrenOf(document);
  const index = child ? children.indexOf(child) : children.length;
  const result = children.toSpliced(index, replacing ? 1 : 0, ...added);
  const [elements, doctypes] = [result.filter(isElement), result.filter(isDoctype)];
  if (elements.length > 1 || doctypes.length > 1) throw hierarchyError("A document holds one element and one doctype at most.");
  if (elements[0] && result.indexOf(doctypes[0]) > result.indexOf(elements[0])) throw hierarchyError("A doctype must come first.");
}
