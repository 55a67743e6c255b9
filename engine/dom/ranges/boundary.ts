// https://dom.spec.whatwg.org/#boundary-points
import type { Node } from "../node.ts";
import { indexOf, isInclusiveAncestor, precedes } from "../tree.ts";

export interface Point {
  readonly node: Node;
  readonly offset: number;
}

/** Negative if `a` is before `b`, and positive if after. Both must be in one tree. */
export function comparePoints(a: Point, b: Point): number {
  if (a.node === b.node) return Math.sign(a.offset - b.offset);
  if (precedes(b.node, a.node)) return -comparePoints(b, a);
  return isInclusiveAncestor(a.node, b.node) && indexOf(childTowards(a.node, b.node)) < a.offset ? 1 : -1;
}

/** The child of `ancestor` that is, or holds, `descendant`. */
export function childTowards(ancestor: Node, descendant: Node): Node {
  while (descendant.parentNode !== ancestor) descendant = descendant.parentNode!;
  return descendant;
}

export const pointBefore = (node: Node): Point => ({ node: node.parentNode!, offset: indexOf(node) });
export const pointAfter = (node: Node): Point => ({ node: node.parentNode!, offset: indexOf(node) + 1 });
