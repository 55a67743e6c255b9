// One grid item: what it asks of its tracks, and how it fills its area. Its latest answers are kept until something in it changes.
import { axisDirection, selfAlignmentOf, shareBefore, type Alignment } from "../alignment.ts";
import { place, type Placement } from "../context.ts";
import type { Fragment } from "../fragment.ts";
import type { Edges, Rect } from "../geometry.ts";
import { untilChanged } from "../memo.ts";
import { Sizing, sizingOf } from "../sizing.ts";
import { isPercentage, type SizeValue } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";
import type { Demand } from "./intrinsic-tracks.ts";
import { gridLinesOf, type GridLines } from "./lines.ts";
import { NO_SHARES, type Share } from "./subgrid.ts";
import { templateOf, type Axis } from "./template.ts";

/** A subgrid is laid out anew whenever its parent's tracks differ, which would take exponential time in a deep nest. */
const MAX_SUBGRID_DEPTH = 4;

export const gridItemOf = untilChanged((box) => new GridItem(box));

const followsArea = (size: SizeValue): boolean => size === "auto" || size === "stretch" || isPercentage(size);

function isSubgridded(box: Box, axis: Axis): boolean {
  if (box.kind !== "grid" || box.containment || !templateOf(box.style, axis).isSubgrid) return false;
  let depth = 0;
  for (let above = box.parent; above?.kind === "grid"; above = above.parent) {
    if (templateOf(above.style, "column").isSubgrid || templateOf(above.style, "row").isSubgrid) depth++;
  }
  return depth < MAX_SUBGRID_DEPTH;
}

export class GridItem {
  readonly box: Box;
  readonly lines: Record<Axis, GridLines>;
  readonly isSubgrid: Record<Axis, boolean>;
  readonly isOnBaseline: boolean;
  /** For a subgrid: its parent's tracks, as they were last handed down. */
  shares: Record<Axis, Share | null> = NO_SHARES;
  private readonly justify: Alignment;
  private readonly align: Alignment;
  private widths: { height: number | null; demand: Demand } | null = null;
  private heights: { width: number; demand: Demand; fragment: Fragment } | null = null;
  private placed: { area: Rect; shim: number; placement: Placement } | null = null;

  constructor(box: Box) {
    const { style, parent } = box;
    this.box = box;
    this.lines = { column: gridLinesOf(style, "column"), row: gridLinesOf(style, "row") };
    this.isSubgrid = { column: isSubgridded(box, "column"), row: isSubgridded(box, "row") };
    this.justify = selfAlignmentOf("justify", style, parent!.style);
    this.align = selfAlignmentOf("align", style, parent!.style);
    this.isOnBaseline = this.align.keyword === "baseline" && !!style.margin.top && !!style.margin.bottom && !this.isSubgrid.row;
  }

  /** `height` is its area's, if that is known beforehand. */
  widthDemand(height: number | null): Demand {
    if (this.widths?.height === height) return this.widths.demand;
    const { width, minWidth } = this.box.style;
    const sizing = sizingOf(this.box, null, height);
    const { min, max } = sizing.contributions(this.stretchedHeight(sizing) ?? undefined);
    const minimum = followsArea(width) ? sizing.minWidth(0) + sizing.marginWidth : min;
    return (this.widths = { height, demand: this.demandOf(min, max, minimum, minWidth) }).demand;
  }

  heightDemand(width: number): Demand {
    return this.measure(width).demand;
  }

  /** From the top of its margin box to its baseline, in an area of this width. */
  ascent(width: number): number {
    const { fragment } = this.measure(width);
    return fragment.sizing.margin.top + (fragment.firstBaseline ?? fragment.height);
  }

  private measure(width: number): NonNullable<GridItem["heights"]> {
    if (this.heights?.width === width) return this.heights;
    const { height, minHeight } = this.box.style;
    const sizing = sizingOf(this.box, width, null);
    const fragment = sizing.layOut(this.widthIn(sizing, null));
    const { outerHeight } = fragment;
    const minimum = followsArea(height) ? sizing.minHeight(fragment.width) + sizing.marginHeight : outerHeight;
    return (this.heights = { width, fragment, demand: this.demandOf(outerHeight, outerHeight, minimum, minHeight) });
  }

