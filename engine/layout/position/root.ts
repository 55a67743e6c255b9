// The root element's box, in the initial containing block. https://drafts.csswg.org/css2/#containing-block-details
import type { Point } from "../../../base/geometry/points.ts";
import type { Fragment } from "../fragment.ts";
import { sizingOf } from "../sizing.ts";
import type { Box } from "../tree/box.ts";

export function layOutRoot(root: Box): Fragment {
  const { width, height } = root.tree.viewport;
  const sizing = sizingOf(root, width, height);
  return sizing.layOut(sizing.width(width, root.shrinksToFit ? "fit-content" : "stretch"));
}

export function rootOffsetOf({ box, sizing, outerWidth }: Fragment): Point {
  const { left, right } = box.style.margin;
  const share = left ? (right ? Number(box.style.isRtl) : 0) : right ? 1 : 0.5;
  return { x: sizing.margin.left + share * Math.max(0, box.tree.viewport.width - outerWidth), y: sizing.margin.top };
}
