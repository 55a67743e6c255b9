// https://drafts.csswg.org/css2/#block-formatting
import { place, Placement, type Content, type FormattingContext, type IntrinsicWidths, type Space } from "../context.ts";
import type { Fragment } from "../fragment.ts";
import { EPSILON, rightOf } from "../geometry.ts";
import { Sizing, sizingOf } from "../sizing.ts";
import type { Box } from "../tree/box.ts";
import { Floats } from "./floats.ts";
import { intrinsicWidthsOfRun, Lines, type LineSink } from "./lines.ts";
import { collapsed, joined, NO_MARGINS, withMargin, type Margins } from "./margins.ts";
import { piecesOf, type FlowPiece } from "./pieces.ts";

export const BLOCK: FormattingContext = {
  intrinsicWidths,
  layOut: (box, space) => new BlockFlow(box, space).layOut(),
};

function intrinsicWidths(box: Box, height: number | null): IntrinsicWidths {
  let [min, max, floated] = [0, 0, 0];
  piecesOf(box).forEach((piece, at) => {
    const { block, items } = piece;
    const widths = block ? sizingOf(block, null, height).contributions() : intrinsicWidthsOfRun(box, piece, height, at === 0);
    const isBesideFloats = floated > 0 && block?.isFormattingRoot && !block.style.has("clear");
    min = Math.max(min, widths.min);
    max = Math.max(max, widths.max + (isBesideFloats ? floated : 0));
    floated = !block && items.every(({ type }) => type === "float") ? widths.max : 0;
  });
  return { min, max };
}

class BlockFlow implements LineSink {
  readonly box: Box;
  readonly space: Space;
  readonly floats: Floats;
  readonly placements: Placement[] = [];
  /** The bottom of the last thing that had a height, and the margins that have come since. */
  private y = 0;
  private margins = NO_MARGINS;
  /** The margins that pass out through the top. Null while more may join them. */
  private topMargins: Margins | null;
  private isEmpty = true;
  private right = 0;
  private firstBaseline: number | null = null;
  private lastBaseline: number | null = null;
  /** For `line-clamp`: how many more lines may show, and where the last of them ended. */
  private linesLeft: number;
  private clampedHeight = Infinity;

  constructor(box: Box, space: Space) {
    this.box = box;
    this.space = space;
    this.floats = new Floats(space.floats, space.width);
    this.topMargins = space.isOpenAbove ? null : NO_MARGINS;
    this.linesLeft = box.style.display.endsWith("-box") ? box.style.number("-webkit-line-clamp") : 0;
  }

  layOut(): Content {
    const legend = this.box.htmlName === "fieldset" ? this.addLegend() : null;
    for (const piece of piecesOf(this.box)) {
      if (legend && piece.block === legend) continue;
      if (piece.block) this.addBlock(piece.block, piece);
      else new Lines(this, piece, this.topAfter(NO_MARGINS)).layOut(this.isEmpty);
    }
    if (this.isEmpty && this.keepsEmptyLine) this.addEmptyLine();
    return this.finish();
  }

  // https://html.spec.whatwg.org/multipage/rendering.html#rendered-legend
  private addLegend(): Box | null {
    const legend = piecesOf(this.box).find(({ block }) => block?.htmlName === "legend" && block.parent === this.box)?.block;
    if (!legend) return null;
    const placement = this.addFormattingRoot(this.sizingOfChild(legend));
    const { border, padding } = sizingOf(this.box, this.space.width, null);
    placement.y = Math.max(0, border.top - placement.height) / 2 - border.top - padding.top;
    this.y = Math.max(0, placement.height + placement.fragment!.sizing.margin.bottom - border.top);
    this.margins = NO_MARGINS;
    this.placements.push(placement);
    return legend;
  }

