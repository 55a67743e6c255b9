// The light tree that the reader works on: what is drawn, with slots, shadow roots and frames in place.
import type { Element } from "../../engine/dom/element.ts";
import type { ElementView } from "../../engine/dom/element-view.ts";
import type { Control } from "../controls/control.ts";
import { collapseSpaces } from "../text.ts";

export type Item = Box | string;

/** "spaced" is inline, but set apart from its neighbours, as an inline block or a flex item is. */
export type Flow = "block" | "inline" | "spaced";

/** Deeper elements give their content to the box at this depth, so every pass may recurse. */
export const MAX_DEPTH = 200;

export class Box {
  readonly element: Element;
  readonly view: ElementView;
  /** The element's name, or that of the HTML element which its role stands for. Empty for a box of the reader's own. */
  readonly tag: string;
  readonly role: string;
  readonly flow: Flow;
  parent: Box | null;
  children: Item[] = [];
  /** Whether line breaks in its text are drawn. */
  keepsLines = false;
  control: Control | null = null;
  /** The field that shows this box's text as its label. */
  labelOf: Control | null = null;
  /** Markdown that stands for the whole box: an image, a formula, a footnote's mark. */
  standIn: string | null = null;
  /** The name of the footnote that this box is. */
  footnote: string | null = null;
  /** Kept here by views/hints.ts. */
  hintWords: readonly string[] | null = null;
  // Totals for the box and all that is in it.
  textLength = 0;
  linkLength = 0;
  linkCount = 0;
  fieldCount = 0;
  holdsBlocks = false;

  constructor(view: ElementView, tag: string, role: string, flow: Flow, parent: Box | null) {
    this.element = view.element;
    this.view = view;
    this.tag = tag;
    this.role = role;
    this.flow = flow;
    this.parent = parent;
  }

  get boxes(): Box[] {
    return this.children.filter(isBox);
  }

  get controlCount(): number {
    return this.linkCount + this.fieldCount;
  }

  /** 1 to 6, or 0 if this is no heading. */
  get headingLevel(): number {
    return this.tag.length === 2 && this.tag[0] === "h" ? Number(this.tag[1]) || 0 : 0;
  }

  /** A first `push` would make room for seventeen, and most boxes hold one item. */
  append(item: Item): void {
    if (this.children.length === 0) this.children = [item];
    else this.children.push(item);
  }

  /** Call when the children, or the control, have changed. */
  addUp(): void {
    this.textLength = this.linkLength = this.linkCount = this.fieldCount = 0;
    for (let at = 0; at < this.children.length; at++) {
      const child = this.children[at];
      if (typeof child === "string") this.textLength += child.trim().length;
      else this.include(child);
    }
    if (this.control?.kind === "link") {
      this.linkLength = this.textLength;
      this.linkCount++;
    } else if (this.control) this.fieldCount++;
  }

  private include(child: Box): void {
    this.textLength += child.textLength;
    this.linkLength += child.linkLength;
    this.linkCount += child.linkCount;
    this.fieldCount += child.fieldCount;
    this.holdsBlocks ||= child.holdsBlocks || child.flow === "block";
  }

  /** Puts the children from `start` up to `end` into a new inline box. */
  wrap(start: number, end: number): Box {
    const wrapper = new Box(this.view, "", "", "inline", this);
    wrapper.children = this.children.splice(start, end - start, wrapper);
    for (const child of wrapper.boxes) child.parent = wrapper;
    wrapper.addUp();
    return wrapper;
  }
}

export const isBox = (item: Item): item is Box => typeof item !== "string";

/** Calls `enter` on each box in order, and passes over what is in a box for which it returns false. */
export function visit(box: Box, enter: (box: Box) => boolean | void): void {
  if (enter(box) === false) return;
  const { children } = box;
  for (let at = 0; at < children.length; at++) if (typeof children[at] !== "string") visit(children[at] as Box, enter);
}

export function findBox(box: Box, test: (box: Box) => boolean): Box | null {
  if (test(box)) return box;
  for (let at = 0; at < box.children.length; at++) {
    const child = box.children[at];
    const found = typeof child === "string" ? null : findBox(child, test);
    if (found) return found;
  }
  return null;
}

/** The outermost boxes that pass the test. */
export function filterBoxes(root: Box, test: (box: Box) => boolean): Box[] {
  const found: Box[] = [];
  visit(root, (box) => !(test(box) && found.push(box)));
  return found;
}

export function closestBox(box: Box | null, test: (box: Box) => boolean): Box | null {
  while (box && !test(box)) box = box.parent;
  return box;
}

/** The box and those above it, innermost first. */
export function lineageOf(box: Box | null): Box[] {
  const lineage: Box[] = [];
  for (; box; box = box.parent) lineage.push(box);
  return lineage;
}

/** The box's text on one line. It stops soon after `limit` characters, and leaves out boxes that `skips` picks. */
export function textOf(box: Box, limit = Infinity, skips?: (box: Box) => boolean): string {
  let text = "";
  const add = (item: Item): void => {
    if (typeof item === "string") return void (text += item.slice(0, limit * 2));
    if (item !== box && skips?.(item)) return void (text += " ");
    const gap = item.flow !== "inline" || item.tag === "br" ? " " : "";
    text += gap;
    for (let at = 0; at < item.children.length && text.length < limit * 2; at++) add(item.children[at]);
    text += gap;
  };
  add(box);
  return collapseSpaces(text).trim();
}
