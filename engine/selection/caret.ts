// Where a caret can stand in an editable region.
import type { Element } from "../dom/element.ts";
import { isElement, isText } from "../dom/node-types.ts";
import type { Node } from "../dom/node.ts";
import { pointAfter, pointBefore, type Point } from "../dom/ranges/boundary.ts";
import { Range } from "../dom/ranges/range.ts";
import { childrenOf, lengthOf } from "../dom/tree.ts";
import { contentEditableState } from "../html/editing/editable.ts";
import { stripWhitespace } from "../../base/strings.ts";
import { selectionStateOf } from "./selection-state.ts";

const CHILDLESS = new Set(["br", "hr", "img", "input", "video", "iframe", "svg"]);

/** Something that a caret stands beside, never in. */
export function isAtomic(node: Node): boolean {
  return isElement(node) && (CHILDLESS.has(node.localName) || contentEditableState(node) === "false");
}

const holdsContent = (node: Node): boolean => isElement(node) || (isText(node) && stripWhitespace(node.data) !== "");

/** The first or last place inside a node, as deep in as it goes. */
export function edgeOf(container: Node, edge: "start" | "end"): Point {
  for (let node = container; ;) {
    const child = childrenOf(node)[edge === "start" ? "find" : "findLast"](holdsContent);
    if (!child) return { node, offset: edge === "start" ? 0 : lengthOf(node) };
    // A line break that ends a block only keeps the block open.
    if (isAtomic(child)) return edge === "start" || (child as Element).localName === "br" ? pointBefore(child) : pointAfter(child);
    node = child;
  }
}

export function placeCaret(point: Point): void {
  selectionStateOf(point.node.nodeDocument).select(new Range(point));
}

export function selectContentsOf(element: Element): void {
  selectionStateOf(element.nodeDocument).select(new Range(edgeOf(element, "start"), edgeOf(element, "end")));
}

export function placeCaretOnFocus(host: Element): void {
  if (!host.contains(selectionStateOf(host.nodeDocument).range?.startContainer ?? null)) placeCaret(edgeOf(host, "start"));
}