  /** A list item has its marker's line, and an editable block a line for the caret. */
  private get keepsEmptyLine(): boolean {
    const { style, element } = this.box;
    if (style.display === "list-item") return style.has("list-style-type");
    return /^(|true|plaintext-only)$/i.test(element?.attr("contenteditable") ?? "false");
  }

  private addEmptyLine(): void {
    const [top, { lineHeight, baseline }] = [this.topAfter(NO_MARGINS), this.box.style.text];
    this.addLine(top + lineHeight, top + baseline, 0);
  }

  addLine(bottom: number, baseline: number, right: number): void {
    this.advance(NO_MARGINS, bottom, NO_MARGINS);
    this.firstBaseline ??= baseline;
    this.lastBaseline = baseline;
    this.right = Math.max(this.right, right);
    if (--this.linesLeft === 0) this.clampedHeight = bottom;
  }

  /** Where something with these top margins would begin. */
  private topAfter(margins: Margins): number {
    return this.topMargins ? this.y + collapsed(joined(this.margins, margins)) : 0;
  }

  private advance(above: Margins, bottom: number, below: Margins): void {
    this.topMargins ??= joined(this.margins, above);
    this.y = bottom;
    this.margins = below;
    this.isEmpty = false;
  }

  private addBlock(child: Box, { inlines }: FlowPiece): void {
    const sizing = this.sizingOfChild(child);
    const placement = child.isFormattingRoot ? this.addFormattingRoot(sizing) : this.addInFlow(sizing);
    const fragment = placement.fragment!;
    for (const inline of inlines) this.placements.push(new Placement(inline, 0, placement.y, this.space.width, placement.height));
    this.placements.push(placement);
    this.right = Math.max(this.right, rightOf(placement) + sizing.margin.right);
    // A scroller's content is left alone, so that it need not be laid out.
    if (child.isScroller && fragment.space.height !== null) return;
    const { firstBaseline, lastBaseline } = fragment;
    if (firstBaseline !== null) this.firstBaseline ??= placement.y + firstBaseline;
    if (lastBaseline !== null) this.lastBaseline = placement.y + lastBaseline;
  }

  // https://drafts.csswg.org/css-sizing-4/#stretch-fit-sizing: margins that could collapse with the parent's take no room.
  private sizingOfChild(child: Box): Sizing {
    const { width, percentHeight } = this.space;
    const sizing = sizingOf(child, width, percentHeight);
    const { height, minHeight, maxHeight } = child.style;
    if (percentHeight === null || (height !== "stretch" && minHeight !== "stretch" && maxHeight !== "stretch")) return sizing;
    const { border, padding } = sizingOf(this.box, width, null);
    const spared = (side: "top" | "bottom"): number =>
      this.box.isFormattingRoot || border[side] + padding[side] > 0 ? 0 : sizing.margin[side];
    return new Sizing(child, width, percentHeight, percentHeight + spared("top") + spared("bottom"));
  }

  /** A block whose lines and floats are part of this flow. */
  private addInFlow(sizing: Sizing): Placement {
    const { margin, border, padding, box } = sizing;
    const width = sizing.width(this.space.width, "stretch");
    const x = this.leftOf(sizing, width, 0, this.space.width);
    const [insetX, insetY] = [x + border.left + padding.left, border.top + padding.top];
    const clearance = this.floats.clearanceOf(box);
    const layOutAt = (top: number): Fragment => sizing.layOut(width, { floats: this.floats.reaching(insetX, top + insetY) });

    // Where it begins depends on margins within it, and its lines depend on where it begins. So it may take a second try.
    const guess = Math.max(clearance, this.topAfter(withMargin(NO_MARGINS, margin.top)));
    let fragment = layOutAt(guess);
    const above = withMargin(fragment.content.outflow!.topMargins, margin.top);
    const hasClearance = clearance > this.topAfter(above);
    const y = hasClearance ? clearance : this.topAfter(above);
    if (y !== guess && this.floats.bottom > Math.min(y, guess)) fragment = layOutAt(y);

    const { bottomMargins, isEmpty, floats } = fragment.content.outflow!;
    const below = withMargin(bottomMargins, margin.bottom);
    if (isEmpty && fragment.height === 0 && !hasClearance) this.margins = joined(this.margins, joined(above, below));
    else this.advance(hasClearance ? NO_MARGINS : above, y + fragment.height, below);
    this.floats.passTo(y);
    this.floats.takeFromChild(floats, insetX, y + insetY);
    return this.withUsedMargins(place(fragment, x, y));
  }

