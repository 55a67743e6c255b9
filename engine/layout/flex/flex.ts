// https://drafts.csswg.org/css-flexbox/#layout-algorithm
import { axisDirection, distribute, gapOf, parseAlignment, selfAlignmentOf, shareBefore, type AxisDirection } from "../alignment.ts";
import {
  place,
  placeOutOfFlow,
  type Content,
  type FormattingContext,
  type IntrinsicWidths,
  type Placement,
  type Space,
} from "../context.ts";
import { bottomOf, clamp, EPSILON, maxOf, rightOf, sumOf, type Edges } from "../geometry.ts";
import { sizingOf } from "../sizing.ts";
import type { Box } from "../tree/box.ts";
import { itemsOf } from "../tree/items.ts";
import { resolveFlexibleLengths } from "./flexible-lengths.ts";
import { FlexItem, type FlexRoom } from "./item.ts";

export const FLEX: FormattingContext = {
  intrinsicWidths,
  layOut: (box, space) => new FlexLayout(box, space).layOut(),
};

interface FlexLine {
  readonly items: FlexItem[];
  cross: number;
  ascent: number;
}

const isRow = ({ style }: Box): boolean => style.get("flex-direction").startsWith("row");
const isMultiLine = ({ style }: Box): boolean => style.get("flex-wrap") !== "nowrap";

/** https://drafts.csswg.org/css-flexbox/#intrinsic-sizes, in the simpler form that browsers use. */
function intrinsicWidths(box: Box, height: number | null): IntrinsicWidths {
  const items = itemsOf(box);
  const widths = items.map((item) => (isRow(box) ? contributionsInRow(item, box, height) : sizingOf(item, null, height).contributions()));
  const widest = { min: maxOf(widths, ({ min }) => min), max: maxOf(widths, ({ max }) => max) };
  if (!isRow(box)) return isMultiLine(box) ? { min: widest.min, max: widthOfColumns(box, widest.max, height) } : widest;
  const gaps = gapOf(box.style, "column-gap", null) * Math.max(0, items.length - 1);
  return { min: isMultiLine(box) ? widest.min : gaps + sumOf(widths, ({ min }) => min), max: gaps + sumOf(widths, ({ max }) => max) };
}

/** An item that cannot flex from its basis towards what its content asks for counts with its basis. */
function contributionsInRow(item: Box, container: Box, height: number | null): IntrinsicWidths {
  const [sizing, { style }] = [sizingOf(item, null, height), item];
  const { keyword } = selfAlignmentOf("align", style, container.style);
  const isStretched = !isMultiLine(container) && style.height === "auto" && (keyword === "normal" || keyword === "stretch");
  const widths = sizing.contributions(isStretched && height !== null ? sizing.clampHeight(height - sizing.marginHeight) : undefined);
  const basis = style.length("flex-basis");
  if (!basis || basis.percent !== null) return widths;
  const { base, hypothetical, grow, shrink, mainMargins } = new FlexItem(
    item,
    { box: container, isRow: true, isMultiLine: true, width: 0, height },
    sizing,
  );
  const reachable = (width: number): number => ((base + mainMargins < width ? grow : shrink) === 0 ? hypothetical + mainMargins : width);
  return { min: isMultiLine(container) ? widths.min : reachable(widths.min), max: reachable(widths.max) };
}

function widthOfColumns(box: Box, width: number, height: number | null): number {
  const sizing = sizingOf(box, null, null);
  const maxHeight = height ?? sizing.maxHeight() - sizing.frameHeight;
  return new FlexLayout(box, { width, minHeight: height ?? 0, maxHeight, percentHeight: height }).naturalCross();
}

type FlexSpace = Pick<Space, "width" | "minHeight" | "maxHeight" | "percentHeight">;

