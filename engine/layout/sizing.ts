// The box model: how a box's style, its content and its containing block decide its size. https://drafts.csswg.org/css-sizing-3/
import { bounded } from "../../base/geometry/points.ts";
import { intrinsicWidthsOf } from "./cache.ts";
import type { IntrinsicWidths, Space } from "./context.ts";
import { NO_FLOATS, type Float } from "./flow/floats.ts";
import { Fragment } from "./fragment.ts";
import { clamp, NO_EDGES, type Edges } from "./geometry.ts";
import { preferredRatioOf, type Ratio } from "./style/aspect-ratio.ts";
import { edgesOf, isPercentage, paddingOf, pixelsOf, type SizeValue } from "./style/box-style.ts";
import { containedSizeOf } from "./style/containment.ts";
import { structureOf } from "./table/structure.ts";
import type { Box } from "./tree/box.ts";

/** What the container decides for a box, besides its width. */
export interface Imposed {
  /** Of the border box. It overrides the box's own height, with its minimum and maximum. */
  height?: number | null;
  /** Whether percentages within may not refer to that height. */
  isIndefinite?: boolean;
  /** From the corner of the box's content box. */
  floats?: readonly Float[];
}

const NOTHING_IMPOSED: Imposed = {};

/** A size of the containing block is null while it is not known, as when the container's own is being measured. */
export function sizingOf(box: Box, containingWidth: number | null, containingHeight: number | null): Sizing {
  const { sizing } = box;
  // A table's border may depend on its cells.
  if (sizing?.containingWidth === containingWidth && sizing.containingHeight === containingHeight && box.kind !== "table") return sizing;
  return (box.sizing = new Sizing(box, containingWidth, containingHeight));
}

/** Sizes are those of the border box, and `available` is the room for the margin box. */
export class Sizing {
  readonly box: Box;
  readonly containingWidth: number | null;
  readonly containingHeight: number | null;
  /** `auto` counts as zero. */
  readonly margin: Edges;
  readonly border: Edges;
  readonly padding: Edges;
  readonly marginWidth: number;
  readonly marginHeight: number;
  /** Border and padding together. */
  readonly frameWidth: number;
  readonly frameHeight: number;
  readonly ratio: Ratio | null;
  /** The room that a height of `stretch` fills. */
  private readonly availableHeight: number | null;

  /** `cellBorder` is a cell's share of collapsed borders. */
  constructor(
    box: Box,
    containingWidth: number | null,
    containingHeight: number | null,
    availableHeight = containingHeight,
    cellBorder?: Edges,
  ) {
    const { style } = box;
    const tableBorder = box.kind === "table" ? structureOf(box).collapsedBorder : null;
    this.box = box;
    this.containingWidth = containingWidth;
    this.containingHeight = containingHeight;
    this.availableHeight = availableHeight;
    const margin = (this.margin = edgesOf(style.margin, containingWidth ?? 0));
    const border = (this.border = cellBorder ?? tableBorder ?? style.border);
    const padding = (this.padding = tableBorder ? NO_EDGES : paddingOf(style.padding, containingWidth ?? 0));
    this.marginWidth = margin.left + margin.right;
    this.marginHeight = margin.top + margin.bottom;
    this.frameWidth = border.left + border.right + padding.left + padding.right;
    this.frameHeight = border.top + border.bottom + padding.top + padding.bottom;
    this.ratio = preferredRatioOf(box);
  }

  /** The used width. `auto` says what that keyword means here, and `height` is the box's, if it is known. */
  width(available: number, auto: "stretch" | "fit-content", height = this.definiteHeight): number {
    const width = this.widthOf(this.box.style.width, available, height) ?? this.automaticWidth(available, auto, height);
    return this.clampWidth(width, available, height);
  }

  /** What a value of `width`, or of its minimum or maximum, comes to. Null where it behaves as `auto`. */
  widthOf(size: SizeValue, available: number, height = this.definiteHeight): number | null {
    if (typeof size !== "string") return this.withFrame(pixelsOf(size, this.containingWidth), this.frameWidth);
    if (size === "auto") return null;
    if (size === "stretch") return this.containingWidth === null ? null : Math.max(this.frameWidth, available - this.marginWidth);
    const { min, max } = this.contentWidths(height);
    return size === "min-content" ? min : size === "max-content" ? max : clamp(available - this.marginWidth, min, max);
  }

