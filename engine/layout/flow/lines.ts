// Lays out one run of inline content, line by line, around the floats. https://drafts.csswg.org/css2/#inline-formatting
import type { IntrinsicWidths, Placement, Space } from "../context.ts";
import type { Fragment } from "../fragment.ts";
import { EPSILON } from "../geometry.ts";
import { sizingOf } from "../sizing.ts";
import { pixelsOf } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";
import type { Band, Floats } from "./floats.ts";
import { inlineEdgeOf, LineBox } from "./line-box.ts";
import { LineBreaker, type LineEnd, type LineHost, type Position } from "./line-breaker.ts";
import { COLLAPSED, type FlowPiece, type InlineItem } from "./pieces.ts";

const START: Position = { index: 0, offset: 0 };

/** The block that the lines go into. */
export interface LineSink {
  readonly box: Box;
  readonly space: Space;
  readonly floats: Floats;
  readonly placements: Placement[];
  /** Told of each line that has a height. */
  addLine(bottom: number, baseline: number, right: number): void;
}

const indentOf = ({ style }: Box, width: number): number => pixelsOf(style.length("text-indent"), width) ?? 0;

function edgeOf({ type, box }: InlineItem, block: Box, width: number | null): number {
  return inlineEdgeOf(box, (type === "open") === block.style.isRtl ? "right" : "left", width);
}

export class Lines implements LineHost {
  readonly isMeasuring = false;
  available = 0;
  private readonly sink: LineSink;
  private readonly items: readonly InlineItem[];
  private inlines: readonly Box[];
  private y: number;
  private band!: Band;
  /** Floats before this index have been placed, or wait for the end of the line. */
  private nextFloat = 0;
  private waiting: Fragment[] = [];

  constructor(sink: LineSink, { items, inlines }: FlowPiece, top: number) {
    this.sink = sink;
    this.items = items;
    this.inlines = inlines;
    this.y = top;
  }

  layOut(isIndented: boolean): void {
    const breaker = new LineBreaker(this.items, this);
    let indent = isIndented ? indentOf(this.sink.box, this.sink.space.width) : 0;
    for (let start = START; start.index < this.items.length; indent = 0) {
      this.moveTo(this.y);
      let end = breaker.lineFrom(start, indent);
      while (this.band.next !== null && end.width > Math.max(0, this.available) + EPSILON && this.sink.box.style.text.wraps) {
        this.moveTo(this.band.next);
        end = breaker.lineFrom(start, indent);
      }
      this.addLine(start, end, indent);
      start = end;
    }
  }

  widthOf(item: InlineItem): number {
    return item.type === "atomic" ? this.fragmentOf(item.box).outerWidth : edgeOf(item, this.sink.box, this.sink.space.width);
  }

  meetFloat(index: number, used: number): void {
    if (index < this.nextFloat) return;
    this.nextFloat = index + 1;
    const fragment = this.fragmentOf(this.items[index].box);
    if (this.waiting.length > 0 || (used > 0 && used + fragment.outerWidth > this.available + EPSILON)) this.waiting.push(fragment);
    else this.placeFloat(fragment);
  }

  private placeFloat(fragment: Fragment): void {
    this.sink.placements.push(this.sink.floats.place(fragment, this.y));
    this.moveTo(this.y);
  }

  private moveTo(y: number): void {
    const { floats, box } = this.sink;
    this.y = y;
    floats.passTo(y);
    this.band = floats.bandAt(y, floats.bottom > y ? box.style.text.lineHeight : 0);
    this.available = this.band.right - this.band.left;
  }

  private fragmentOf(box: Box): Fragment {
    const { width, percentHeight } = this.sink.space;
    const sizing = sizingOf(box, width, percentHeight);
    return sizing.layOut(sizing.width(width, "fit-content"));
  }

