// Two pieces of a line may be drawn apart, though the markup has no space between them. "Top 10" and a count of 24 are not "Top 1024".
import { type Branch, isBranch, type Item, textOf } from "../tree/branch.ts";

/** In pixels. */
const MIN_WORD_GAP = 3;

const maySpace = (item: Item): boolean => isBranch(item) && item.flow === "inline" && item.textLength > 0 && item.node.maySpace;
const isWide = (item: Item, side: string): boolean =>
  isBranch(item) && item.node.maySpace && parseFloat(item.node.style(side)) >= MIN_WORD_GAP;
const lengthOf = (item: Item): number => (isBranch(item) ? item.textLength : item.length);
const wordsOf = (item: Item): string => (isBranch(item) ? textOf(item) : item);
const isCount = (item: Item): boolean => isBranch(item) && item.tag === "span" && item.textLength <= 5 && /^\d+\+?$/.test(textOf(item));

/** Call once a branch's content is known. */
export function markGaps(branch: Branch): void {
  const { children } = branch;
  if (branch.keepsLines && branch.tag !== "p") return;
  if (!children.some(maySpace)) return;
  const followsGap = (right: Item, at: number): boolean =>
    at > 0 && (maySpace(right) || maySpace(children[at - 1])) && standApart(children[at - 1], right);
  branch.children = children.flatMap((child, at) => (followsGap(child, at) ? [" ", child] : child));
}

/** A lone letter may be a drop capital, and padding beside plain text mostly marks a part of a word. */
function standApart(left: Item, right: Item): boolean {
  if (lengthOf(left) === 0 || lengthOf(right) === 0 || (!isBranch(left) && left.endsWith(" ")) || (!isBranch(right) && right[0] === " "))
    return false;
  const areBoth = isBranch(left) && isBranch(right);
  const hasGap =
    isWide(left, "margin-right") ||
    isWide(right, "margin-left") ||
    ((areBoth || isCount(left) || isCount(right)) && (isWide(left, "padding-right") || isWide(right, "padding-left")));
  if (!hasGap || [left, right].some((each) => isBranch(each) && (each.standIn !== null || /^su[bp]$/.test(each.tag)))) return false;
  if (areBoth && lengthOf(left) > 1 && lengthOf(right) > 1) return true;
  return /(\d|\p{L}{2}:?)$/u.test(wordsOf(left).slice(-3)) && /^(\d|\p{L}{2})/u.test(wordsOf(right));
}
