import { contentIn } from "./cache.ts";
import type { Content, Space } from "./context.ts";
import type { Sizing } from "./sizing.ts";
import type { Box } from "./tree/box.ts";

/** A box at one size. Where the size does not depend on the content, that is laid out only when it is asked for. */
export class Fragment {
  readonly box: Box;
  readonly sizing: Sizing;
  readonly space: Space;
  /** Of the border box. */
  width: number;
  height: number;
  /** How far down the content is moved, as in a table's cell. Null leaves it to `align-content`. */
  contentShift: number | null = null;
  private knownContent: Content | null = null;

  constructor(sizing: Sizing, space: Space, width: number, height: number) {
    this.box = sizing.box;
    this.sizing = sizing;
    this.space = space;
    this.width = width;
    this.height = height;
  }

  get content(): Content {
    return (this.knownContent ??= contentIn(this.box, this.space));
  }

  /** Where the content's placements are measured from, in the border box. */
  get contentX(): number {
    return this.sizing.border.left + this.sizing.padding.left;
  }

  get contentY(): number {
    return this.sizing.border.top + this.sizing.padding.top + (this.contentShift ??= this.alignedShift());
  }

  /** From the top of the border box. */
  get firstBaseline(): number | null {
    const { firstBaseline } = this.content;
    return firstBaseline === null ? null : this.contentY + firstBaseline;
  }

  get lastBaseline(): number | null {
    const { lastBaseline } = this.content;
    return lastBaseline === null ? null : this.contentY + lastBaseline;
  }

  get outerWidth(): number {
    return this.width + this.sizing.marginWidth;
  }

  get outerHeight(): number {
    return this.height + this.sizing.marginHeight;
  }

  // https://drafts.csswg.org/css-align/#distribution-block
  private alignedShift(): number {
    const share = this.box.contentAlignment;
    return share && share * Math.max(0, this.height - this.sizing.frameHeight - this.content.height);
  }
}
