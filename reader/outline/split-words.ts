// A page may give each letter of a heading a box of its own, to animate it, or each piece of a price. Boxes that touch are one word.
import { isRtl } from "../page/direction.ts";
import type { Rectangle } from "../page/page-node.ts";
import { findBranch, hasOwnText, isBranch, textOf, type Branch, type Item } from "../tree/branch.ts";

const LEAST_PIECES = 3;
const MAX_PIECE_LENGTH = 7;
/** In pixels. */
const MAX_GAP = 2;
const FIGURE = /^\p{Sc}?\d[\d.,:]*\d[%\p{Sc}]?$/u;

const isPiece = (item: Item): item is Branch => isBranch(item) && item.textLength <= MAX_PIECE_LENGTH && item.controlCount === 0;

const isInlineBlock = (item: Item): boolean => isBranch(item) && item.node.style("display") === "inline-block";

/** Call once a branch's content is known. The page is laid out only where boxes hold single letters, or a figure's point. */
export function joinSplitWords(branch: Branch): void {
  const { children } = branch;
  const least = branch.textLength === 2 && children.every(isInlineBlock) ? 2 : LEAST_PIECES;
  if (children.length < least || branch.textLength > children.length * MAX_PIECE_LENGTH || branch.keepsLines) return;
  const pieces = children.filter((child) => isBranch(child) || child.trim());
  if (pieces.length < least || !pieces.every(isPiece) || pieces.every(({ flow }) => flow === "inline")) return;
  const texts = pieces.map((piece) => textOf(piece));
  const isSplit = texts.every(({ length }) => length <= 1) || (FIGURE.test(texts.join("")) && texts.some((text) => /^[.,]/.test(text)));
  if (!isSplit || branch.textLength < least || /^(tr|table|tbody|ul|ol)$/.test(branch.tag) || pieces.some(isMoreThanText)) return;
  const touches = pieces
    .map(firstLineOf)
    .map((line, at, lines) => touch(lines[at - 1], line) || (isRtl(branch.node) && touch(line, lines[at - 1])));
  if (touches.includes(true)) branch.children = [texts.map((text, at) => (at === 0 || touches[at] ? text : ` ${text}`)).join("")];
}

export const firstLineOf = (piece: Branch): Rectangle | undefined => findBranch(piece, hasOwnText)?.node.textRectangles[0];

export const touch = (left: Rectangle | undefined, right: Rectangle | undefined): boolean =>
  left !== undefined && right !== undefined && Math.abs(right.x - left.x - left.width) <= MAX_GAP;

/** Stars and other signs are read one by one. */
const isMoreThanText = (piece: Branch): boolean =>
  /\p{So}/u.test(textOf(piece)) ||
  findBranch(piece, ({ standIn, isStruck, tag }) => standIn !== null || isStruck || /^su[bp]$/.test(tag)) !== null;
