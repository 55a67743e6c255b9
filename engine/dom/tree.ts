// https://dom.spec.whatwg.org/#trees
// Every walk is a loop, since a script can nest nodes deeper than any stack.
import { checkLength } from "../budget.ts";
import type { Element } from "./element.ts";
import { isCharacterData, isElement, isShadowRoot, isText } from "./node-types.ts";
import type { Node } from "./node.ts";

/** The node after `node` in tree order, staying inside `root`. */
export function following(node: Node, root: Node | null): Node | null {
  return node.firstChild ?? followingSubtree(node, root);
}

/** As `following`, but passes over the descendants of `node`. */
export function followingSubtree(node: Node, root: Node | null): Node | null {
  for (let at: Node | null = node; at && at !== root; at = at.parentNode) if (at.nextSibling) return at.nextSibling;
  return null;
}

export function preceding(node: Node, root: Node | null): Node | null {
  if (node === root) return null;
  return node.previousSibling ? lastInclusiveDescendant(node.previousSibling) : node.parentNode;
}

export function lastInclusiveDescendant(node: Node): Node {
  while (node.lastChild) node = node.lastChild;
  return node;
}

export function childrenOf(parent: Node): Node[] {
  const children: Node[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function childElements(parent: Node): Element[] {
  return childrenOf(parent).filter(isElement);
}

export function findChild<T extends Node>(parent: Node, test: (node: Node) => node is T): T | null {
  for (let child = parent.firstChild; child; child = child.nextSibling) if (test(child)) return child;
  return null;
}

export function findDescendant<T extends Element>(root: Node, test: (element: Element) => element is T): T | null;
export function findDescendant(root: Node, test: (element: Element) => boolean): Element | null;
export function findDescendant(root: Node, test: (element: Element) => boolean): Element | null {
  for (let node = root.firstChild; node; node = following(node, root)) if (isElement(node) && test(node)) return node;
  return null;
}

export function filterDescendants<T extends Element>(root: Node, test: (element: Element) => element is T): T[];
export function filterDescendants(root: Node, test: (element: Element) => boolean): Element[];
export function filterDescendants(root: Node, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  for (let node = root.firstChild; node; node = following(node, root)) if (isElement(node) && test(node)) found.push(node);
  return found;
}

export function findAncestor<T extends Element>(node: Node, test: (element: Element) => element is T): T | null;
export function findAncestor(node: Node, test: (element: Element) => boolean): Element | null;
export function findAncestor(node: Node, test: (element: Element) => boolean): Element | null {
  for (let at = node.parentElement; at; at = at.parentElement) if (test(at)) return at;
  return null;
}

/** The node after `node` in shadow-including tree order, staying inside `root`. */
export function shadowIncludingFollowing(node: Node, root: Node): Node | null {
  const inside = (node as Element).attachedShadow ?? node.firstChild;
  if (inside) return inside;
  for (let at: Node | null = node; at && at !== root;) {
    if (at.nextSibling) return at.nextSibling;
    if (!at.parentNode && isShadowRoot(at) && at.host.firstChild) return at.host.firstChild;
    at = shadowIncludingParent(at);
  }
  return null;
}

export function shadowIncludingParent(node: Node): Node | null {
  return node.parentNode ?? (isShadowRoot(node) ? node.host : null);
}

export function shadowIncludingRoot(node: Node): Node {
  let root = node.treeRoot;
  while (isShadowRoot(root)) root = root.host.treeRoot;
  return root;
}

export function isInclusiveAncestor(ancestor: Node, node: Node | null): boolean {
  if (!ancestor.firstChild) return ancestor === node;
  while (node && node !== ancestor) node = node.parentNode;
  return node !== null;
}

export function isShadowIncludingInclusiveAncestor(ancestor: Node, node: Node | null): boolean {
  while (node && node !== ancestor) node = shadowIncludingParent(node);
  return node !== null;
}

/** Counts from whichever end is nearer. */
export function indexOf(node: Node): number {
  let steps = 0;
  for (let before = node.previousSibling, after = node.nextSibling; before; steps++) {
    if (!after) return node.parentNode!.childCount - 1 - steps;
    [before, after] = [before.previousSibling, after.nextSibling];
  }
  return steps;
}

export function childAt(parent: Node, index: number): Node | null {
  let child = parent.firstChild;
  while (child && index-- > 0) child = child.nextSibling;
  return child;
}

// https://dom.spec.whatwg.org/#concept-node-length
export function lengthOf(node: Node): number {
  return isCharacterData(node) ? node.data.length : node.childCount;
}

/** Whether `a` comes before `b` in tree order. Both must be in one tree. */
export function precedes(a: Node, b: Node): boolean {
  const [pathA, pathB] = [pathFromRoot(a), pathFromRoot(b)];
  let depth = 0;
  while (depth < pathA.length && pathA[depth] === pathB[depth]) depth++;
  if (depth === pathB.length) return false;
  if (depth === pathA.length) return true;
  // Looking both ways makes the cost the distance between the two, wherever they stand.
  let [later, earlier]: (Node | null)[] = [pathA[depth], pathA[depth]];
  while (later && earlier && later !== pathB[depth] && earlier !== pathB[depth]) {
    [later, earlier] = [later.nextSibling, earlier.previousSibling];
  }
  return later === pathB[depth] || !earlier;
}

function pathFromRoot(node: Node): Node[] {
  const path: Node[] = [];
  for (let at: Node | null = node; at; at = at.parentNode) path.push(at);
  return path.reverse();
}

export function childText(parent: Node): string {
  let text = "";
  for (let child = parent.firstChild; child; child = child.nextSibling) if (isText(child)) text += child.data;
  checkLength(text.length);
  return text;
}

export function descendantText(root: Node): string {
  let text = "";
  for (let node = root.firstChild; node; node = following(node, root)) if (isText(node)) text += node.data;
  checkLength(text.length);
  return text;
}

// https://dom.spec.whatwg.org/#retarget
export function retarget(node: Node, against: Node | null): Node {
  while (isShadowRoot(node.treeRoot) && !isShadowIncludingInclusiveAncestor(node.treeRoot, against)) node = node.treeRoot.host;
  return node;
}
