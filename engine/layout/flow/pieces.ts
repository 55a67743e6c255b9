// A block's content as a flat list: blocks, and runs of what goes on lines. A block inside an inline box cuts the run in two.
import type { TextStyle } from "../style/text-style.ts";
import type { Box } from "../tree/box.ts";

export interface InlineItem {
  /** `open` and `close` are the two ends of an inline box. */
  readonly type: "text" | "open" | "close" | "atomic" | "break" | "float" | "out-of-flow";
  readonly box: Box;
  /** White space that has collapsed is COLLAPSED here, so that offsets stay those of the node. */
  readonly text: string;
}

export interface FlowPiece {
  readonly block: Box | null;
  readonly items: readonly InlineItem[];
  /** The inline boxes that are open where it begins, the outermost first. */
  readonly inlines: readonly Box[];
}

export const COLLAPSED = "\0";
const NONE: readonly never[] = [];

export function piecesOf(box: Box): FlowPiece[] {
  return (box.pieces ??= new PieceList(box).pieces);
}

class PieceList {
  readonly pieces: FlowPiece[] = [];
  private items: InlineItem[] = [];
  private inlines: readonly Box[] = NONE;
  private inlinesAtStart: readonly Box[] = NONE;
  /** Whether a collapsible space here would follow another, or begin a line. */
  private dropsSpace = true;

  constructor(box: Box) {
    for (const child of box.children) this.add(child);
    this.endRun();
  }

  private add(box: Box): void {
    if (box.kind === "text") this.addText(box);
    else if (box.isOutOfFlow) this.push("out-of-flow", box);
    else if (box.float) this.push("float", box);
    else if (box.kind === "inline") this.addInline(box);
    else if (box.isInlineLevel) {
      this.push(box.kind === "break" ? "break" : "atomic", box);
      this.dropsSpace = box.kind === "break";
    } else {
      this.endRun();
      this.pieces.push({ block: box, items: NONE, inlines: this.inlines });
    }
  }

  private push(type: InlineItem["type"], box: Box, text = ""): void {
    this.items.push({ type, box, text });
  }

  private addInline(box: Box): void {
    const outer = this.inlines;
    this.push("open", box);
    this.inlines = [...outer, box];
    for (const child of box.children) this.add(child);
    this.inlines = outer;
    this.push("close", box);
  }

  private addText(box: Box): void {
    const style = box.style.text;
    if (this.dropsSpace && !style.keepsNewlines && !/[^ \t\n\r\f]/.test(box.text)) return;
    const text = transformed(style.collapsesSpaces ? collapse(box.text, style, this.dropsSpace) : box.text, style);
    let last = text.length - 1;
    while (text[last] === COLLAPSED) last--;
    if (last < 0) return;
    this.dropsSpace = text[last] === "\n" || (text[last] === " " && style.collapsesSpaces);
    this.push("text", box, (box.shownText = text));
  }

  private endRun(): void {
    if (this.items.length > 0) this.pieces.push({ block: null, items: this.items, inlines: this.inlinesAtStart });
    if (this.items.length > 0) this.items = [];
    this.inlinesAtStart = this.inlines;
    this.dropsSpace = true;
  }
}

// https://drafts.csswg.org/css-text-3/#white-space-phase-1
function collapse(text: string, { keepsNewlines }: TextStyle, dropsFirst: boolean): string {
  return text.replace(/[ \t\n\r\f]{2,}|[\t\n\r\f]|^ /g, (spaces: string, at: number) => {
    if (keepsNewlines && spaces.includes("\n")) return spaces.replace(/[^\n]/g, COLLAPSED);
    return (at === 0 && dropsFirst ? "" : " ").padEnd(spaces.length, COLLAPSED);
  });
}

function transformed(text: string, { transform }: TextStyle): string {
  const changed = transform === "uppercase" ? text.toUpperCase() : transform === "lowercase" ? text.toLowerCase() : text;
  return changed.length === text.length ? changed : text;
}
