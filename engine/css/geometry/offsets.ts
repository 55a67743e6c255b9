// https://drafts.csswg.org/cssom-view/#extensions-to-the-htmlelement-interface
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import type { Element } from "../../dom/element.ts";
import { isShadowIncludingInclusiveAncestor } from "../../dom/tree.ts";
import { NO_RECT, type Size } from "../../layout/geometry.ts";
import { difference, localBoundsOf, paddingRectOf, stuckOriginOf } from "../../layout/position/location.ts";
import { boxOf } from "../../layout/queries.ts";
import type { Box } from "../../layout/tree/box.ts";

const isBody = (box: Box): boolean => box.element !== null && box.element === box.tree.document.bodyElement;

function offsetParentBoxOf(box: Box): Box | null {
  if (box.isRoot || isBody(box)) return null;
  let isFixed = box.style.position === "fixed";
  for (let above = box.parent; above; above = above.parent) {
    const isInTable = !box.isPositioned && /^(table|td|th)$/.test(above.htmlName ?? "");
    if (!above.element || !(above.containsFixed || (!isFixed && (above.isPositioned || isBody(above) || isInTable)))) continue;
    // What is inside a shadow tree stays hidden from the elements that it shows.
    if (isShadowIncludingInclusiveAncestor(above.element.treeRoot, box.element)) return above;
    isFixed ||= above.style.position === "fixed";
  }
  return null;
}

export function offsetParentOf(element: Element): Element | null {
  const box = boxOf(element);
  return (box && offsetParentBoxOf(box)?.element) ?? null;
}

export function offsetOf(element: Element): Point {
  const box = boxOf(element);
  if (!box || isBody(box)) return ORIGIN;
  const parent = offsetParentBoxOf(box);
  if (!parent || (isBody(parent) && !parent.isPositioned)) return stuckOriginOf(box);
  return difference(difference(stuckOriginOf(box), stuckOriginOf(parent)), parent.kind === "inline" ? ORIGIN : paddingRectOf(parent));
}

export function offsetSizeOf(element: Element): Size {
  const box = boxOf(element);
  return box ? localBoundsOf(box) : NO_RECT;
}