  private demandOf(minContent: number, maxContent: number, minimum: number, minSize: SizeValue): Demand {
    return { minContent, maxContent, minimum, hasAutomaticMinimum: minSize === "auto" && !this.box.isScroller };
  }

  // https://drafts.csswg.org/css-grid/#grid-item-sizing
  private stretches({ keyword }: Alignment): boolean {
    const { natural } = this.box;
    return keyword === "stretch" || (keyword === "normal" && (!natural || natural.isControl === true));
  }

  private stretchedHeight(sizing: Sizing, width: number | null = null): number | null {
    const { height, margin } = this.box.style;
    if (sizing.containingHeight === null) return null;
    const room = sizing.containingHeight - sizing.marginHeight;
    if (this.isSubgrid.row) return Math.max(sizing.frameHeight, room);
    if (height !== "auto" || !margin.top || !margin.bottom || !this.stretches(this.align)) return null;
    return sizing.ratio && this.align.keyword === "normal" ? null : sizing.clampHeight(room, width);
  }

  /** Of its border box. */
  widthIn(sizing: Sizing, stretchedHeight: number | null): number {
    const { width, margin } = this.box.style;
    const room = sizing.containingWidth!;
    if (this.isSubgrid.column) return Math.max(sizing.frameWidth, room - sizing.marginWidth);
    const fills = !!margin.left && !!margin.right && this.stretches(this.justify);
    if (fills && width === "auto" && this.justify.keyword === "stretch") return sizing.clampWidth(room - sizing.marginWidth, room);
    return sizing.width(room, fills ? "stretch" : "fit-content", stretchedHeight ?? undefined);
  }

  /** `shim` is how far down it goes to meet the baseline of its row. */
  placeIn(area: Rect, shim: number): Placement {
    const last = this.placed;
    const isSameSize = last?.area.width === area.width && last.area.height === area.height;
    if (isSameSize && last.area.x === area.x && last.area.y === area.y && last.shim === shim) return last.placement;
    const placement = this.alignIn(area, isSameSize ? last.placement.fragment! : this.layOut(area), shim);
    return (this.placed = { area, shim, placement }).placement;
  }

  /** What was laid out in other tracks no longer holds. */
  inherit(shares: Record<Axis, Share | null>): void {
    this.shares = shares;
    this.heights = this.placed = null;
    this.box.cache!.contents.length = 0;
  }

  private layOut(area: Rect): Fragment {
    const sizing = new Sizing(this.box, area.width, area.height);
    const width = this.widthIn(sizing, this.stretchedHeight(sizing));
    return sizing.layOut(width, { height: this.stretchedHeight(sizing, width) });
  }

  // https://drafts.csswg.org/css-grid/#alignment
  private alignIn(area: Rect, fragment: Fragment, shim: number): Placement {
    const { style, parent } = this.box;
    const given = style.margin;
    const hasAutoMargin = !given.top || !given.right || !given.bottom || !given.left;
    const margin = hasAutoMargin ? { ...fragment.sizing.margin } : fragment.sizing.margin;
    const offsetOf = (start: keyof Edges, end: keyof Edges, free: number, alignment: Alignment): number => {
      const direction = axisDirection(start === "left", parent!.style);
      if (given[start] && given[end]) return margin[start] + free * shareBefore(alignment, direction, free, style);
      const autoSides = [start, end].filter((side) => !given[side]);
      for (const side of autoSides) margin[side] = Math.max(0, free) / autoSides.length;
      return margin[start] + (direction.isReversed ? Math.min(0, free) : 0);
    };
    const x = area.x + offsetOf("left", "right", area.width - fragment.outerWidth, this.justify);
    const y = area.y + offsetOf("top", "bottom", area.height - fragment.outerHeight, this.align) + shim;
    const placement = place(fragment, x, y);
    if (hasAutoMargin) placement.margin = margin;
    return placement;
  }
}
