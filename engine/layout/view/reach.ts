// What a reader asks of layout to tell whether something can be seen. Rectangles are in the viewport.
import type { Point } from "../../../base/geometry/points.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { mapRect, moved, NO_RECT, type Rect } from "../geometry.ts";
import { containerOf } from "../position/containing-block.ts";
import { matrixOf } from "../position/location.ts";
import { boxOf, layoutOf } from "../queries.ts";
import type { Box } from "../tree/box.ts";
import { boxesAt } from "./hit-testing.ts";
import { documentAreaOf, scrollableAreaOf } from "./overflow.ts";
import { scrollOffsetOf, viewportScrollOf } from "./scroll-offsets.ts";

/** The element that this one scrolls and is clipped with. Null for the viewport. */
export function containingElementOf(element: Element): Element | null {
  const box = boxOf(element);
  if (!box) return element.parentElement;
  let container = containerOf(box);
  while (container && !container.element) container = containerOf(container);
  return container?.element ?? null;
}

export function scrollAreaOf(element: Element): Rect {
  const box = boxOf(element);
  if (!box) return NO_RECT;
  const { x, y } = scrollOffsetOf(box);
  return mapRect(matrixOf(box), moved(scrollableAreaOf(box), -x, -y));
}

export function documentScrollAreaOf(document: Document): Rect {
  const tree = layoutOf(document);
  if (!tree) return NO_RECT;
  const { x, y } = viewportScrollOf(tree);
  return moved(documentAreaOf(tree), -x, -y);
}

/** The one in front first. The point may be outside the viewport. */
export function drawnBoxesAt(document: Document, point: Point): Box[] {
  const tree = layoutOf(document);
  const isDrawn = ({ kind, style }: Box): boolean => (kind === "text" || !style.isAnonymous) && style.get("visibility") === "visible";
  return tree?.root ? boxesAt(tree, point).filter(isDrawn) : [];
}
