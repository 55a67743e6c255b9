// A stand-in for layout. Blocks stack, text runs on at a fixed width a character, and nothing else is taken into account.
// That is enough for what scripts ask of it: a drawn element has a size, more content makes it larger, and order is kept.
import { VIEWPORT } from "../../../base/screen.ts";
import type { Element } from "../../dom/element.ts";
import { isElement, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { flatChildren, flatParent } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { computed } from "../cascade/computed.ts";
import { styleOf, type ElementStyle } from "../cascade/element-style.ts";
import { inlineStyleOf } from "../cascade/inline-style.ts";
import { toPixels } from "../properties/lengths.ts";
import { isRendered, showsChild } from "../rendering.ts";

export const CHARACTER_WIDTH = 8;
export const LINE_HEIGHT = 20;
const MAX_DEPTH = 300;

const NATURAL_SIZES = new Map<string, [width: number, height: number]>([
  ...["iframe", "canvas", "video", "embed", "object"].map((name): [string, [number, number]] => [name, [300, 150]]),
  ["img", [100, 100]],
  ["svg", [24, 24]],
  ["input", [160, LINE_HEIGHT]],
  ["select", [160, LINE_HEIGHT]],
  ["textarea", [160, LINE_HEIGHT * 2]],
]);

export interface Point {
  x: number;
  y: number;
}

/** What an element's content comes to. */
export interface Content {
  /** If no line were broken. */
  width: number;
  height: number;
  /** Where each child element begins. */
  places: Map<Element, Point>;
}

const contents = new WeakMap<ElementStyle, Content>();

/** A change to a node voids the content of all that holds it. */
function forgetAbove(node: Node): void {
  let element = isElement(node) && node.knownStyle && contents.has(node.knownStyle) ? node : flatParent(node);
  while (element && (!element.knownStyle || contents.delete(element.knownStyle))) element = flatParent(element);
}

const watch = perDocument((document) => {
  const watcher = { inserted: forgetAbove, removing: forgetAbove, attributeChanged: forgetAbove, dataReplaced: forgetAbove };
  document.watchers.push(watcher);
  return watcher;
});

export const isOutOfFlow = (style: ElementStyle): boolean => /absolute|fixed/.test(computed(style, "position"));

/** Whether its children stand side by side, whatever they are. */
export function isRow(style: ElementStyle): boolean {
  const display = computed(style, "display");
  return display === "table-row" || (display.endsWith("flex") && computed(style, "flex-direction").startsWith("row"));
}

export const wrapsLines = (style: ElementStyle): boolean => !/^(nowrap|pre)$/.test(computed(style, "white-space")) && !isRow(style);

export function contentOf(style: ElementStyle, depth = 0): Content {
  let content = contents.get(style);
  if (!content) {
    watch(style.element.nodeDocument);
    contents.set(style, (content = naturalContent(style.element) ?? flow(style, depth)));
  }
  return content;
}

function naturalContent(element: Element): Content | null {
  const size = NATURAL_SIZES.get(element.localName);
  const given = (name: string, natural: number): number =>
    /^\d{1,6}(px)?$/.test(element.attr(name) ?? "") ? parseInt(element.attr(name)!) : natural;
  return size ? { width: given("width", size[0]), height: given("height", size[1]), places: new Map() } : null;
}

function flow(style: ElementStyle, depth: number): Content {
  const lines = new Lines(wrapsLines(style));
  const places = new Map<Element, Point>();
  const isInRow = isRow(style);
  for (const child of depth < MAX_DEPTH ? flatChildren(style.element) : []) {
    if (isText(child) && showsChild(style.element, child)) lines.addInline(child.data.trim().length * CHARACTER_WIDTH, LINE_HEIGHT);
    else if (isElement(child) && isRendered(child)) places.set(child, place(styleOf(child), lines, isInRow, depth + 1));
  }
  lines.end();
  return { width: Math.max(lines.widest, CHARACTER_WIDTH), height: lines.top || LINE_HEIGHT, places };
}

function place(style: ElementStyle, lines: Lines, isInRow: boolean, depth: number): Point {
  if (isOutOfFlow(style)) return lines.next;
  const content = contentOf(style, depth);
  // Only a size that a script has set counts here. Those of the sheets would need every rule matched against every element.
  const inline = style.element.hasAttr("style") ? inlineStyleOf(style.element) : null;
  const sized = (side: "width" | "height"): number => {
    const pixels = toPixels(inline?.deciding(side)?.value ?? "");
    return pixels >= 0 ? pixels : content[side];
  };
  const isBlock = style.element.localName === "br" || (!isInRow && !computed(style, "display").startsWith("inline"));
  return isBlock ? lines.addBlock(sized("width"), sized("height")) : lines.addInline(sized("width"), sized("height"));
}

class Lines {
  top = 0;
  widest = 0;
  private width = 0;
  private height = 0;
  private readonly wraps: boolean;

  constructor(wraps: boolean) {
    this.wraps = wraps;
  }

  private get brokenHeight(): number {
    return this.wraps ? Math.floor(this.width / VIEWPORT.width) * LINE_HEIGHT : 0;
  }

  get next(): Point {
    return { x: this.wraps ? this.width % VIEWPORT.width : this.width, y: this.top + this.brokenHeight };
  }

  addInline(width: number, height: number): Point {
    const { next } = this;
    if (width > 0) [this.width, this.height] = [this.width + width, Math.max(this.height, height)];
    return next;
  }

  addBlock(width: number, height: number): Point {
    this.end();
    const { next } = this;
    [this.widest, this.top] = [Math.max(this.widest, width), this.top + height];
    return next;
  }

  end(): void {
    this.top += Math.max(this.height, this.width > 0 ? this.brokenHeight + LINE_HEIGHT : 0);
    [this.widest, this.width, this.height] = [Math.max(this.widest, this.width), 0, 0];
  }
}
