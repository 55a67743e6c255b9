// Sets the items of one line side by side, and aligns them. https://drafts.csswg.org/css2/#line-height
// Departure: there is no bidirectional reordering. In a right-to-left block, all items run from the right.
import { place, Placement, placeOutOfFlow, type Space } from "../context.ts";
import type { Fragment } from "../fragment.ts";
import { sizingOf } from "../sizing.ts";
import { pixelsOf } from "../style/box-style.ts";
import type { TextStyle } from "../style/text-style.ts";
import type { Box } from "../tree/box.ts";

interface OpenInline {
  readonly box: Box;
  readonly placement: Placement;
  /** Of its baseline, below the line's. */
  readonly shift: number;
  readonly beginsHere: boolean;
}

/** Margin, border and padding at the start or the end of an inline box. */
export function inlineEdgeOf(box: Box, side: "left" | "right", containingWidth: number | null): number {
  const { margin, border, padding } = sizingOf(box, containingWidth, null);
  return margin[side] + border[side] + padding[side];
}

/** Until `finish`, `x` is from the start of the line, and `y` from its baseline. */
export class LineBox {
  /** Whether it has anything that gives it a height. */
  hasContent = false;
  width = 0;
  private readonly block: Box;
  private readonly space: Space;
  private readonly placements: Placement[] = [];
  private readonly open: OpenInline[] = [];
  /** Inline boxes that go on beyond this line. If it is empty they have no part in it. */
  private readonly partial = new Set<Placement>();
  /** What is placed against the line box as a whole, once that is known. */
  private readonly late: [Placement, "top" | "bottom" | "inline" | "above" | "below"][] = [];
  private top = Infinity;
  private bottom = -Infinity;
  /** https://quirks.spec.whatwg.org/#the-line-height-calculation-quirk */
  private readonly countsEmptyBoxes: boolean;

  constructor(block: Box, space: Space, inlines: readonly Box[]) {
    this.block = block;
    this.space = space;
    this.countsEmptyBoxes = block.tree.document.quirksMode === "no-quirks";
    if (this.countsEmptyBoxes) this.includeText(block.style.text, 0);
    for (const box of inlines) this.begin(box, false);
  }

  get openInlines(): Box[] {
    return this.open.map(({ box }) => box);
  }

  private get shift(): number {
    return this.open.at(-1)?.shift ?? 0;
  }

  addText(box: Box, text: string, start: number, end: number): void {
    const style = box.style.text;
    const width = style.widthOf(text, start, end);
    const placement = new Placement(box, this.width, this.shift - style.ascent, width, style.ascent + style.descent);
    [placement.start, placement.end] = [start, end];
    this.placements.push(placement);
    this.includeText(style, this.shift);
    this.width += width;
    this.hasContent = true;
  }

  addBreak(box: Box): void {
    const { ascent, descent } = box.parent!.style.text;
    this.placements.push(new Placement(box, this.width, this.shift - ascent, 0, ascent + descent));
    if (!this.hasContent) this.includeText(box.parent!.style.text, this.shift);
    this.hasContent = true;
  }

  openInline(box: Box): void {
    const side = this.block.style.isRtl ? "right" : "left";
    const { margin } = sizingOf(box, this.space.width, null);
    const edge = inlineEdgeOf(box, side, this.space.width);
    this.width += margin[side];
    this.begin(box, true);
    this.width += edge - margin[side];
    this.hasContent ||= edge !== 0;
  }

  closeInline(): void {
    const { box, placement, beginsHere } = this.open.pop()!;
    const side = this.block.style.isRtl ? "left" : "right";
    const edge = inlineEdgeOf(box, side, this.space.width);
    this.width += edge;
    placement.width = Math.max(0, this.width - sizingOf(box, this.space.width, null).margin[side] - placement.x);
    if (beginsHere) this.partial.delete(placement);
    this.hasContent ||= edge !== 0;
  }

  addAtomic(fragment: Fragment): void {
    const { box, outerHeight, sizing } = fragment;
    const baseline = sizing.margin.top + (baselineOf(fragment) ?? fragment.height + sizing.margin.bottom);
    const alignment = box.style.get("vertical-align");
    const top = this.shiftOf(box, alignment, baseline, outerHeight) - baseline;
    const placement = place(fragment, this.width + sizing.margin[this.block.style.isRtl ? "right" : "left"], top + sizing.margin.top);
    this.placements.push(placement);
    if (alignment === "top" || alignment === "bottom") this.late.push([placement, alignment]);
    else this.include(top, top + outerHeight);
    this.width += fragment.outerWidth;
    this.hasContent = true;
  }

