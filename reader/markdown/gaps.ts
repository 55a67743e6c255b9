// Where two pieces of a line are drawn apart, though the markup has no space between them.
import { type Branch, isBranch, type Item, textOf } from "../tree/branch.ts";

/** In pixels. */
const MIN_WORD_GAP = 3;

const isWide = (item: Item, side: string): boolean =>
  isBranch(item) && item.node.maySpace && parseFloat(item.node.style(side)) >= MIN_WORD_GAP;
const lengthOf = (item: Item): number => (isBranch(item) ? item.textLength : item.length);
const wordsOf = (item: Item): string => (isBranch(item) ? textOf(item) : item);

/** A lone letter may be a drop capital, and padding beside plain text mostly marks a part of a word. */
export function standApart(left: Item, right: Item): boolean {
  if (lengthOf(left) === 0 || lengthOf(right) === 0 || (isBranch(right) && right.flow !== "inline")) return false;
  const areBoth = isBranch(left) && isBranch(right);
  const hasGap =
    isWide(left, "margin-right") ||
    isWide(right, "margin-left") ||
    (areBoth && (isWide(left, "padding-right") || isWide(right, "padding-left")));
  if (!hasGap || (areBoth && lengthOf(left) > 1 && lengthOf(right) > 1)) return hasGap;
  const isRaised = [left, right].some((each) => isBranch(each) && (each.standIn !== null || /^su[bp]$/.test(each.tag)));
  return !isRaised && /(\d|\p{L}{2}:?)$/u.test(wordsOf(left).slice(-3)) && /^(\d|\p{L}{2})/u.test(wordsOf(right));
}

/** Whether a link's own text begins or ends with a space, which belongs outside its brackets. */
export function hasSpaceAt(branch: Branch, end: 0 | -1): boolean {
  const item = branch.children.at(end);
  if (item === undefined || (isBranch(item) && (item.flow !== "inline" || item.textLength === 0))) return true;
  return isBranch(item) ? hasSpaceAt(item, end) : /\s/.test(item.at(end)!);
}
