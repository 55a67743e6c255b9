// Copying and removing what lies between two points.
import { DOMException } from "../../webidl/dom-exception.ts";
import type { DocumentFragment } from "../document-fragment.ts";
import { remove } from "../mutation.ts";
import { isCharacterData, isDoctype } from "../node-types.ts";
import type { Node } from "../node.ts";
import { childAt, followingSubtree, isInclusiveAncestor, lengthOf } from "../tree.ts";
import { childTowards, pointAfter, type Point } from "./boundary.ts";

export function commonAncestor(a: Node, b: Node): Node {
  const ancestors = new Set<Node>();
  for (let at: Node | null = a; at; at = at.parentNode) ancestors.add(at);
  while (!ancestors.has(b)) b = b.parentNode!;
  return b;
}

/** The first node in tree order that starts at or after a point. */
export function nodeFrom({ node, offset }: Point): Node | null {
  return childAt(node, offset) ?? followingSubtree(node, null);
}

/** Where a range collapses to once its contents are gone. */
export function pointAfterRemoval(start: Point, end: Point): Point {
  if (isInclusiveAncestor(start.node, end.node)) return { node: start.node, offset: start.offset };
  return pointAfter(childTowards(commonAncestor(start.node, end.node), start.node));
}

/**
 * Puts the contents into a fragment: copies, or with "extract" the nodes themselves.
 * https://dom.spec.whatwg.org/#concept-range-extract and https://dom.spec.whatwg.org/#concept-range-clone
 */
export function takeContents(start: Point, end: Point, how: "extract" | "clone"): DocumentFragment {
  const [{ node: first, offset: from }, { node: last, offset: to }] = [start, end];
  const fragment = first.nodeDocument.createDocumentFragment();
  if (first === last && from === to) return fragment;
  if (first === last && isCharacterData(first)) {
    fragment.appendChild(takePart(first, start, end, how));
    return fragment;
  }

  const { head, contained, tail } = divide(start, end);
  if (contained.some(isDoctype)) throw new DOMException("A fragment cannot hold a doctype.", "HierarchyRequestError");
  if (head) fragment.appendChild(takePart(head, { node: first, offset: from }, { node: head, offset: lengthOf(head) }, how));
  for (const child of contained) fragment.appendChild(how === "extract" ? child : child.cloneNode(true));
  if (tail) fragment.appendChild(takePart(tail, { node: tail, offset: 0 }, { node: last, offset: to }, how));
  return fragment;
}

/** A shell of a node that the range covers in part, holding that part. */
function takePart(node: Node, start: Point, end: Point, how: "extract" | "clone"): Node {
  const copy = node.cloneNode();
  if (isCharacterData(node) && isCharacterData(copy)) {
    copy.data = node.data.slice(start.offset, end.offset);
    if (how === "extract") node.deleteData(start.offset, end.offset - start.offset);
  } else copy.appendChild(takeContents(start, end, how));
  return copy;
}

// https://dom.spec.whatwg.org/#dom-range-deletecontents
export function removeContents(start: Point, end: Point): void {
  const [{ node: first, offset: from }, { node: last, offset: to }] = [start, end];
  if (first === last && isCharacterData(first)) return from === to ? undefined : first.deleteData(from, to - from);
  const { head, contained, tail } = divide(start, end);
  if (head) removeContents({ node: first, offset: from }, { node: head, offset: lengthOf(head) });
  for (const child of contained) remove(child);
  if (tail) removeContents({ node: tail, offset: 0 }, { node: last, offset: to });
}

/** The children of the common ancestor: those wholly in the range, and the one at each end that is partly in it. */
function divide(start: Point, end: Point): { head: Node | null; contained: Node[]; tail: Node | null } {
  const ancestor = commonAncestor(start.node, end.node);
  const [head, tail] = [start, end].map(({ node }) => (node === ancestor ? null : childTowards(ancestor, node)));
  const stop = tail ?? childAt(ancestor, end.offset);
  const contained: Node[] = [];
  for (let child = head ? head.nextSibling : childAt(ancestor, start.offset); child && child !== stop; child = child.nextSibling) {
    contained.push(child);
  }
  return { head, contained, tail };
}
