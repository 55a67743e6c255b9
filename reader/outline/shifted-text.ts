// Raised and lowered text. Run together with its neighbours it would be another number or another word.
import type { PageNode } from "../page/page-node.ts";
import { isOneTerm } from "../text/words.ts";
import { isBranch, textOf, type Branch, type Item } from "../tree/branch.ts";

type Shift = "raised" | "lowered";

/** A longer text is a remark in small print. */
const MAX_LENGTH = 20;
const SMALLER = 0.85;
/** Endings that are raised only by custom, as in 1st, 2e, Mme and n°. */
const ENDING = /^(st|nd|rd|th|er|re|nde?|[eè]me|es|mes?|lle|TM|SM|MD|MC)$/;
const SLASH = /[/⁄∕]/;

/** Call on a branch whose content is known. It tells cheaply whether `markShifts` need look at it. */
export function mayBeShifted({ node, tag, flow, textLength, controlCount }: Branch): boolean {
  if (flow === "block" || textLength === 0 || textLength > MAX_LENGTH || controlCount > 0) return false;
  return tag === "sup" || tag === "sub" || tag === "small" || (tag === "span" && (node.mayMark || node.mayConceal || node.mayPaint));
}

/** Puts `^` or `_` before each, so that labels and extracted data have them too. */
export function markShifts(candidates: readonly Branch[]): void {
  const chosen = new Set(candidates);
  for (const parent of new Set(candidates.map((branch) => branch.parent!))) {
    if (parent.keepsLines && parent.tag !== "p" && !parent.branches.some(({ tag }) => tag === "sup" || tag === "sub")) continue;
    parent.children.forEach((child, at) => {
      if (isBranch(child) && chosen.has(child) && child.textLength > 0) mark(child, parent.children[at - 1], parent.children[at + 1]);
    });
  }
}

function mark(branch: Branch, previous: Item | undefined, next: Item | undefined): void {
  const before = edgeOf(previous, -1);
  // A style is asked for only where the text touches what it could be mistaken for a part of.
  if (!/^su[bp]$/.test(branch.tag) && !/[\p{L}\p{N})/⁄]/u.test(before) && !SLASH.test(edgeOf(next, 0))) return;
  const text = textOf(branch);
  const shift = shiftOf(branch) ?? (/\d/.test(before) && /^\d+$/.test(text) && isSmallerThan(branch, previous!) ? "raised" : null);
  if (!shift || !/^[-+−±]?[\p{L}\p{N}]/u.test(text) || branch.standIn !== null) return;
  const after = edgeOf(next, 0);
  const [opening, closing] = shift === "raised" ? raisedMarks(text, before, after) : loweredMarks(text, before);
  branch.children = [opening, ...branch.children, closing || (/\d/.test(after) ? " " : "")].filter(Boolean);
}

function raisedMarks(text: string, before: string, after: string): [string, string] {
  if (SLASH.test(after) && /^\d+$/.test(text) && !/\p{L}/u.test(before)) return [" ", ""];
  if (ENDING.test(text)) return ["", ""];
  if (/\p{L}{3}/u.test(text)) return [" ", " "];
  return isOneTerm(text) ? ["^", ""] : ["^(", ")"];
}

/** The 2 of H2O needs no mark. */
function loweredMarks(text: string, before: string): [string, string] {
  if (!/[\p{L}\p{N})\]]/u.test(before) || (/^\d+$/.test(text) && !/\d/.test(before))) return ["", ""];
  return isOneTerm(text) ? ["_", ""] : ["_(", ")"];
}

function shiftOf({ node, tag }: Branch): Shift | null {
  if (tag === "sup" || tag === "sub") return tag === "sup" ? "raised" : "lowered";
  const align = node.mayMark ? node.style("vertical-align") : "";
  if (align === "super" || align === "sub") return align === "super" ? "raised" : "lowered";
  const rise = parseFloat(align) || (node.style("position") === "relative" ? -parseFloat(node.style("top")) : 0);
  if (!rise || !node.parent || sizeOf(node) > sizeOf(node.parent) * SMALLER) return null;
  return rise > 0 ? "raised" : "lowered";
}

const sizeOf = (node: PageNode): number => parseFloat(node.style("font-size"));

/** Cents are set beside the whole number in many ways, and always smaller. */
function isSmallerThan({ node, parent }: Branch, previous: Item): boolean {
  return sizeOf(node) <= sizeOf(isBranch(previous) ? previous.node : parent!.node) * SMALLER;
}

/** The first or the last character. */
function edgeOf(item: Item | undefined, end: 0 | -1): string {
  if (item === undefined || typeof item === "string") return item?.at(end) ?? "";
  return item.flow === "block" ? "" : edgeOf(item.children.at(end), end);
}
