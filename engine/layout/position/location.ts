// Where a box ends up. Each answer is worked out from those for its ancestors, and kept until anything changes or scrolls.
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import type { Content, Placement } from "../context.ts";
import type { Fragment } from "../fragment.ts";
import { boundsOf, IDENTITY, inset, moved, multiplied, translated, type Affine, type Rect } from "../geometry.ts";
import type { Box } from "../tree/box.ts";
import { scrollOffsetOf, viewportScrollOf } from "../view/scroll-offsets.ts";
import { absoluteOffsetOf, layOutAbsolute } from "./absolute.ts";
import { containerOf } from "./containing-block.ts";
import { layOutRoot, rootOffsetOf } from "./root.ts";
import { relativeOffsetOf, stickyOffsetOf } from "./shifts.ts";
import { transformOf } from "./transforms.ts";

export class Located {
  readonly version: number;
  viewVersion = 0;
  fragment: Fragment | null | undefined = undefined;
  /** Without and with the offsets of sticky boxes, which depend on scrolling. */
  origin: Point | null = null;
  stuckOrigin: Point | null = null;
  matrix: Affine | null = null;

  constructor(version: number) {
    this.version = version;
  }
}

const NO_PLACEMENTS: readonly Placement[] = [];
let lastHandOut = 0;

function locatedOf(box: Box): Located {
  const { version, viewVersion } = box.tree;
  const located = box.located?.version === version ? box.located : (box.located = new Located(version));
  if (located.viewVersion !== viewVersion) located.stuckOrigin = located.matrix = null;
  located.viewVersion = viewVersion;
  return located;
}

/** Null for a box that has no formatting context of its own. */
export function fragmentOf(box: Box): Fragment | null {
  if (!box.isContainer) return null;
  const located = locatedOf(box);
  if (located.fragment !== undefined) return located.fragment;
  return (located.fragment = box.isOutOfFlow
    ? layOutAbsolute(box)
    : box.parent
      ? (placementsOf(box)[0]?.fragment ?? null)
      : layOutRoot(box));
}

/** What the box's host made of it. */
export function placementsOf(box: Box): readonly Placement[] {
  const { host } = box;
  const content = host && fragmentOf(host)?.content;
  if (!content) return NO_PLACEMENTS;
  if (host.handedOut !== content) handOut(host, content);
  return box.placedAt === host.handedOutAt ? box.placements! : NO_PLACEMENTS;
}

function handOut(host: Box, content: Content): void {
  host.handedOut = content;
  const stamp = (host.handedOutAt = ++lastHandOut);
  for (const placement of content.placements) {
    const { box } = placement;
    if (box.placedAt === stamp) box.placements!.push(placement);
    else box.placements = [placement];
    box.placedAt = stamp;
  }
}

/** Its border boxes, from the corner of the first. */
export function localRectsOf(box: Box): Rect[] {
  const fragment = fragmentOf(box);
  if (fragment) return [{ x: 0, y: 0, width: fragment.width, height: fragment.height }];
  const placements = placementsOf(box);
  return placements.map((placement) => moved(placement, -placements[0].x, -placements[0].y));
}

export const localBoundsOf = (box: Box): Rect => boundsOf(localRectsOf(box));

export const paddingRectOf = (box: Box): Rect => inset(localBoundsOf(box), fragmentOf(box)?.sizing.border ?? box.style.border);

export function contentRectOf(box: Box): Rect {
  const fragment = fragmentOf(box);
  return fragment ? inset(paddingRectOf(box), fragment.sizing.padding) : paddingRectOf(box);
}

/** The corner of its first border box in the document, if nothing were scrolled, stuck or transformed. */
export function originOf(box: Box): Point {
  return (locatedOf(box).origin ??= findOrigin(box));
}

function findOrigin(box: Box): Point {
  if (box.isOutOfFlow) {
    const container = containerOf(box);
    return sum(container ? originOf(container) : ORIGIN, absoluteOffsetOf(fragmentOf(box)!));
  }
  if (!box.parent) return sum(rootOffsetOf(fragmentOf(box)!), relativeOffsetOf(box));
  return sum(placedOriginOf(box, placementsOf(box)[0] ?? ORIGIN), relativeOffsetOf(box));
}

/** Where a point that the box's host has placed is in the document. It moves with the inline boxes and rows around it. */
export function placedOriginOf(box: Box, point: Point): Point {
  const host = box.host!;
  const fragment = fragmentOf(host);
  let origin = sum(originOf(host), { x: point.x + (fragment?.contentX ?? 0), y: point.y + (fragment?.contentY ?? 0) });
  for (let above = box.parent!; above !== host; above = above.parent!) origin = sum(origin, relativeOffsetOf(above));
  return origin;
}

/** As `originOf`, with sticky boxes where they now stick. */
export function stuckOriginOf(box: Box): Point {
  const located = locatedOf(box);
  if (located.stuckOrigin) return located.stuckOrigin;
  const container = containerOf(box);
  const origin = container ? sum(originOf(box), difference(stuckOriginOf(container), originOf(container))) : originOf(box);
  return (located.stuckOrigin = box.isPositioned && box.style.position === "sticky" ? sum(origin, stickyOffsetOf(box, origin)) : origin);
}

/** From the corner of its first border box to the viewport. */
export function matrixOf(box: Box): Affine {
  const located = locatedOf(box);
  if (located.matrix) return located.matrix;
  const container = containerOf(box);
  const scroll = container ? scrollOffsetOf(container) : box.style.position === "fixed" ? ORIGIN : viewportScrollOf(box.tree);
  const offset = difference(stuckOriginOf(box), sum(container ? stuckOriginOf(container) : ORIGIN, scroll));
  const matrix = translated(container ? matrixOf(container) : IDENTITY, offset.x, offset.y);
  const isInSvg = box.parent?.kind === "svg" || box.parent?.kind === "svg-part";
  const own = isInSvg ? placementsOf(box)[0]?.transform : box.isTransformed && transformOf(box, localBoundsOf(box));
  return (located.matrix = own ? multiplied(matrix, own) : matrix);
}

const sum = (a: Point, b: Point): Point => (b === ORIGIN ? a : { x: a.x + b.x, y: a.y + b.y });
export const difference = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
