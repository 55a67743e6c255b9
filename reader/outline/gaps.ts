// Two pieces of a line may be drawn apart, though the markup has no space between them. "Top 10" and a count of 24 are not "Top 1024".
import { isRtl } from "../page/direction.ts";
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
  const followsGap = (second: Item, at: number): boolean =>
    at > 0 && (maySpace(second) || maySpace(children[at - 1])) && standApart(children[at - 1], second, branch);
  branch.children = children.flatMap((child, at) => (followsGap(child, at) ? [" ", child] : child));
}

/** A lone letter may be a drop capital, and padding beside plain text mostly marks a part of a word. */
function standApart(first: Item, second: Item, holder: Branch): boolean {
  if (
    lengthOf(first) === 0 ||
    lengthOf(second) === 0 ||
    (!isBranch(first) && first.endsWith(" ")) ||
    (!isBranch(second) && second[0] === " ")
  )
    return false;
  const areBoth = isBranch(first) && isBranch(second);
  const [start, end] = isRtl(holder.node) ? ["right", "left"] : ["left", "right"];
  const isSpacedBy = (edge: string): boolean => isWide(first, `${edge}-${end}`) || isWide(second, `${edge}-${start}`);
  const hasGap = isSpacedBy("margin") || ((areBoth || isCount(first) || isCount(second)) && isSpacedBy("padding"));
  if (!hasGap || [first, second].some((each) => isBranch(each) && (each.standIn !== null || /^su[bp]$/.test(each.tag)))) return false;
  if (areBoth && lengthOf(first) > 1 && lengthOf(second) > 1) return true;
  return /(\d|\p{L}{2}:?)$/u.test(wordsOf(first).slice(-3)) && /^(\d|\p{L}{2})/u.test(wordsOf(second));
}
