// The light tree that the reader works on: what is drawn, with slots, shadow roots and frames in place.
import type { PageNode } from "../page/page-node.ts";
import { collapseSpaces } from "../text/words.ts";
import type { Control } from "./control.ts";

export type Item = Branch | string;

/** "spaced" is inline, but set apart from its neighbours, as an inline block or a flex item is. */
export type Flow = "block" | "inline" | "spaced";

/** Deeper elements give their content to the branch at this depth, so every pass may recurse. */
export const MAX_DEPTH = 200;

export class Branch {
  readonly node: PageNode;
  /** The element's name, or that of the HTML element which its role stands for. Empty for a branch of the reader's own. */
  readonly tag: string;
  readonly role: string;
  flow: Flow;
  parent: Branch | null;
  children: Item[] = [];
  /** Whether line breaks in its text are drawn. */
  keepsLines = false;
  /** It is out of sight, and a control all the same. */
  isConcealed = false;
  /** A table of squares, whose rows mean nothing by themselves. */
  isBoard = false;
  /** A line is drawn through all that is in it. */
  isStruck = false;
  /** A sheet makes its words bolder than those of its like. */
  isBold = false;
  /** Markdown for what is drawn before its words. */
  lead = "";
  /** Words for how it looks, to be written in brackets after it. */
  look = "";
  control: Control | null = null;
  /** The field that shows this branch's text as its label. */
  labelOf: Control | null = null;
  /** Markdown that stands for the whole branch: an image, a formula, a footnote's mark. */
  standIn: string | null = null;
  /** What is drawn before a list item, unless it is a bullet or the list's own number. */
  marker: string | null = null;
  /** The name of the footnote that this branch is. */
  footnote: string | null = null;
  /** Markdown for its place among others, which its first paragraph begins with. */
  opening = "";
  /** Kept here by views/hints.ts. */
  hintWords: readonly string[] | null = null;
  // Totals for the branch and all that is in it.
  textLength = 0;
  linkLength = 0;
  linkCount = 0;
  fieldCount = 0;
  holdsBlocks = false;

  constructor(node: PageNode, tag: string, role: string, flow: Flow, parent: Branch | null) {
    this.node = node;
    this.tag = tag;
    this.role = role;
    this.flow = flow;
    this.parent = parent;
  }

  get branches(): Branch[] {
    return this.children.filter(isBranch);
  }

  get controlCount(): number {
    return this.linkCount + this.fieldCount;
  }

  /** 1 to 6, or 0 if this is no heading. */
  get headingLevel(): number {
    return this.tag.length === 2 && this.tag[0] === "h" ? Number(this.tag[1]) || 0 : 0;
  }

  /** A first `push` would make room for seventeen, and most branches hold one item. */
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

  /** As `addUp`, for when blocks in it have become part of a line. */
  recount(): void {
    this.holdsBlocks = false;
    this.addUp();
  }

  private include(child: Branch): void {
    this.textLength += child.textLength;
    this.linkLength += child.linkLength;
    this.linkCount += child.linkCount;
    this.fieldCount += child.fieldCount;
    this.holdsBlocks ||= child.holdsBlocks || child.flow === "block";
  }

  /** Puts the children from `start` up to `end` into a new branch: a block if it has a tag, and else inline. */
  wrap(start: number, end: number, tag = ""): Branch {
    const wrapper = new Branch(this.node, tag, "", tag ? "block" : "inline", this);
    wrapper.children = this.children.splice(start, end - start, wrapper);
    for (const child of wrapper.branches) child.parent = wrapper;
    wrapper.addUp();
    return wrapper;
  }
}

export const isBranch = (item: Item): item is Branch => typeof item !== "string";

export const isList = ({ tag }: Branch): boolean => tag === "ul" || tag === "ol";

export const hasContent = ({ textLength, controlCount }: Branch): boolean => textLength + controlCount > 0;

export const wordedIn = ({ branches }: Branch): Branch[] => branches.filter(({ textLength }) => textLength > 0);

export const hasOwnText = ({ children }: Branch): boolean => children.some((child) => !isBranch(child) && child.trim());

/** Calls `enter` on each branch in order, and passes over what is in a branch for which it returns false. */
export function visit(branch: Branch, enter: (branch: Branch) => boolean | void): void {
  if (enter(branch) === false) return;
  const { children } = branch;
  for (let at = 0; at < children.length; at++) if (typeof children[at] !== "string") visit(children[at] as Branch, enter);
}

/** For when controls have come, or branches have moved, anywhere under `branch`. */
export function addUpAll(branch: Branch): void {
  for (const child of branch.children) if (isBranch(child)) addUpAll(child);
  branch.addUp();
}

/** Takes the branch from its parent's children. The totals are left for the caller to add up. */
export function detach(branch: Branch): void {
  branch.parent!.children = branch.parent!.children.filter((child) => child !== branch);
}

export function findBranch(branch: Branch, test: (branch: Branch) => boolean): Branch | null {
  if (test(branch)) return branch;
  for (let at = 0; at < branch.children.length; at++) {
    const child = branch.children[at];
    const found = typeof child === "string" ? null : findBranch(child, test);
    if (found) return found;
  }
  return null;
}

/** The outermost branches that pass the test. */
export function filterBranches(root: Branch, test: (branch: Branch) => boolean): Branch[] {
  const found: Branch[] = [];
  visit(root, (branch) => !(test(branch) && found.push(branch)));
  return found;
}

export function closestBranch(branch: Branch | null, test: (branch: Branch) => boolean): Branch | null {
  while (branch && !test(branch)) branch = branch.parent;
  return branch;
}

/** The branch and those above it, innermost first. */
export function lineageOf(branch: Branch | null): Branch[] {
  const lineage: Branch[] = [];
  for (; branch; branch = branch.parent) lineage.push(branch);
  return lineage;
}

/** The branch's text on one line. It stops soon after `limit` characters, and leaves out branches that `skips` picks. */
export function textOf(branch: Branch, limit = Infinity, skips?: (branch: Branch) => boolean): string {
  let text = "";
  const add = (item: Item): void => {
    if (typeof item === "string") return void (text += item.slice(0, limit * 2));
    if (item !== branch && skips?.(item)) return void (text += " ");
    const gap = item.flow !== "inline" || item.tag === "br" ? " " : "";
    text += gap;
    for (let at = 0; at < item.children.length && text.length < limit * 2; at++) add(item.children[at]);
    text += gap;
  };
  add(branch);
  return collapseSpaces(text).trim();
}