  /** A block that floats do not reach into. It goes beside them, or further down. */
  private addFormattingRoot(sizing: Sizing): Placement {
    const { margin, box } = sizing;
    const above = withMargin(NO_MARGINS, margin.top);
    const unhindered = this.topAfter(above);
    for (let y = Math.max(unhindered, this.floats.clearanceOf(box)), height = 0; ;) {
      const band = this.floats.bandAt(y, height);
      // Its margins may lie under a float.
      const left = band.left > 0 ? Math.max(0, band.left - margin.left) : 0;
      const right = band.right < this.space.width ? Math.min(this.space.width, band.right + margin.right) : this.space.width;
      const fragment = sizing.layOut(sizing.width(right - left, box.shrinksToFit ? "fit-content" : "stretch"));
      const whole = this.floats.bandAt(y, fragment.height);
      if (band.next !== null && fragment.width > band.right - band.left + EPSILON) [y, height] = [band.next, 0];
      else if (fragment.height > height && (whole.left !== band.left || whole.right !== band.right)) height = fragment.height;
      else {
        this.advance(y > unhindered ? NO_MARGINS : above, y + fragment.height, withMargin(NO_MARGINS, margin.bottom));
        return this.withUsedMargins(place(fragment, this.leftOf(sizing, fragment.width, left, right), y));
      }
    }
  }

  // https://drafts.csswg.org/css2/#blockwidth
  private leftOf({ box, margin, marginWidth }: Sizing, width: number, left: number, right: number): number {
    const free = right - left - width - marginWidth;
    return left + margin.left + (free === 0 ? 0 : free * (free < 0 ? Number(this.box.style.isRtl) : this.shareAtLeftOf(box)));
  }

  private shareAtLeftOf({ style: { margin } }: Box): number {
    if (!margin.left || !margin.right) return margin.left ? 0 : margin.right ? 1 : 0.5;
    const alignment = this.box.style.get("text-align");
    if (!alignment.startsWith("-webkit-")) return Number(this.box.style.isRtl);
    return alignment === "-webkit-center" ? 0.5 : Number(alignment === "-webkit-right");
  }

  private withUsedMargins(placement: Placement): Placement {
    const [given, { margin }] = [placement.box.style.margin, placement.fragment!.sizing];
    if (given.left && given.right) return placement;
    const [left, right] = [given.left ? margin.left : placement.x, given.right ? margin.right : this.space.width - rightOf(placement)];
    placement.margin = { ...margin, left, right };
    return placement;
  }

  private finish(): Content {
    const { isOpenBelow, minHeight, maxHeight, isOpenAbove } = this.space;
    const { placements, firstBaseline, lastBaseline, isEmpty } = this;
    const trailing = this.topMargins ? this.margins : NO_MARGINS;
    const { isFormattingRoot } = this.box;
    const flowed = Math.max(0, isOpenBelow ? this.y : this.y + collapsed(trailing), isFormattingRoot ? this.floats.bottom : 0);
    const height = Math.min(flowed, this.clampedHeight);
    const outflow = {
      topMargins: this.topMargins ?? this.margins,
      bottomMargins: isOpenBelow && height >= minHeight && height <= maxHeight ? trailing : NO_MARGINS,
      isEmpty: isEmpty && isOpenAbove,
      floats: this.floats.own,
    };
    return { height, placements, firstBaseline, lastBaseline, extent: { width: this.right, height: flowed }, outflow };
  }
}
