// https://drafts.csswg.org/css-position/#abspos-layout
// A box out of flow moves nothing else, so it is laid out only when it is asked about, and needs of the page only what it refers to.
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import { axisDirection, parseAlignment, shareBefore } from "../alignment.ts";
import { contextOf } from "../cache.ts";
import type { Fragment } from "../fragment.ts";
import { bottomOf, inset, rectBetween, rightOf, type Edges, type Rect } from "../geometry.ts";
import { Sizing } from "../sizing.ts";
import { pixelsOf } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";
import { containerOf } from "./containing-block.ts";
import { difference, fragmentOf, localRectsOf, originOf, paddingRectOf, placedOriginOf, placementsOf } from "./location.ts";

const HORIZONTAL = { at: "x", size: "width", start: "left", end: "right", self: "justify-self" } as const;
const VERTICAL = { at: "y", size: "height", start: "top", end: "bottom", self: "align-self" } as const;
type Axis = typeof HORIZONTAL | typeof VERTICAL;

/** https://drafts.csswg.org/css-position/#inset-modified-containing-block, along one axis. */
interface Span {
  readonly start: number;
  readonly size: number;
  /** The share of the free space that goes before the box. Null where both insets are given, and margins and alignment decide. */
  readonly share: number | null;
}

/** From the corner of its container's border box. */
export function containingRectOf(box: Box): Rect {
  const container = containerOf(box);
  if (!container) return { ...ORIGIN, ...box.tree.viewport };
  const fragment = fragmentOf(container);
  if (fragment) return contextOf(container).containingRect?.(fragment, box) ?? paddingRectOf(container);
  const rects = localRectsOf(container);
  if (rects.length === 0) return paddingRectOf(container);
  const [first, last] = [rects[0], rects.at(-1)!];
  const [left, right] = container.style.isRtl ? [last.x, rightOf(first)] : [first.x, rightOf(last)];
  return inset(rectBetween(left, first.y, right, bottomOf(last)), container.style.border);
}

function fills({ style }: Box, axis: Axis): boolean {
  return style.length(axis.start) !== null && style.length(axis.end) !== null && /^(auto|normal|stretch)$/.test(style.get(axis.self));
}

export function layOutAbsolute(box: Box): Fragment {
  const area = containingRectOf(box);
  const { width, height, minWidth, maxWidth, minHeight, maxHeight } = box.style;
  // The room may depend on the static position, and so on the layout of all that comes before.
  const needsWidth = typeof width === "string" || [minWidth, maxWidth].some((limit) => limit === "stretch" || limit === "fit-content");
  const needsHeight = fills(box, VERTICAL) || [height, minHeight, maxHeight].includes("stretch");
  const roomAcross = needsWidth ? spanOf(box, HORIZONTAL, area).size : area.width;
  const roomDown = needsHeight ? spanOf(box, VERTICAL, area).size : area.height;
  const sizing = new Sizing(box, area.width, area.height, roomDown);

  const keepsOwnSize = box.kind === "table" || (box.natural !== null && !box.natural.isControl);
  const fillsWidth = !keepsOwnSize && fills(box, HORIZONTAL);
  const fillsHeight = !keepsOwnSize && height === "auto" && fills(box, VERTICAL) && !(sizing.ratio && (fillsWidth || width !== "auto"));
  const stretched = fillsHeight ? sizing.clampHeight(roomDown - sizing.marginHeight) : undefined;
  const usedWidth = sizing.width(roomAcross, fillsWidth ? "stretch" : "fit-content", stretched);
  return sizing.layOut(usedWidth, { height: fillsHeight ? sizing.clampHeight(roomDown - sizing.marginHeight, usedWidth) : null });
}

/** From the corner of its container's border box. */
export function absoluteOffsetOf(fragment: Fragment): Point {
  const area = containingRectOf(fragment.box);
  return { x: positionAlong(fragment, HORIZONTAL, area).at, y: positionAlong(fragment, VERTICAL, area).at };
}

export function absoluteMarginOf(fragment: Fragment): Edges {
  const area = containingRectOf(fragment.box);
  const [across, down] = [positionAlong(fragment, HORIZONTAL, area), positionAlong(fragment, VERTICAL, area)];
  return { top: down.before, right: across.after, bottom: down.after, left: across.before };
}

// https://drafts.csswg.org/css-position/#abspos-margins
function positionAlong(fragment: Fragment, axis: Axis, area: Rect): { at: number; before: number; after: number } {
  const { box, sizing } = fragment;
  const { start, size, share } = spanOf(box, axis, area);
  let [before, after] = [sizing.margin[axis.start], sizing.margin[axis.end]];
  const free = size - fragment[axis.size] - before - after;
  if (share !== null) return { at: start + before + free * share, before, after };

  const direction = axisDirection(axis === HORIZONTAL, (containerOf(box) ?? box.tree.root!).style);
  const [isAutoBefore, isAutoAfter] = [!box.style.margin[axis.start], !box.style.margin[axis.end]];
  if (!isAutoBefore && !isAutoAfter) {
    return { at: start + before + free * shareBefore(parseAlignment(box.style.get(axis.self)), direction, free, box.style), before, after };
  }
  const toBefore = !isAutoAfter ? 1 : !isAutoBefore ? 0 : free < 0 && axis === HORIZONTAL ? Number(direction.isReversed) : 0.5;
  [before, after] = [before + free * toBefore, after + free * (1 - toBefore)];
  return { at: start + before, before, after };
}

function spanOf(box: Box, axis: Axis, area: Rect): Span {
  const [from, size] = [area[axis.at], area[axis.size]];
  const [start, end] = [pixelsOf(box.style.length(axis.start), size), pixelsOf(box.style.length(axis.end), size)];
  if (start === null && end === null) return staticSpanOf(box, axis, from, from + size);
  return { start: from + (start ?? 0), size: size - (start ?? 0) - (end ?? 0), share: start === null ? 1 : end === null ? 0 : null };
}

// https://drafts.csswg.org/css-position/#resolving-insets
function staticSpanOf(box: Box, axis: Axis, from: number, to: number): Span {
  if (!box.parent || box.isInTopLayer) return { start: from, size: to - from, share: 0 };
  const [placement] = placementsOf(box);
  const container = containerOf(box);
  const corner = difference(placedOriginOf(box, placement ?? ORIGIN), container ? originOf(container) : ORIGIN);
  const share = placement?.alignment?.[axis.at] ?? 0;
  // A grid that is both its parent and its containing block aligns it in its grid area.
  const isInGridArea = container === box.parent && container.kind === "grid";
  const anchor = isInGridArea ? from + share * (to - from) : corner[axis.at] + share * (placement?.[axis.size] ?? 0);
  if (share !== 0.5) return share === 0 ? { start: anchor, size: to - anchor, share } : { start: from, size: anchor - from, share };
  const reach = Math.min(anchor - from, to - anchor);
  return { start: anchor - reach, size: 2 * reach, share };
}
