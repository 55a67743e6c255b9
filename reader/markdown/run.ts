// The text between two block boundaries, gathered piece by piece.
import { escapeText } from "../text/escape.ts";
import { collapseSpaces } from "../text/words.ts";
import { convert, LightNode } from "./turndown.ts";

export const [STRONG, EMPHASIS, STRUCK, CODE] = [1, 2, 4, 8];

/** Outermost first. */
const MARK_NAMES = [
  [STRONG, "STRONG"],
  [EMPHASIS, "EM"],
  [STRUCK, "DEL"],
  [CODE, "CODE"],
] as const;

const FINISHED = -1;
const LINE_BREAK = -2;
const FIGURE = /^\p{Sc}?\d[\d.,]*$/u;
const MAX_FIGURE_LENGTH = 20;

interface Piece {
  text: string;
  /** A sum of marks, or FINISHED for Markdown, or LINE_BREAK. */
  marks: number;
}

export class Run {
  private pieces: Piece[] = [];
  private owesSpace = false;
  private lastCharacter = "";
  private followsLine = false;

  get isEmpty(): boolean {
    return this.pieces.length === 0;
  }

  get endsLine(): boolean {
    return this.pieces.at(-1)?.marks === LINE_BREAK;
  }

  get endsWord(): boolean {
    return this.owesSpace || this.isEmpty;
  }

  text(raw: string, marks: number): void {
    const text = collapseSpaces(raw);
    const words = text.trim();
    if (text[0] === " ") this.space();
    if (!words) return;
    if (this.followsLine && FIGURE.test(words) && FIGURE.test(this.pieces.at(-1)?.text.slice(-MAX_FIGURE_LENGTH).split(" ").at(-1) ?? ""))
      this.separate();
    this.followsLine = false;
    this.paySpace(marks);
    this.add(words, marks);
    this.lastCharacter = words.at(-1)!;
    if (text.endsWith(" ")) this.space();
  }

  /** Adds Markdown as it is. Two such pieces never touch, nor does one follow a "!", so that they cannot read as one. */
  finished(markdown: string): void {
    const touches = this.pieces.at(-1)?.marks === FINISHED || (this.lastCharacter === "!" && !markdown.startsWith("[^"));
    if (touches) this.space();
    this.paySpace(0);
    this.pieces.push({ text: markdown, marks: FINISHED });
    this.lastCharacter = "";
  }

  space(): void {
    this.owesSpace = !this.isEmpty && !this.endsLine;
  }

  /** Where a line ends in what must stay on one. Two figures would read as one with a space in it. */
  joinLines(): void {
    this.space();
    this.followsLine = true;
  }

  /** A semicolon, unless the text so far ends in a stop of its own, or in a control. */
  separate(): void {
    if (/[^.,;:!?]/.test(this.lastCharacter)) this.add(";", 0);
    this.space();
  }

  /** Where two elements meet with a style sheet's help, "PriceTotal" is two words. */
  spaceBefore(text: string, partsNumbers: boolean): void {
    if (partsNumbers && /^\d\d/.test(this.lastCharacter + text)) this.space();
    if (/[\p{Ll}\d:,.)%]/u.test(this.lastCharacter) && /^[\p{Lu}\p{Sc}]/u.test(text)) this.space();
  }

  lineBreak(): void {
    if (!this.isEmpty && !this.endsLine) this.pieces.push({ text: "\n", marks: LINE_BREAK });
    this.owesSpace = false;
  }

  /** Empties the run. */
  take(): string {
    const { pieces } = this;
    if (this.endsLine) pieces.pop();
    this.pieces = [];
    this.owesSpace = false;
    this.lastCharacter = "";
    if (pieces.some(({ marks }) => marks > 0)) return convert(treeOf(pieces));
    return pieces.reduce((markdown, { text, marks }) => markdown + (marks === 0 ? escapeText(text) : text), "");
  }

  private paySpace(nextMarks: number): void {
    if (this.owesSpace) this.add(" ", Math.max(0, this.pieces.at(-1)!.marks) & nextMarks);
    this.owesSpace = false;
  }

  private add(text: string, marks: number): void {
    const last = this.pieces.at(-1);
    if (last?.marks === marks) last.text += text;
    else this.pieces.push({ text, marks });
  }
}

function treeOf(pieces: Piece[]): LightNode {
  const paragraph = new LightNode("P");
  for (const { text, marks } of pieces) {
    let parent = paragraph;
    for (const [mark, name] of MARK_NAMES) {
      if (marks <= 0 || !(marks & mark)) continue;
      const last = parent.childNodes.at(-1);
      parent = last?.nodeName === name ? last : parent.append(new LightNode(name));
    }
    parent.append(new LightNode(marks === LINE_BREAK ? "BR" : marks === FINISHED ? "WBR" : "#text", text));
  }
  return paragraph;
}
