// The offsets of relative and sticky boxes, which move a box after layout.
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import { bottomOf, inset, moved, rightOf, union, type Rect, type Size } from "../geometry.ts";
import { edgesOf, pixelsOf } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";
import { scrollableAreaOf } from "../view/overflow.ts";
import { scrollOffsetOf, viewportScrollOf } from "../view/scroll-offsets.ts";
import { containerOf } from "./containing-block.ts";
import { contentRectOf, fragmentOf, localBoundsOf, stuckOriginOf } from "./location.ts";

// https://drafts.csswg.org/css-position/#relpos-insets
export function relativeOffsetOf(box: Box): Point {
  if (!box.isPositioned || box.style.position !== "relative") return ORIGIN;
  const { top, right, bottom, left } = box.style.inset;
  if (!top && !right && !bottom && !left) return ORIGIN;
  const { width, height } = relativeBasisOf(box);
  const x = right && (!left || box.host?.style.isRtl) ? -pixelsOf(right, width)! : (pixelsOf(left, width) ?? 0);
  return { x, y: pixelsOf(top, height) ?? 0 - (pixelsOf(bottom, height) ?? 0) };
}

/** What percentages in the insets of a relative box refer to. */
export function relativeBasisOf(box: Box): { width: number; height: number | null } {
  const { host, tree } = box;
  const [sizing, space] = [fragmentOf(box)?.sizing, host && fragmentOf(host)?.space];
  const width = sizing?.containingWidth ?? space?.width ?? tree.viewport.width;
  return { width, height: sizing ? sizing.containingHeight : (space?.percentHeight ?? null) };
}

/** The same for a sticky box. */
export function stickyBasisOf(box: Box): Size {
  const scroller = scrollerAround(box);
  return scroller ? contentRectOf(scroller) : box.tree.viewport;
}

/** Null for the viewport. */
function scrollerAround(box: Box): Box | null {
  let above = containerOf(box);
  while (above && !above.isScroller) above = containerOf(above);
  return above;
}

const inDocument = (box: Box, rect: Rect): Rect => moved(rect, stuckOriginOf(box).x, stuckOriginOf(box).y);

/** https://drafts.csswg.org/css-position/#stickypos-insets. `origin` is where it would otherwise be. */
export function stickyOffsetOf(box: Box, origin: Point): Point {
  const { host, tree, style } = box;
  const padding = host && fragmentOf(host)?.sizing.padding;
  if (!padding) return ORIGIN;
  const scroller = scrollerAround(box);
  const scroll = scroller ? scrollOffsetOf(scroller) : viewportScrollOf(tree);
  const view = moved(scroller ? inDocument(scroller, contentRectOf(scroller)) : { ...ORIGIN, ...tree.viewport }, scroll.x, scroll.y);
  const room = host === scroller ? union(contentRectOf(host), inset(scrollableAreaOf(host), padding)) : contentRectOf(host);
  const limits = inset(inDocument(host, room), edgesOf(style.margin, room.width));
  const own = moved(localBoundsOf(box), origin.x, origin.y);
  const { top, right, bottom, left } = style.inset;
  const across = [own, view, limits].map((rect) => [rect.x, rightOf(rect)]);
  const down = [own, view, limits].map((rect) => [rect.y, bottomOf(rect)]);
  return {
    x: stick(pixelsOf(left, view.width), pixelsOf(right, view.width), across),
    y: stick(pixelsOf(top, view.height), pixelsOf(bottom, view.height), down),
  };
}

/** Each pair is a start and an end along one axis. */
function stick(start: number | null, end: number | null, [own, view, limits]: number[][]): number {
  const back = end === null ? 0 : Math.min(0, Math.max(view[1] - end - own[1], limits[0] - own[0]));
  return start === null ? back : back + Math.max(0, Math.min(view[0] + start - own[0] - back, limits[1] - own[1] - back));
}