  private addLine(start: Position, end: LineEnd, indent: number): void {
    const { box, space, placements, floats } = this.sink;
    const line = new LineBox(box, space, this.inlines);
    const visibleEnd = this.withoutTrailingSpace(start, end);
    let clearance = -Infinity;
    for (let { index } = start; index < end.index || (index === end.index && end.offset > 0); index++) {
      const item = this.items[index];
      if (item.type === "break") clearance = floats.clearanceOf(item.box);
      if (item.type !== "text") this.addBox(line, item);
      else if (index <= visibleEnd.index) {
        const [from, to] = [index === start.index ? start.offset : 0, index === visibleEnd.index ? visibleEnd.offset : item.text.length];
        if (to > from) line.addText(item.box, item.text, from, to);
      }
    }
    const left = this.leftOf(line.width, end.width - indent, indent);
    const { height, baseline } = line.finish(left, this.y, placements);
    this.inlines = line.openInlines;
    this.y = Math.max(this.y + height, clearance);
    if (line.hasContent) this.sink.addLine(this.y, baseline, left + end.width - indent);
    for (const fragment of this.waiting.splice(0)) this.placeFloat(fragment);
  }

  private addBox(line: LineBox, { type, box }: InlineItem): void {
    if (type === "open") line.openInline(box);
    else if (type === "close") line.closeInline();
    else if (type === "atomic") line.addAtomic(this.fragmentOf(box));
    else if (type === "break") line.addBreak(box);
    else if (type === "out-of-flow") line.addOutOfFlow(box);
  }

  // https://drafts.csswg.org/css-text-3/#white-space-phase-2
  private withoutTrailingSpace(start: Position, end: Position): Position {
    for (let index = end.offset > 0 ? end.index : end.index - 1; index >= start.index; index--) {
      const { type, text, box } = this.items[index];
      if (type === "atomic") return { index, offset: 0 };
      if (type !== "text") continue;
      const from = index === start.index ? start.offset : 0;
      let offset = index === end.index ? end.offset : text.length;
      while (offset > from && box.style.text.collapsesSpaces && (text[offset - 1] === " " || text[offset - 1] === COLLAPSED)) offset--;
      if (offset > from) return { index, offset };
    }
    return start;
  }

  /** https://drafts.csswg.org/css-text-3/#text-align-property. Of the two widths, the second leaves out spaces that hang. */
  private leftOf(width: number, alignedWidth: number, indent: number): number {
    const { style } = this.sink.box;
    const alignment = style.get("text-align");
    const free = Math.max(0, this.available - indent - alignedWidth);
    const isAtEnd = alignment === "end" || alignment.endsWith(style.isRtl ? "left" : "right");
    const before = indent + (alignment.endsWith("center") ? free / 2 : isAtEnd ? free : 0);
    return style.isRtl ? this.band.right - before - width : this.band.left + before;
  }
}

export function intrinsicWidthsOfRun(block: Box, { items }: FlowPiece, height: number | null, isIndented: boolean): IntrinsicWidths {
  const indent = isIndented ? indentOf(block, 0) : 0;
  const measure = (which: "min" | "max"): number => {
    const contributionOf = (box: Box): number => sizingOf(box, null, height).contributions()[which];
    let [widest, floated] = [0, 0];
    const breaker = new LineBreaker(items, {
      available: which === "min" ? -Infinity : Infinity,
      isMeasuring: true,
      widthOf: (item) => (item.type === "atomic" ? contributionOf(item.box) : edgeOf(item, block, null)),
      meetFloat(index) {
        const { box } = items[index];
        floated = contributionOf(box) + (which === "min" || box.style.has("clear") ? 0 : floated);
        widest = Math.max(widest, floated);
      },
    });
    for (let start = START; start.index < items.length; floated = 0) {
      const end = breaker.lineFrom(start, start === START ? indent : 0);
      widest = Math.max(widest, end.width + (which === "min" ? 0 : floated));
      start = end;
    }
    return widest;
  };
  return { min: measure("min"), max: measure("max") };
}
