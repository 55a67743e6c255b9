// https://drafts.csswg.org/css-scroll-snap/#choosing. Departure: `proximity` never snaps, and nothing snaps again after a change.
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import type { Element } from "../../dom/element.ts";
import { isDocument } from "../../dom/node-types.ts";
import { filterDescendants } from "../../dom/tree.ts";
import { inset, moved, outset, type Rect } from "../../layout/geometry.ts";
import { containerOf } from "../../layout/position/containing-block.ts";
import { originOf, paddingRectOf } from "../../layout/position/location.ts";
import { boxOf, rectOf, viewportOf } from "../../layout/queries.ts";
import { edgesOf } from "../../layout/style/box-style.ts";
import type { Box } from "../../layout/tree/box.ts";
import { computedValue } from "../rendering.ts";
import type { Scroller } from "./scrolling.ts";

/** The offsets at which one box may rest. They are more than one if it is larger than its scroller. */
type Span = [least: number, most: number];

/** A move by a distance `hasDirection`, and then never comes back to where it was. */
export function snapped(scroller: Scroller, from: () => Point, to: Point, hasDirection: boolean): Point {
  const element = isDocument(scroller) ? scroller.documentElement : scroller;
  const [axis, strictness] = element ? computedValue(element, "scroll-snap-type").split(" ") : [];
  const box = strictness === "mandatory" && boxOf(element!);
  if (!box) return to;
  const port = isDocument(scroller) ? { ...ORIGIN, ...viewportOf(scroller) } : moved(paddingRectOf(box), originOf(box).x, originOf(box).y);
  const view = inset(port, edgesOf(box.style.sidesOf("scroll-padding"), port.width, port.height));
  const areas = filterDescendants(scroller, (each) => alignmentsOf(each).some((word) => word !== "none") && isScrolledBy(each, scroller));
  const along = (side: "x" | "y"): number => {
    const now = from()[side];
    const spans = areas.flatMap((area) => spansOf(area, view, side, now));
    return nearest(spans, to[side], hasDirection ? now : to[side]);
  };
  return { x: /x|inline|both/.test(axis) ? along("x") : to.x, y: /y|block|both/.test(axis) ? along("y") : to.y };
}

const alignmentsOf = (element: Element): string[] => computedValue(element, "scroll-snap-align").split(" ");

function isScrolledBy(element: Element, scroller: Scroller): boolean {
  let above: Box | null = boxOf(element);
  if (!above) return false;
  do above = containerOf(above);
  while (above && !above.isScroller);
  return (above?.element ?? element.nodeDocument) === scroller;
}

function spansOf(area: Element, view: Rect, side: "x" | "y", now: number): Span[] {
  const { style } = boxOf(area)!;
  const alignment = alignmentsOf(area).at(side === "x" ? -1 : 0);
  const rect = outset(rectOf(area), edgesOf(style.sidesOf("scroll-margin"), 0));
  const start = now + rect[side] - view[side];
  const end = start + (side === "x" ? rect.width - view.width : rect.height - view.height);
  if (alignment === "none") return [];
  if (end > start) return [[start, end]];
  const offset = alignment === "center" ? (start + end) / 2 : (alignment === "start") !== (side === "x" && style.isRtl) ? start : end;
  return [[offset, offset]];
}

function nearest(spans: Span[], wanted: number, left: number): number {
  const offsets = spans.map(([least, most]) => Math.min(Math.max(wanted, least), most));
  const onward = offsets.filter((offset) => (offset - left) * Math.sign(wanted - left) >= 1);
  const closer = (best: number, offset: number): number => (Math.abs(offset - wanted) < Math.abs(best - wanted) ? offset : best);
  return offsets.length === 0 ? wanted : (onward.length > 0 ? onward : offsets).reduce(closer);
}