class FlexLayout implements FlexRoom {
  readonly box: Box;
  readonly isRow: boolean;
  readonly isMultiLine: boolean;
  readonly width: number;
  readonly height: number | null;
  private readonly space: FlexSpace;
  private readonly mainAxis: AxisDirection;
  private readonly crossAxis: AxisDirection;
  private readonly mainGap: number;
  private readonly crossGap: number;
  private readonly lines: FlexLine[];
  private readonly naturalMain: number;
  private readonly main: number;

  constructor(box: Box, space: FlexSpace) {
    const { style } = box;
    this.box = box;
    this.space = space;
    this.isRow = isRow(box);
    this.isMultiLine = isMultiLine(box);
    this.width = space.width;
    this.height = space.percentHeight;
    this.mainAxis = axisDirection(this.isRow, style, style.get("flex-direction").endsWith("reverse"));
    this.crossAxis = axisDirection(!this.isRow, style, style.get("flex-wrap") === "wrap-reverse");
    const gaps = [gapOf(style, "column-gap", this.width), gapOf(style, "row-gap", this.height)];
    [this.mainGap, this.crossGap] = this.isRow ? gaps : gaps.reverse();
    this.lines = this.breakLines(itemsOf(box).map((item) => new FlexItem(item, this)));
    this.naturalMain = maxOf(
      this.lines,
      ({ items }) => this.gapsAmong(items) + sumOf(items, (item) => item.hypothetical + item.mainMargins),
    );
    this.main = this.isRow ? space.width : clamp(this.naturalMain, space.minHeight, space.maxHeight);
    for (const line of this.lines) this.sizeLine(line);
  }

  naturalCross(): number {
    return sumOf(this.lines, ({ cross }) => cross) + this.crossGap * Math.max(0, this.lines.length - 1);
  }

  layOut(): Content {
    const { space, lines, crossAxis } = this;
    const naturalCross = this.naturalCross();
    const cross = this.isRow ? clamp(naturalCross, space.minHeight, space.maxHeight) : space.width;
    const alignment = parseAlignment(this.box.style.get("align-content"));
    const stretches = alignment.keyword === "normal" || alignment.keyword === "stretch";
    if (!this.isMultiLine || (stretches && cross > naturalCross))
      for (const line of lines) line.cross += (cross - naturalCross) / lines.length;

    const { before, between } = distribute(alignment, crossAxis, cross - this.naturalCross(), lines.length);
    const byLine: Placement[][] = [];
    let position = before;
    for (const line of crossAxis.isFlexReversed ? lines.toReversed() : lines) {
      byLine.push(this.placeLine(line, position));
      position += line.cross + this.crossGap + between;
    }
    const items = byLine.flat();
    const width = maxOf(items, (item) => rightOf(item) + item.fragment!.sizing.margin.right);
    const extent = { width, height: maxOf(items, (item) => bottomOf(item) + item.fragment!.sizing.margin.bottom) };
    const firstBaseline = this.baselineOf(byLine[0], crossAxis.isFlexReversed ? lines.at(-1) : lines[0]);
    const placements = items.concat(
      this.box.children.filter((child) => child.isOutOfFlow).map((child) => this.placeOutOfFlow(child, cross)),
    );
    return { height: this.isRow ? naturalCross : this.naturalMain, placements, firstBaseline, lastBaseline: firstBaseline, extent };
  }

  private gapsAmong(items: readonly FlexItem[]): number {
    return this.mainGap * (items.length - 1);
  }

  // https://drafts.csswg.org/css-flexbox/#algo-line-break
  private breakLines(items: FlexItem[]): FlexLine[] {
    const room = !this.isMultiLine ? Infinity : this.isRow ? this.width : this.space.maxHeight;
    const lines: FlexLine[] = [];
    let used = 0;
    for (const item of items) {
      const size = item.hypothetical + item.mainMargins;
      used += this.mainGap + size;
      if (lines.length === 0 || used > room + EPSILON) {
        lines.push({ items: [], cross: 0, ascent: 0 });
        used = size;
      }
      lines.at(-1)!.items.push(item);
    }
    return lines;
  }