  minWidth(available: number, height = this.definiteHeight): number {
    const min = this.widthOf(this.box.style.minWidth, available, height) ?? this.frameWidth;
    return this.box.kind === "table" ? Math.max(min, this.contentWidths(height).min) : min;
  }

  maxWidth(available: number, height = this.definiteHeight): number {
    return this.widthOf(this.box.style.maxWidth, available, height) ?? Infinity;
  }

  clampWidth(width: number, available: number, height = this.definiteHeight): number {
    return clamp(width, this.minWidth(available, height), this.maxWidth(available, height));
  }

  /** The min-content and max-content widths, whatever `width` says. */
  contentWidths(height = this.definiteHeight): IntrinsicWidths {
    if (!this.ratio) return this.widthsOfContent(height);
    if (height !== null) return { min: this.widthByRatio(height), max: this.widthByRatio(height) };
    const { min, max } = this.widthsOfContent(null);
    return { min: this.withinTransferredLimits(min), max: this.withinTransferredLimits(max) };
  }

  /** https://drafts.csswg.org/css-sizing-3/#contributions, margins included. */
  contributions(height = this.definiteHeight): IntrinsicWidths {
    const min = this.isCompressible ? this.minWidth(0, height) : this.width(0, "fit-content", height);
    return { min: min + this.marginWidth, max: this.width(Infinity, "fit-content", height) + this.marginWidth };
  }

  /** https://drafts.csswg.org/css-sizing-3/#min-content-zero */
  get isCompressible(): boolean {
    const { natural, style } = this.box;
    return natural !== null && !natural.isButton && (isPercentage(style.width) || (isPercentage(style.maxWidth) && !natural.isControl));
  }

  /** What a value of `height`, or of its minimum or maximum, comes to. Those that depend on the content need the box's width. */
  heightOf(size: SizeValue, width: number | null = null): number | null {
    if (typeof size !== "string") return this.withFrame(pixelsOf(size, this.containingHeight), this.frameHeight);
    if (size === "auto") return null;
    if (size !== "stretch") return width === null ? null : this.contentHeight(width);
    return this.availableHeight === null ? null : Math.max(this.frameHeight, this.availableHeight - this.marginHeight);
  }

  minHeight(width: number | null = null): number {
    const min = this.heightOf(this.box.style.minHeight, width) ?? this.frameHeight;
    return this.box.fillsViewport ? Math.max(min, this.heightOf("stretch") ?? 0) : min;
  }

  maxHeight(width: number | null = null): number {
    return this.heightOf(this.box.style.maxHeight, width) ?? Infinity;
  }

  clampHeight(height: number, width: number | null = null): number {
    return clamp(height, this.minHeight(width), this.maxHeight(width));
  }

  /** The height, if the style gives it without regard to the content. */
  get definiteHeight(): number | null {
    const height = this.heightOf(this.box.style.height);
    return height === null ? null : this.clampHeight(height);
  }

  /** The height that the content, or the aspect ratio, asks for at this width, whatever `height` says. */
  contentHeight(width: number): number {
    return this.ratio ? this.heightByRatio(width) : this.heightOfContent(width);
  }

  /** As `contentHeight`, but without regard to an aspect ratio. */
  heightOfContent(width: number): number {
    return this.neededHeight(new Fragment(this, this.spaceFor(width, null, 0, Infinity, NOTHING_IMPOSED), width, 0));
  }

  layOut(width: number, imposed = NOTHING_IMPOSED): Fragment {
    const isImposed = typeof imposed.height === "number";
    const min = isImposed ? 0 : this.minHeight(width);
    const max = isImposed ? Infinity : this.maxHeight(width);
    const given = imposed.height ?? this.heightOf(this.box.style.height) ?? (this.ratio && this.automaticHeightByRatio(width));
    const height = given === null ? null : clamp(given, Math.max(min, this.frameHeight), max);
    const fragment = new Fragment(this, this.spaceFor(width, height, min, max, imposed), width, height ?? 0);
    if (height === null) fragment.height = clamp(this.neededHeight(fragment), min, max);
    if (this.box.kind === "table") this.fitTable(fragment);
    return fragment;
  }

