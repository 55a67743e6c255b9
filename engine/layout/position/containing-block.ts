// https://drafts.csswg.org/css-position/#def-cb
import type { Box } from "../tree/box.ts";

/** Whether the box is the containing block of a descendant out of flow that gets as far as it. */
export function holds(box: Box, descendant: Box): boolean {
  return (descendant.style.position === "absolute" && box.isPositioned) || box.containsFixed;
}

/** The box that this one scrolls, clips and is transformed with. Null for the viewport. */
export function containerOf(box: Box): Box | null {
  if (!box.isOutOfFlow) return box.parent;
  if (box.isInTopLayer) return null;
  let above = box.parent;
  while (above && !holds(above, box)) above = above.isInTopLayer ? null : above.parent;
  return above;
}
