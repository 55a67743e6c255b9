// The inherited values that decide how text is measured and broken. Elements with the same values share one object.
import { LRUCache } from "lru-cache";
import { bounded } from "../../../base/geometry/points.ts";
import { detached } from "../../../base/strings.ts";
import type { BoxStyle } from "./box-style.ts";
import { emsOf, fontOf, type Font } from "./fonts.ts";

const PROPERTIES = [
  "font-family",
  "font-size",
  "font-weight",
  "line-height",
  "white-space",
  "letter-spacing",
  "word-spacing",
  "word-break",
  "overflow-wrap",
  "text-transform",
];
const [TAB, SPACE] = [9, 32];
const SPACES_IN_TAB = 8;
const BOLD_WIDENING = 1.07;

const pixelsIn = (value: string): number => bounded(parseFloat(value));

export class TextStyle {
  readonly fontSize: number;
  readonly ascent: number;
  readonly descent: number;
  readonly xHeight: number;
  readonly lineHeight: number;
  /** From the top of a line of this text to its baseline. */
  readonly baseline: number;
  readonly collapsesSpaces: boolean;
  readonly keepsNewlines: boolean;
  /** Whether spaces at the end of a line take no room in it. */
  readonly hangsSpaces: boolean;
  readonly wraps: boolean;
  /** Where a word may be cut: between any two letters, or only if it overflows. `anywhere` also lowers the min-content width. */
  readonly wordBreak: "never" | "break-all" | "break-word" | "anywhere";
  readonly transform: string;
  private readonly font: Font;
  private readonly emWidth: number;
  private readonly letterSpacing: number;
  private readonly wordSpacing: number;

  constructor([family, size, weight, lineHeight, whiteSpace, letterSpacing, wordSpacing, wordBreak, overflowWrap, transform]: string[]) {
    const font = (this.font = fontOf(family));
    const fontSize = (this.fontSize = Math.max(0, pixelsIn(size)));
    this.emWidth = Number(weight) >= 600 && font.ascii[SPACE] !== font.average ? fontSize * BOLD_WIDENING : fontSize;
    this.ascent = Math.round(font.ascent * fontSize);
    this.descent = Math.round(font.descent * fontSize);
    this.xHeight = font.xHeight * fontSize;
    this.lineHeight = lineHeightOf(lineHeight, fontSize) ?? this.ascent + this.descent + Math.round(font.lineGap * fontSize);
    this.baseline = this.ascent + Math.floor((this.lineHeight - this.ascent - this.descent) / 2);
    this.keepsNewlines = /pre|break-spaces/.test(whiteSpace);
    this.collapsesSpaces = !this.keepsNewlines || /pre-line|preserve-breaks/.test(whiteSpace);
    this.wraps = !/^pre$|nowrap/.test(whiteSpace);
    this.hangsSpaces = this.collapsesSpaces || (this.wraps && whiteSpace !== "break-spaces");
    this.wordBreak = this.wraps ? wordBreakOf(wordBreak, overflowWrap) : "never";
    this.transform = transform;
    this.letterSpacing = pixelsIn(letterSpacing);
    this.wordSpacing = pixelsIn(wordSpacing);
  }

  advanceOf(code: number): number {
    if (code === TAB) return this.advanceOf(SPACE) * SPACES_IN_TAB;
    const ems = emsOf(this.font, code);
    return ems && Math.max(0, ems * this.emWidth + this.letterSpacing + (code === SPACE ? this.wordSpacing : 0));
  }

  widthOf(text: string, start = 0, end = text.length): number {
    let width = 0;
    for (let at = start; at < end; at++) width += this.advanceOf(text.charCodeAt(at));
    return width;
  }
}

function lineHeightOf(value: string, fontSize: number): number | null {
  const amount = parseFloat(value);
  if (!(amount >= 0)) return null;
  return bounded(value.endsWith("px") ? amount : value.endsWith("%") ? (amount * fontSize) / 100 : amount * fontSize);
}

function wordBreakOf(wordBreak: string, overflowWrap: string): TextStyle["wordBreak"] {
  if (wordBreak === "break-all") return wordBreak;
  if (wordBreak === "break-word" || overflowWrap === "anywhere") return "anywhere";
  return overflowWrap === "break-word" ? overflowWrap : "never";
}

const shared = new LRUCache<string, TextStyle>({ max: 200, maxSize: 100_000, sizeCalculation: (_, text) => text.length });

export function textStyleOf(style: BoxStyle): TextStyle {
  const values = PROPERTIES.map((property) => style.get(property));
  const key = values.join("|");
  let text = shared.get(key);
  if (!text) shared.set(key, (text = new TextStyle(values.map(detached))));
  return text;
}
