// Finds where each line of a run ends. https://drafts.csswg.org/css-text-3/#line-breaking
// Departure: a line may break after a space, a hyphen or a dash, and around an ideograph or an atomic box. No other rule of Unicode's applies.
import { EPSILON } from "../geometry.ts";
import { isWide } from "../style/fonts.ts";
import type { InlineItem } from "./pieces.ts";

/** A place in a run: before the item at `index`, or within its text. */
export interface Position {
  readonly index: number;
  readonly offset: number;
}

export interface LineEnd extends Position {
  /** Of the line, without the spaces that hang at its end. */
  readonly width: number;
  readonly isForced: boolean;
}

export interface LineHost {
  /** The room on the current line. Meeting a float may lessen it. */
  readonly available: number;
  /** Whether the min-content width is being measured, for which `overflow-wrap: break-word` does not count. */
  readonly isMeasuring: boolean;
  /** Of an atomic box, or of one end of an inline box, with margins. */
  widthOf(item: InlineItem): number;
  /** May be told of one float more than once. `used` is how much of the line is taken. */
  meetFloat(index: number, used: number): void;
}

const [TAB, NEWLINE, SPACE, HYPHEN, SOFT_HYPHEN, EN_DASH, EM_DASH, ZERO_WIDTH_SPACE] = [9, 10, 32, 45, 0xad, 0x2013, 0x2014, 0x200b];

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

export class LineBreaker {
  private readonly items: readonly InlineItem[];
  private readonly host: LineHost;
  private x = 0;
  /** The part of `x` that is white space at the end. */
  private hanging = 0;
  private hasContent = false;
  // The last place where the line could end. Numbers, since there is one at every word.
  private breakIndex = -1;
  private breakOffset = 0;
  private breakWidth = 0;
  // Where the inline boxes begin that have just been opened. A break goes before them.
  private opensIndex = -1;
  private opensWidth = 0;

  constructor(items: readonly InlineItem[], host: LineHost) {
    this.items = items;
    this.host = host;
  }

  lineFrom(start: Position, indent: number): LineEnd {
    this.x = indent;
    this.hanging = 0;
    this.hasContent = false;
    this.breakIndex = this.opensIndex = -1;
    for (let { index } = start; index < this.items.length; index++) {
      const end = this.take(index, index === start.index ? start.offset : 0);
      if (end) return end;
    }
    return { index: this.items.length, offset: 0, width: this.x - this.hanging, isForced: false };
  }

  private take(index: number, offset: number): LineEnd | null {
    const item = this.items[index];
    if (item.type === "open") {
      if (this.opensIndex < 0) [this.opensIndex, this.opensWidth] = [index, this.x - this.hanging];
      this.x += this.host.widthOf(item);
      return null;
    }
    const end = item.type === "text" ? this.takeText(item, index, offset) : this.takeBox(item, index);
    this.opensIndex = -1;
    return end;
  }

  private takeBox(item: InlineItem, index: number): LineEnd | null {
    if (item.type === "break") return this.forcedEnd(index + 1, 0);
    if (item.type === "atomic") return this.takeAtomic(item, index);
    if (item.type === "float") this.host.meetFloat(index, this.hasContent ? this.x - this.hanging : 0);
    if (item.type === "close") this.x += this.host.widthOf(item);
    if (this.breakIndex === index && this.breakOffset === 0) this.allowBreak(index + 1, 0);
    return null;
  }

  private takeAtomic(item: InlineItem, index: number): LineEnd | null {
    const { wraps } = item.box.parent!.style.text;
    if (wraps) this.allowBreakBefore(index, 0);
    if (this.advance(this.host.widthOf(item)) && this.breakIndex >= 0) return this.lastBreak();
    if (wraps) this.allowBreak(index + 1, 0);
    return null;
  }

  private takeText({ text, box }: InlineItem, index: number, from: number): LineEnd | null {
    const style = box.style.text;
    const { wraps, wordBreak, hangsSpaces } = style;
    const cutsOverflow = wordBreak === "anywhere" || (wordBreak === "break-word" && !this.host.isMeasuring);
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === NEWLINE) return at + 1 < text.length ? this.forcedEnd(index, at + 1) : this.forcedEnd(index + 1, 0);
      const advance = style.advanceOf(code);
      const isSpace = code === SPACE || code === TAB;
      const standsAlone = wraps && advance > 0 && !isSpace && (wordBreak === "break-all" || isWide(code));
      if (isSpace && hangsSpaces) {
        this.x += advance;
        this.hanging += advance;
      } else if (advance > 0) {
        if (standsAlone) this.allowBreakBefore(index, at);
        const { hasContent } = this;
        const before = this.x - this.hanging;
        if (this.advance(advance)) {
          if (this.breakIndex >= 0) return this.lastBreak();
          if (cutsOverflow && hasContent) return { index, offset: at, width: before, isForced: false };
        }
      }
      const continuesBreak = advance === 0 && this.breakIndex === index && this.breakOffset === at;
      if (continuesBreak || standsAlone || (wraps && (isSpace || breaksAfter(code, text, at)))) {
        if (at + 1 < text.length) this.allowBreak(index, at + 1);
        else this.allowBreak(index + 1, 0);
      }
    }
    return null;
  }

  /** Whether the line now overflows. */
  private advance(width: number): boolean {
    this.x += width;
    this.hanging = 0;
    this.hasContent = true;
    return this.x > this.host.available + EPSILON;
  }

  private allowBreak(index: number, offset: number, width = this.x - this.hanging): void {
    if (!this.hasContent) return;
    this.breakIndex = index;
    this.breakOffset = offset;
    this.breakWidth = width;
  }

  private allowBreakBefore(index: number, offset: number): void {
    if (offset === 0 && this.opensIndex >= 0) this.allowBreak(this.opensIndex, 0, this.opensWidth);
    else this.allowBreak(index, offset);
  }

  private lastBreak(): LineEnd {
    return { index: this.breakIndex, offset: this.breakOffset, width: this.breakWidth, isForced: false };
  }

  /** Inline boxes that end right after a forced break end on its line. */
  private forcedEnd(index: number, offset: number): LineEnd {
    for (; offset === 0 && this.items[index]?.type === "close"; index++) this.x += this.host.widthOf(this.items[index]);
    return { index, offset, width: this.x - this.hanging, isForced: true };
  }
}

function breaksAfter(code: number, text: string, at: number): boolean {
  if (code === HYPHEN) return !isDigit(text.charCodeAt(at + 1)) || text.charCodeAt(at - 1) > SPACE;
  return code >= SOFT_HYPHEN && (code === SOFT_HYPHEN || code === EN_DASH || code === EM_DASH || code === ZERO_WIDTH_SPACE);
}
