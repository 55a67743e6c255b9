// How far things are indented, and which stands under which by that.
import { hasClassLike } from "../../base/class-lists.ts";
import { parseInteger } from "../../base/strings.ts";
import { alongLinesOf, startSideOf } from "../page/direction.ts";
import type { PageNode } from "../page/page-node.ts";
import { pixelsOf } from "../page/pixels.ts";
import { descendantText, isNode } from "../page/tree.ts";
import { type Branch, findBranch, hasOwnText, isBranch, isList } from "./branch.ts";

/** In pixels. */
export const LEAST_STEP = 7;
const SPACE_WIDTHS: Readonly<Record<string, number>> = { "\xa0": 4, "\u2002": 8, "\u2003": 16, "\u3000": 16 };
const MAX_SPACES = 100;
const MAX_SPACER_DEPTH = 2;
const MAX_MARKS = 6;

const namesIndent = hasClassLike(/indent/i);

export const indentMark = (depth: number): string => "↳ ".repeat(Math.min(depth, MAX_MARKS));

/** For each of some branches that follow one another, how many of those before it it stands under. */
export function depthsOf(branches: readonly Branch[]): number[] {
  const above: number[] = [];
  const isMeasured = branches.some(({ node }) => beginsWithSpacer(node, MAX_SPACER_DEPTH));
  const stated = isMeasured ? null : insetsOf(branches);
  return branches.map((branch, at) => {
    if (branch.textLength === 0) return 0;
    const inset = stated ? stated[at] : startOfWords(branch);
    while (above.length > 0 && above.at(-1)! > inset - LEAST_STEP) above.pop();
    return above.push(inset) - 1;
  });
}

/** A tree may have an empty box for each level. It then has one in place of a leaf's arrow too, so only layout tells the levels. */
function beginsWithSpacer(node: PageNode, depth: number): boolean {
  const first = node.children().find((child) => isNode(child) || child.trim());
  if (!first || !isNode(first) || !node.document.isDrawnAsMeant) return false;
  return namesIndent(first.classes) ? descendantText(first) === "" : depth > 0 && beginsWithSpacer(first, depth - 1);
}

function startOfWords(branch: Branch): number {
  const node = findBranch(branch, hasOwnText)?.node ?? branch.node;
  return alongLinesOf(branch.node, node.textRectangles[0] ?? node.rectangle).x;
}

/** The chosen item of a menu has a ground, and so passes for a box of its own. But it is in line with the others. */
function insetsOf(branches: readonly Branch[]): number[] {
  const insets = branches.map((branch) => insetOf(branch, hasOwnInset));
  const known = new Set(insets);
  if (known.size === 1) return insets;
  return branches.map((branch, at) => {
    const whole = insetOf(branch, isList);
    const isInLine = known.has(whole) || [at - 1, at + 1].some((other) => Math.abs(insets[other] - whole) < LEAST_STEP);
    return isInLine ? whole : insets[at];
  });
}

/** How far its first words stand in. Room that an icon takes is no indentation, nor is that in a box which `isApart`. */
function insetOf(branch: Branch, isApart: (box: Branch) => boolean): number {
  let inset = spaceBefore(branch.node);
  for (const child of branch.children) {
    if (!isBranch(child)) {
      if (child.trim()) break;
    } else if (child.textLength > 0) return inset + (child.node === branch.node || isApart(child) ? 0 : insetOf(child, isApart));
    else if (!child.control) inset += child.tag === "span" ? Math.max(0, spaceBefore(child.node)) : widthOfSpacerIn(child);
  }
  return inset;
}

/** A list has room for its bullets, and a button or a badge round its words. */
function hasOwnInset(branch: Branch): boolean {
  const { tag, flow, node } = branch;
  if (isList(branch) || tag === "button") return true;
  return (
    node.maySpace &&
    tag !== "td" &&
    (flow === "spaced" || node.style("background-color") !== "rgba(0, 0, 0, 0)" || node.style("border-top-width") !== "0px")
  );
}

export function spaceBefore(node: PageNode): number {
  const pixels = (property: string): number => pixelsOf(node, property) || 0;
  const indent = node.mayConceal && node.style("display") !== "inline" && node.setsStyle("text-indent") ? pixels("text-indent") : 0;
  const side = node.maySpace && startSideOf(node);
  return indent + (side ? pixels(`padding-${side}`) + pixels(`margin-${side}`) : 0) + leadingSpaceIn(node);
}

function leadingSpaceIn(node: PageNode): number {
  const [first] = node.children();
  const spaces = typeof first === "string" ? /^\s*/.exec(first.slice(0, MAX_SPACES))![0] : "";
  return [...spaces].reduce((width, space) => width + (SPACE_WIDTHS[space] ?? 0), 0);
}

/** Older pages make room with a picture that is one pixel high. */
function widthOfSpacerIn(branch: Branch): number {
  const spacer = findBranch(branch, ({ tag, node }) => tag === "img" && node.attr("height") === "1");
  return parseInteger(spacer?.node.attr("width") ?? null) ?? 0;
}