  // https://drafts.csswg.org/css-flexbox/#algo-cross-line
  private sizeLine(line: FlexLine): void {
    const { items } = line;
    resolveFlexibleLengths(items, this.main - this.gapsAmong(items));
    for (const item of items) item.layOut();
    line.ascent = maxOf(items, (item) => item.ascent ?? 0);
    line.cross = maxOf(items, (item) => item.outerCross + line.ascent - (item.ascent ?? line.ascent));
  }

  // https://drafts.csswg.org/css-flexbox/#main-alignment
  private placeLine(line: FlexLine, lineStart: number): Placement[] {
    const [start, end] = this.isRow ? (["left", "right"] as const) : (["top", "bottom"] as const);
    const items = this.mainAxis.isFlexReversed ? line.items.toReversed() : line.items;
    const free = this.main - this.gapsAmong(items) - sumOf(items, (item) => item.size + item.mainMargins);
    const autoCount = free > 0 ? sumOf(items, ({ box }) => Number(!box.style.margin[start]) + Number(!box.style.margin[end])) : 0;
    const alignment = parseAlignment(this.box.style.get("justify-content"));
    const { before, between } = distribute(alignment, this.mainAxis, autoCount > 0 ? 0 : free, items.length);
    let position = before;
    return items.map((item) => {
      item.fillLine(line.cross);
      const margin = { ...item.sizing.margin };
      if (autoCount > 0) for (const side of [start, end]) if (!item.box.style.margin[side]) margin[side] = free / autoCount;
      const [along, across] = [position + margin[start], lineStart + this.crossOffsetOf(item, line, margin)];
      position = along + item.size + margin[end] + this.mainGap + between;
      const placement = this.isRow ? place(item.fragment, along, across) : place(item.fragment, across, along);
      if (autoCount > 0 || item.hasAutoCrossMargin) placement.margin = margin;
      return placement;
    });
  }

  /** https://drafts.csswg.org/css-flexbox/#cross-alignment. Fills in the margins that are `auto`. */
  private crossOffsetOf(item: FlexItem, line: FlexLine, margin: Edges): number {
    const [start, end] = this.isRow ? (["top", "bottom"] as const) : (["left", "right"] as const);
    const { style } = item.box;
    const free = line.cross - item.outerCross;
    if (item.hasAutoCrossMargin) {
      const autoSides = free > 0 ? [start, end].filter((side) => !style.margin[side]) : [];
      for (const side of autoSides) margin[side] = free / autoSides.length;
      return margin[start] + (free < 0 && this.crossAxis.isReversed ? free : 0);
    }
    const { ascent } = item;
    return margin[start] + (ascent === null ? free * shareBefore(item.alignment, this.crossAxis, free, style) : line.ascent - ascent);
  }

  // https://drafts.csswg.org/css-flexbox/#flex-baselines
  private baselineOf(placements: Placement[] | undefined, line: FlexLine | undefined): number | null {
    if (!placements || !line) return null;
    const aligned = line.items.find((item) => item.ascent !== null);
    const { y, height, box, fragment } = placements.find((each) => each.box === aligned?.box) ?? placements[0];
    return y + (box.isScroller && !box.natural ? height : (fragment!.firstBaseline ?? height));
  }

  // https://drafts.csswg.org/css-flexbox/#abspos-items
  private placeOutOfFlow(child: Box, cross: number): Placement {
    const { style } = this.box;
    const along = shareBefore(parseAlignment(style.get("justify-content")), this.mainAxis, 0);
    const across = shareBefore(selfAlignmentOf("align", child.style, style), this.crossAxis, 0, child.style);
    const rect = { x: 0, y: 0, width: this.width, height: this.isRow ? cross : this.main };
    return placeOutOfFlow(child, rect, this.isRow ? { x: along, y: across } : { x: across, y: along });
  }
}
