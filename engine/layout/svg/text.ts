// https://svgwg.org/svg2-draft/text.html#TextLayoutAlgorithm
// Departure: of a list of positions only the first counts, and text on a path runs straight.
import type { Element } from "../../dom/element.ts";
import { isElement, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { flatChildren } from "../../dom/slots.ts";
import { union, type Rect, type Size } from "../geometry.ts";
import type { BoxStyle } from "../style/box-style.ts";
import { lengthIn, svgStyleOf } from "./attributes.ts";

const MAX_DEPTH = 32;
/** Stands for a space that has collapsed, so that offsets still hold. It has no width. */
const COLLAPSED = "\0";

export const TEXT_PARTS = new Set(["tspan", "textPath", "a"]);

export interface TextRun extends Rect {
  readonly node: Node;
  text: string;
  readonly style: BoxStyle;
}

export class TextLayout {
  /** One for each text node that shows. */
  readonly runs = new Map<Node, TextRun>();
  private readonly viewport: Size;
  private x = 0;
  private y = 0;
  /** The runs since the last absolute position, which are anchored together. */
  private chunk: TextRun[] = [];
  private last: TextRun | null = null;

  constructor(text: Element, viewport: Size) {
    this.viewport = viewport;
    this.add(text, 0, "");
    this.trimEnd();
    this.anchorChunk();
  }

  /** Of the `text` element or of a node within it. Null if none of it shows. */
  boundsOf(node: Node, depth = 0): Rect | null {
    if (!isElement(node) || depth > MAX_DEPTH) return this.runs.get(node) ?? null;
    const rects = [...flatChildren(node)].flatMap((child) => this.boundsOf(child, depth + 1) ?? []);
    return rects.length > 0 ? rects.reduce(union) : null;
  }

  private add(element: Element, depth: number, inheritedBaseline: string): void {
    const style = svgStyleOf(element);
    if (style.display === "none" || depth > MAX_DEPTH) return;
    const [x, y, dx, dy] = ["x", "y", "dx", "dy"].map((name) => lengthIn(element, name, this.viewport));
    if (x !== null || y !== null) this.anchorChunk();
    this.x = (x ?? this.x) + (dx ?? 0);
    this.y = (y ?? this.y) + (dy ?? 0);
    const baseline = element.attr("dominant-baseline") ?? (inheritedBaseline || style.get("dominant-baseline"));
    for (const child of flatChildren(element)) {
      if (isText(child)) this.addRun(child, child.data, style, baseline);
      else if (isElement(child) && TEXT_PARTS.has(child.localName)) this.add(child, depth + 1, baseline);
    }
  }

  private addRun(node: Node, data: string, style: BoxStyle, baseline: string): void {
    const { ascent, descent, xHeight, collapsesSpaces } = style.text;
    const followsSpace = !this.last || / \0*$/.test(this.last.text);
    const text = data.replace(/[ \t\n\r]+/g, (spaces, at) =>
      collapsesSpaces ? (at === 0 && followsSpace ? "" : " ").padEnd(spaces.length, COLLAPSED) : " ".repeat(spaces.length),
    );
    if (!/[^\0]/.test(text)) return;
    const height = ascent + descent;
    const rises: Record<string, number> = { middle: ascent - xHeight / 2, central: height / 2, hanging: ascent / 5, "text-before-edge": 0 };
    const rise = Object.hasOwn(rises, baseline) ? rises[baseline] : /after-edge|ideographic/.test(baseline) ? height : ascent;
    const run = { node, text, style, x: this.x, y: this.y - rise, width: style.text.widthOf(text), height };
    this.x += run.width;
    this.runs.set(node, (this.last = run));
    this.chunk.push(run);
  }

  private trimEnd(): void {
    const { last } = this;
    if (!last?.style.text.collapsesSpaces) return;
    last.text = last.text.replace(/ (?=\0*$)/, COLLAPSED);
    last.width = last.style.text.widthOf(last.text);
    if (!/[^\0]/.test(last.text)) this.runs.delete(last.node);
  }

  // https://svgwg.org/svg2-draft/text.html#TextAnchoringProperties
  private anchorChunk(): void {
    const { chunk } = this;
    if (chunk.length === 0) return;
    const [{ style, x }, last] = [chunk[0], chunk.at(-1)!];
    const anchor = style.get("text-anchor");
    const shift = (anchor === "middle" ? 0.5 : Number((anchor === "end") !== style.isRtl)) * (last.x + last.width - x);
    for (const run of chunk) run.x -= shift;
    this.x -= shift;
    this.chunk = [];
  }
}
