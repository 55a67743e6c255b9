// The changes to a region's tree that the commands which format it have in common.
import type { CSSStyleProperties } from "../../css/cssom/css-style-declaration.ts";
import type { InlineStylePartial } from "../../css/cssom/style-members.ts";
import type { Element } from "../../dom/element.ts";
import { remove } from "../../dom/mutation.ts";
import { isElement, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { comparePoints, pointAfter, pointBefore, type Point } from "../../dom/ranges/boundary.ts";
import { Range } from "../../dom/ranges/range.ts";
import { childrenOf, following, followingSubtree, lengthOf } from "../../dom/tree.ts";
import { edgeOf, isAtomic } from "../../selection/caret.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import { isBlock } from "./blocks.ts";

export const declarationsOf = (element: Element): CSSStyleProperties => (element as InlineStylePartial).style;

/** The elements around a node, itself included, innermost first and short of `limit`. */
export function elementsAround(node: Node, limit: Element): Element[] {
  const elements: Element[] = [];
  for (let at: Node | null = node; at && at !== limit; at = at.parentNode) if (isElement(at)) elements.push(at);
  return elements;
}

/** The texts and atomic elements in a node, less the space between blocks. */
export function leavesOf(root: Node): Node[] {
  const leaves: Node[] = [];
  for (let node: Node | null = root; node; node = (isAtomic(node) ? followingSubtree : following)(node, root)) {
    const isDrawn = isText(node) && node.length > 0 && (/\S/.test(node.data) || ![node.previousSibling, node.nextSibling].some(isBlock));
    if (isDrawn || isAtomic(node)) leaves.push(node);
  }
  return leaves;
}

const startOf = (leaf: Node): Point => (isText(leaf) ? { node: leaf, offset: 0 } : pointBefore(leaf));
const endOf = (leaf: Node): Point => (isText(leaf) ? { node: leaf, offset: leaf.length } : pointAfter(leaf));

/** Those of which a range holds some part. */
export function leavesIn(range: Range): Node[] {
  const isHeld = (leaf: Node): boolean => comparePoints(range.start, endOf(leaf)) < 0 && comparePoints(startOf(leaf), range.end) < 0;
  return range.collapsed ? [] : leavesOf(range.commonAncestorContainer).filter(isHeld);
}

/** Cuts the texts at a range's ends, and gives the leaves that it then holds whole. */
export function cutOut(range: Range): Node[] {
  for (const side of ["end", "start"] as const) {
    const { node, offset } = range[side];
    if (isText(node) && offset > 0 && offset < node.length) node.splitText(offset);
  }
  return leavesIn(range);
}

export function selectLeaves(leaves: Node[]): void {
  selectionStateOf(leaves[0].nodeDocument).select(new Range(startOf(leaves[0]), endOf(leaves.at(-1)!)));
}

/** A live range falls out of a node that is moved, so its ends are tied to the leaves beside them. */
export function keepingSelection(range: Range, change: () => void): void {
  const ends = [range.start, range.end].map(tieToLeaf);
  change();
  const [start, end] = ends.map((pointNow) => pointNow());
  if (start && end) selectionStateOf(start.node.nodeDocument).select(new Range(start, end));
}

function tieToLeaf({ node, offset }: Point): () => Point | null {
  if (isText(node)) return () => (node.isConnected ? { node, offset } : null);
  const side = offset < lengthOf(node) ? "start" : "end";
  const beside = childrenOf(node)[side === "start" ? offset : offset - 1] ?? node;
  const leaf = leavesOf(beside).at(side === "start" ? 0 : -1) ?? beside;
  return () => (!leaf.isConnected ? null : isAtomic(leaf) ? (side === "start" ? startOf : endOf)(leaf) : edgeOf(leaf, side));
}

/** Parts `ancestor`, and all between, so that it holds nothing but `node`. Copies take what came before and after. */
export function isolate(node: Node, ancestor: Element): void {
  for (let at = node; at !== ancestor; at = at.parentNode!) {
    const parent = at.parentElement!;
    const siblings = childrenOf(parent);
    const index = siblings.indexOf(at);
    for (const [others, next] of [
      [siblings.slice(0, index), parent],
      [siblings.slice(index + 1), parent.nextSibling],
    ] as const) {
      if (others.every((other) => isText(other) && (other.length === 0 || (isBlock(at) && !/\S/.test(other.data))))) continue;
      const copy = parent.parentNode!.insertBefore(parent.cloneNode(), next);
      (copy as Element).setAttr("id", null);
      for (const other of others) copy.appendChild(other);
    }
  }
}

/** For siblings that follow one another. */
export function wrap(nodes: Node[], wrapper: Element): Element {
  nodes[0].parentNode!.insertBefore(wrapper, nodes[0]);
  for (const node of nodes) wrapper.appendChild(node);
  return wrapper;
}

export function unwrap(element: Element): void {
  for (const child of childrenOf(element)) element.parentNode!.insertBefore(child, element);
  remove(element);
}

export function rename(element: Element, name: string): Element {
  if (element.localName === name) return element;
  const renamed = wrap([element], element.nodeDocument.createHtmlElement(name));
  renamed.setAttr("style", element.attr("style"));
  unwrap(element);
  return renamed;
}

/** Makes one element of it and those right beside it that have the same name and attributes. */
export function joinWithTwins(element: Element): void {
  const isTwin = (other: Node | null): other is Element =>
    isElement(other) &&
    other.localName === element.localName &&
    other.attributeList.length === element.attributeList.length &&
    element.attributeList.every(({ localName, value }) => other.attr(localName) === value);
  const { previousSibling, nextSibling } = element;
  if (isTwin(nextSibling)) unwrap(element.appendChild(nextSibling) as Element);
  if (isTwin(previousSibling)) unwrap(previousSibling.appendChild(element) as Element);
}
