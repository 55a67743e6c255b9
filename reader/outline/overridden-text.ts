// A page may hold an address backwards, to hide it from harvesters, and have it drawn from the right.
// https://drafts.csswg.org/css-writing-modes/#valdef-unicode-bidi-bidi-override
import { isRtl } from "../page/direction.ts";
import { type Branch, isBranch, textOf } from "../tree/branch.ts";

const READ_FROM_THE_RIGHT = /[\p{scx=Arab}\p{scx=Hebr}\p{scx=Syrc}\p{scx=Thaa}\p{scx=Nkoo}\p{scx=Adlm}]/u;
const MIRRORED = "()[]{}<>«»";
/** Longer text would wrap, and each line is turned by itself. */
const MAX_LENGTH = 200;

/** Call once a branch's content is known. */
export function turnOverriddenText(branch: Branch): void {
  const { node, textLength } = branch;
  if (textLength < 2 || textLength > MAX_LENGTH || branch.holdsBlocks || !node.mayMark) return;
  if (!node.style("unicode-bidi").endsWith("override") || !isRtl(node)) return;
  if (!READ_FROM_THE_RIGHT.test(textOf(branch))) turn(branch);
}

function turn(branch: Branch): void {
  branch.children = branch.children.reverse().map((child) => {
    if (!isBranch(child)) return (child.match(/\P{M}\p{M}*/gu) ?? []).reverse().map(mirrored).join("");
    if (child.flow === "inline" && child.node.style("unicode-bidi") === "normal") turn(child);
    return child;
  });
}

const mirrored = (character: string): string => MIRRORED[MIRRORED.indexOf(character) ^ 1] ?? character;
