// https://drafts.csswg.org/css-position/#def-cb
import { isPopoverOpen } from "../../html/popovers/popover.ts";
import type { Box } from "../tree/box.ts";

/** https://drafts.csswg.org/css-position-4/#top-layer */
export function isInTopLayer({ element, isOutOfFlow }: Box): boolean {
  return isOutOfFlow && element !== null && (element.matchesState("modal") || isPopoverOpen(element));
}

/** Whether the box is the containing block of a descendant out of flow that gets as far as it. */
export function holds(box: Box, descendant: Box): boolean {
  return (descendant.style.position === "absolute" && box.isPositioned) || box.containsFixed;
}

/** The box that this one scrolls, clips and is transformed with. Null for the viewport. */
export function containerOf(box: Box): Box | null {
  if (!box.isOutOfFlow) return box.parent;
  if (isInTopLayer(box)) return null;
  let above = box.parent;
  while (above && !holds(above, box)) above = isInTopLayer(above) ? null : above.parent;
  return above;
}
