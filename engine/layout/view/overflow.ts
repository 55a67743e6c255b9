// https://drafts.csswg.org/css-overflow/#scrollable
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import type { Fragment } from "../fragment.ts";
import { bottomOf, isSameSize, mapRect, moved, rectBetween, rightOf, union, type Rect } from "../geometry.ts";
import { holds } from "../position/containing-block.ts";
import { difference, fragmentOf, originOf, paddingRectOf } from "../position/location.ts";
import { relativeOffsetOf } from "../position/shifts.ts";
import { transformOf } from "../position/transforms.ts";
import { CONTAINS_LAYOUT } from "../style/containment.ts";
import type { BoxTree } from "../tree/box-tree.ts";
import type { Box } from "../tree/box.ts";

/** What a box's content comes to, at one size. */
export interface Overflow {
  readonly fragment: Fragment;
  /** From the corner of the border box. Null if there is nothing. */
  readonly rect: Rect | null;
  /** The descendants out of flow whose containing block is further up. */
  readonly escaping: readonly Box[];
}

const hasArea = ({ width, height }: Rect): boolean => width > 0 && height > 0;
const joined = (a: Rect | null, b: Rect | null): Rect | null => (a && b ? union(a, b) : (a ?? b));

function overflowOf(fragment: Fragment): Overflow {
  const { box, content, contentX, contentY } = fragment;
  const known = box.overflow?.fragment;
  if (known?.content === content && isSameSize(known, fragment) && known.contentX === contentX && known.contentY === contentY)
    return box.overflow!;
  let rect: Rect | null = null;
  const escaping: Box[] = [];
  const addOutOfFlow = (descendant: Box, from: Box): void => {
    let container = from;
    while (container !== box && !holds(container, descendant)) container = container.parent!;
    if (!holds(container, descendant) || descendant.isInTopLayer) return void escaping.push(descendant);
    const { x, y } = difference(originOf(descendant), originOf(box));
    add(fragmentOf(descendant)!, x, y);
  };
  const add = (child: Fragment, x: number, y: number): void => {
    rect = joined(rect, reachOf(child, x, y));
    for (const descendant of escapingFrom(child)) addOutOfFlow(descendant, child.box.isOutOfFlow ? box : child.box.parent!);
  };
  for (const placement of box.kind === "svg" ? [] : content.placements) {
    const shift = shiftWithin(placement.box, box);
    if (placement.box.isOutOfFlow) addOutOfFlow(placement.box, placement.box.parent!);
    else if (placement.fragment) add(placement.fragment, contentX + placement.x + shift.x, contentY + placement.y + shift.y);
    else if (hasArea(placement)) rect = joined(rect, moved(placement, contentX + shift.x, contentY + shift.y));
  }
  return (box.overflow = { fragment, rect, escaping });
}

function shiftWithin(box: Box, host: Box): Point {
  let shift = ORIGIN;
  for (let at = box; at !== host; at = at.parent!) {
    const offset = relativeOffsetOf(at);
    if (offset !== ORIGIN) shift = { x: shift.x + offset.x, y: shift.y + offset.y };
  }
  return shift;
}

const keepsOverflow = (box: Box): boolean => (box.clipsX && box.clipsY) || (box.containment & CONTAINS_LAYOUT) !== 0;

function escapingFrom(fragment: Fragment): readonly Box[] {
  return keepsOverflow(fragment.box) && fragment.box.isPositioned ? [] : overflowOf(fragment).escaping;
}

/** A box at this place, with what shows of its overflow. */
function reachOf(fragment: Fragment, x: number, y: number): Rect | null {
  const { box, width, height } = fragment;
  const own = { x: 0, y: 0, width, height };
  let rect = joined(hasArea(own) ? own : null, keepsOverflow(box) ? null : overflowOf(fragment).rect);
  if (rect && box.clipsX) rect = { ...rect, x: 0, width };
  if (rect && box.clipsY) rect = { ...rect, y: 0, height };
  return rect && moved(box.isTransformed ? mapRect(transformOf(box, own), rect) : rect, x, y);
}

/** Which edges scrolling starts from. What overflows past them cannot be reached. */
interface ScrollOrigin {
  readonly isRight: boolean;
  readonly isBottom: boolean;
}

function scrollOriginOf({ kind, style }: Box): ScrollOrigin {
  if (kind !== "flex") return { isRight: style.isRtl, isBottom: false };
  const direction = style.get("flex-direction");
  const flips = [direction.endsWith("reverse"), style.get("flex-wrap") === "wrap-reverse"];
  const [flipsX, flipsY] = direction.startsWith("row") ? flips : flips.reverse();
  return { isRight: style.isRtl !== flipsX, isBottom: flipsY };
}

function reachable(port: Rect, overflow: Rect | null, { isRight, isBottom }: ScrollOrigin): Rect {
  const all = joined(port, overflow)!;
  return rectBetween(isRight ? all.x : port.x, isBottom ? all.y : port.y, rightOf(isRight ? port : all), bottomOf(isBottom ? port : all));
}

/** From the corner of its border box. */
export function scrollableAreaOf(box: Box): Rect {
  const [fragment, port] = [fragmentOf(box), paddingRectOf(box)];
  if (!fragment) return port;
  const { content, contentX, contentY, sizing } = fragment;
  const { width = 0, height = 0 } = content.extent ?? {};
  const padded = rectBetween(port.x, port.y, contentX + width + sizing.padding.right, contentY + height + sizing.padding.bottom);
  return reachable(
    port,
    joined(overflowOf(fragment).rect, box.isScroller || box.containment & CONTAINS_LAYOUT ? padded : null),
    scrollOriginOf(box),
  );
}

export function documentAreaOf({ root, viewport, document }: BoxTree): Rect {
  const port = { ...ORIGIN, ...viewport };
  if (!root) return port;
  const { margin } = fragmentOf(root)!.sizing;
  let rect: Rect | null = rectBetween(0, 0, 0, originOf(root).y + fragmentOf(root)!.height + margin.bottom);
  const pending = [root];
  for (let box; (box = pending.pop());) {
    if (box.style.position === "fixed") continue;
    rect = joined(rect, reachOf(fragmentOf(box)!, originOf(box).x, originOf(box).y));
    for (const descendant of escapingFrom(fragmentOf(box)!)) pending.push(descendant);
  }
  const principal = root.children.find(({ element }) => element !== null && element === document.bodyElement) ?? root;
  return reachable(port, rect, { isRight: principal.style.isRtl, isBottom: false });
}