  addOutOfFlow(box: Box): void {
    const placement = placeOutOfFlow(box, { x: this.width, y: 0, width: 0, height: 0 }, { x: Number(this.block.style.isRtl), y: 0 });
    this.placements.push(placement);
    this.late.push([placement, box.wasInline ? "inline" : this.hasContent ? "below" : "above"]);
  }

  /** Moves what it holds to its place in the block, where the line's content begins at `left`. */
  finish(left: number, top: number, into: Placement[]): { height: number; baseline: number } {
    for (const { placement } of this.open) placement.width = Math.max(0, this.width - placement.x);
    this.makeRoomForLate();
    const height = this.hasContent ? this.bottom - this.top : 0;
    const baseline = top - this.top;
    const { isRtl } = this.block.style;
    for (const placement of this.placements) {
      placement.x = left + (isRtl ? this.width - placement.x - placement.width : placement.x);
      placement.y += baseline;
      if (!this.hasContent) [placement.y, placement.height] = [top, 0];
      if (this.hasContent || !this.partial.has(placement)) into.push(placement);
    }
    for (const [placement, where] of this.late) {
      const margin = placement.fragment?.sizing.margin;
      if (margin) placement.y = where === "top" ? top + margin.top : top + height - placement.height - margin.bottom;
      else placement.y = where === "below" ? top + height : top;
      if (where === "above" || where === "below") [placement.x, placement.width] = [0, this.space.width];
    }
    return { height, baseline };
  }

  private makeRoomForLate(): void {
    if (this.top > this.bottom) this.top = this.bottom = 0;
    for (const [{ fragment }, where] of this.late) {
      if (fragment && where === "top") this.bottom = Math.max(this.bottom, this.top + fragment.outerHeight);
      else if (fragment) this.top = Math.min(this.top, this.bottom - fragment.outerHeight);
    }
  }

  private begin(box: Box, beginsHere: boolean): void {
    const { text } = box.style;
    const { border, padding, frameHeight } = sizingOf(box, this.space.width, null);
    const shift = this.shiftOf(box, box.style.get("vertical-align"), text.baseline, text.lineHeight);
    const top = shift - text.ascent - padding.top - border.top;
    const placement = new Placement(box, this.width, top, 0, text.ascent + text.descent + frameHeight);
    this.placements.push(placement);
    this.partial.add(placement);
    this.open.push({ box, placement, shift, beginsHere });
    if (this.countsEmptyBoxes) this.includeText(text, shift);
  }

  // https://drafts.csswg.org/css2/#propdef-vertical-align
  private shiftOf({ style, parent }: Box, alignment: string, baseline: number, height: number): number {
    if (alignment === "baseline") return this.shift;
    const { ascent, descent, xHeight, fontSize } = parent!.style.text;
    if (alignment === "middle") return this.shift - xHeight / 2 + baseline - height / 2;
    if (alignment === "text-top") return this.shift - ascent + baseline;
    if (alignment === "text-bottom") return this.shift + descent + baseline - height;
    if (alignment === "sub") return this.shift + fontSize / 5 + 1;
    if (alignment === "super") return this.shift - fontSize / 3 - 1;
    return this.shift - (pixelsOf(style.length("vertical-align"), style.text.lineHeight) ?? 0);
  }

  private includeText({ baseline, lineHeight }: TextStyle, shift: number): void {
    this.include(shift - baseline, shift - baseline + lineHeight);
  }

  private include(top: number, bottom: number): void {
    this.top = Math.min(this.top, top);
    this.bottom = Math.max(this.bottom, bottom);
  }
}

/** Null where the bottom margin edge stands in for it. */
function baselineOf(fragment: Fragment): number | null {
  const { kind, isScroller, htmlName } = fragment.box;
  if (kind !== "block") return fragment.firstBaseline;
  if (htmlName === "button")
    return fragment.lastBaseline ?? fragment.height - fragment.sizing.border.bottom - fragment.sizing.padding.bottom;
  return isScroller ? null : fragment.lastBaseline;
}