  private fitTable(fragment: Fragment): void {
    const { width, height } = fragment.content.collapsed!;
    fragment.width -= width;
    fragment.height = Math.max(fragment.height - height, this.neededHeight(fragment));
  }

  private neededHeight(fragment: Fragment): number {
    return bounded(containedSizeOf(this.box, "height") ?? fragment.content.height) + this.frameHeight;
  }

  private spaceFor(width: number, outerHeight: number | null, min: number, max: number, imposed: Imposed): Space {
    const { box, border, padding, frameHeight } = this;
    const height = outerHeight === null ? null : outerHeight - frameHeight;
    const isInFlow = !box.isFormattingRoot;
    return {
      width: Math.max(0, width - this.frameWidth),
      height,
      minHeight: height ?? Math.max(0, min - frameHeight),
      maxHeight: height ?? Math.max(0, min - frameHeight, max - frameHeight),
      percentHeight: imposed.isIndefinite ? null : (height ?? this.quirkyPercentHeight),
      isOpenAbove: isInFlow && border.top + padding.top === 0,
      isOpenBelow: isInFlow && border.bottom + padding.bottom === 0 && height === null,
      floats: imposed.floats ?? NO_FLOATS,
    };
  }

  private get quirkyPercentHeight(): number | null {
    const { box, containingHeight } = this;
    if (containingHeight === null || !box.passesPercentHeight) return null;
    return box.fillsViewport ? this.heightOf("stretch")! - this.frameHeight : containingHeight;
  }

  private withFrame(size: number | null, frame: number): number | null {
    if (size === null) return null;
    return frame > 0 && this.box.style.isBorderBox ? Math.max(size, frame) : Math.max(size, 0) + frame;
  }

  /** As `contentWidths`, but without regard to an aspect ratio. */
  widthsOfContent(height: number | null): IntrinsicWidths {
    const contained = containedSizeOf(this.box, "width");
    const inner = height === null ? null : Math.max(0, height - this.frameHeight);
    const { min, max } = contained === null ? intrinsicWidthsOf(this.box, inner) : { min: contained, max: contained };
    return { min: bounded(min) + this.frameWidth, max: bounded(Math.max(min, max)) + this.frameWidth };
  }

  private automaticWidth(available: number, auto: "stretch" | "fit-content", height: number | null): number {
    if (this.ratio && height !== null) {
      const floor = this.growsPastRatio(this.box.style.minWidth) ? this.widthsOfContent(height).min : 0;
      return Math.max(this.widthByRatio(height), floor);
    }
    // An image with a ratio and no size, as an `svg` with a `viewBox` alone is, fills the line.
    const keyword = this.box.natural?.fillsWidth ? "stretch" : auto;
    const width = this.widthOf(keyword, available, height) ?? this.widthOf("fit-content", available, height)!;
    return this.ratio ? this.withinTransferredLimits(width) : width;
  }

  private automaticHeightByRatio(width: number): number {
    return Math.max(this.heightByRatio(width), this.growsPastRatio(this.box.style.minHeight) ? this.heightOfContent(width) : 0);
  }

  // https://drafts.csswg.org/css-sizing-4/#aspect-ratio-minimum
  private growsPastRatio(minimum: SizeValue): boolean {
    return minimum === "auto" && !this.box.natural && !this.box.isScroller;
  }

  // https://drafts.csswg.org/css-sizing-4/#aspect-ratio-size-transfers
  private withinTransferredLimits(width: number): number {
    const max = this.maxHeight();
    return clamp(width, this.widthByRatio(this.minHeight()), max === Infinity ? max : this.widthByRatio(max));
  }

  widthByRatio(height: number): number {
    const { value, isOfBorderBox } = this.ratio!;
    return bounded(isOfBorderBox ? Math.max(this.frameWidth, height * value) : (height - this.frameHeight) * value + this.frameWidth);
  }

  heightByRatio(width: number): number {
    const { value, isOfBorderBox } = this.ratio!;
    return bounded(isOfBorderBox ? Math.max(this.frameHeight, width / value) : (width - this.frameWidth) / value + this.frameHeight);
  }
}
