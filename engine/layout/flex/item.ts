// One flex item, and the sizes that it asks for. Sizes are those of its border box.
import { selfAlignmentOf, type Alignment } from "../alignment.ts";
import type { Fragment } from "../fragment.ts";
import { clamp } from "../geometry.ts";
import { sizingOf, type Sizing } from "../sizing.ts";
import type { SizeValue } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";

/** What an item needs to know of its container. */
export interface FlexRoom {
  readonly box: Box;
  readonly isRow: boolean;
  readonly isMultiLine: boolean;
  readonly width: number;
  /** Null unless it is definite. */
  readonly height: number | null;
}

export class FlexItem {
  readonly box: Box;
  readonly sizing: Sizing;
  readonly alignment: Alignment;
  readonly grow: number;
  readonly shrink: number;
  readonly mainMargins: number;
  readonly mainFrame: number;
  readonly base: number;
  readonly max: number;
  readonly hypothetical: number;
  /** The main size, once lengths have been resolved. */
  size = 0;
  fragment!: Fragment;
  private readonly room: FlexRoom;
  /** In a row, its height if that is known beforehand. In a column, its width. */
  private readonly cross: number | null;
  private readonly hasDefiniteBasis: boolean;
  private knownMin: number | null = null;

  constructor(box: Box, room: FlexRoom, sizing = sizingOf(box, room.width, room.height)) {
    const { style } = box;
    const { isRow, width, height } = room;
    this.sizing = sizing;
    this.box = box;
    this.room = room;
    this.alignment = selfAlignmentOf("align", style, room.box.style);
    this.grow = Math.max(0, style.number("flex-grow"));
    this.shrink = Math.max(0, style.number("flex-shrink"));
    this.mainMargins = isRow ? sizing.marginWidth : sizing.marginHeight;
    this.mainFrame = isRow ? sizing.frameWidth : sizing.frameHeight;
    const fillsLine = this.stretches && !room.isMultiLine;
    if (isRow) this.cross = fillsLine && height !== null ? this.stretchedTo(height) : sizing.definiteHeight;
    else this.cross = fillsLine ? this.stretchedTo(width) : sizing.width(width, "fit-content");

    // https://drafts.csswg.org/css-flexbox/#algo-main-item
    const basis = style.get("flex-basis") === "auto" ? this.preferredSize : style.size("flex-basis");
    const given = this.mainSizeOf(basis);
    this.hasDefiniteBasis = given !== null && (typeof basis !== "string" || basis === "stretch");
    const fillsRow = isRow && box.natural?.fillsWidth && this.cross === null;
    this.base = given ?? (fillsRow ? this.mainSizeOf("stretch") : null) ?? this.mainSizeOf("max-content")!;
    this.max = isRow ? sizing.maxWidth(width, this.cross) : sizing.maxHeight(this.cross);
    // The automatic minimum is never above a size that comes from the content or from the preferred size.
    const needsNoMinimum = this.minimumSize === "auto" && basis === this.preferredSize && !sizing.ratio && box.kind !== "table";
    this.hypothetical = needsNoMinimum ? clamp(this.base, this.mainFrame, this.max) : this.clamp(this.base);
  }

  private get preferredSize(): SizeValue {
    return this.room.isRow ? this.box.style.width : this.box.style.height;
  }

  private get minimumSize(): SizeValue {
    return this.room.isRow ? this.box.style.minWidth : this.box.style.minHeight;
  }

  private get crossSize(): SizeValue {
    return this.room.isRow ? this.box.style.height : this.box.style.width;
  }

  get hasAutoCrossMargin(): boolean {
    const { top, right, bottom, left } = this.box.style.margin;
    return this.room.isRow ? !top || !bottom : !left || !right;
  }

  get stretches(): boolean {
    const { keyword } = this.alignment;
    return (keyword === "normal" || keyword === "stretch") && this.crossSize === "auto" && !this.hasAutoCrossMargin;
  }

  /** From the top of its margin box, if it is aligned by its baseline. */
  get ascent(): number | null {
    if (!this.room.isRow || this.alignment.keyword !== "baseline" || this.hasAutoCrossMargin) return null;
    return this.sizing.margin.top + (this.fragment.firstBaseline ?? this.fragment.height);
  }

  get outerCross(): number {
    return this.room.isRow ? this.fragment.outerHeight : this.fragment.outerWidth;
  }

  clamp(size: number): number {
    return size === this.hypothetical ? size : clamp(size, (this.knownMin ??= this.findMinimum()), this.max);
  }

  /** At its main size, and the cross size that it has before its line's is known. */
  layOut(): void {
    const { sizing, size, cross, room } = this;
    if (room.isRow) this.fragment = sizing.layOut(size, { height: this.stretches ? cross : null });
    else this.layOutInColumn(sizing.ratio && !this.stretches ? sizing.width(room.width, "fit-content", size) : cross!);
  }

  // https://drafts.csswg.org/css-flexbox/#algo-stretch
  fillLine(lineSize: number): void {
    if (!this.stretches && this.crossSize !== "stretch") return;
    const size = this.stretchedTo(lineSize);
    if (this.room.isRow) this.fragment = this.sizing.layOut(this.size, { height: size });
    else if (size !== this.fragment.width) this.layOutInColumn(size);
  }

  // https://drafts.csswg.org/css-flexbox/#definite-sizes
  private layOutInColumn(width: number): void {
    const isIndefinite = this.room.height === null && !this.hasDefiniteBasis && !this.sizing.ratio;
    this.fragment = this.sizing.layOut(width, { height: this.size, isIndefinite });
  }

  private stretchedTo(lineSize: number): number {
    const { sizing, room } = this;
    if (room.isRow) return sizing.clampHeight(lineSize - sizing.marginHeight, this.fragment ? this.size : null);
    return sizing.clampWidth(lineSize - sizing.marginWidth, room.width);
  }

  private mainSizeOf(size: SizeValue): number | null {
    return this.room.isRow ? this.sizing.widthOf(size, this.room.width, this.cross) : this.sizing.heightOf(size, this.cross);
  }

  // https://drafts.csswg.org/css-flexbox/#min-size-auto
  private findMinimum(): number {
    const { sizing, cross, box } = this;
    const ofContent = (): number => (this.room.isRow ? sizing.widthsOfContent(cross).min : sizing.heightOfContent(cross!));
    const floor = box.kind === "table" ? ofContent() : this.mainFrame;
    if (this.minimumSize !== "auto" || box.isScroller) return Math.max(floor, this.mainSizeOf(this.minimumSize) ?? 0);
    const content = Math.max(this.mainSizeOf("min-content")!, sizing.ratio && !box.natural ? ofContent() : 0);
    const isCompressed = this.room.isRow && box.natural?.isControl && sizing.isCompressible;
    const specified = isCompressed ? sizingOf(box, 0, null).widthOf(this.preferredSize, 0) : this.mainSizeOf(this.preferredSize);
    return Math.max(floor, Math.min(content, specified ?? Infinity, this.max));
  }
}
