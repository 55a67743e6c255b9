// A row often begins with a person's initials, where a picture would be. They are no name for it.
import { pixelsOf } from "../page/pixels.ts";
import { type Branch, findBranch, textOf } from "../tree/branch.ts";
import { backgroundOf } from "../visibility/grounds.ts";
import { MAX_ICON_SIZE } from "./icons.ts";

const MAX_LENGTH = 3;

export function isInitials(branch: Branch): boolean {
  const { textLength, controlCount } = branch;
  if (textLength === 0 || textLength > MAX_LENGTH || controlCount > 0 || !/^\p{Lu}[\p{Lu}&]*$/u.test(textOf(branch))) return false;
  return findBranch(branch, isSmallTile) !== null;
}

const isSmallTile = ({ node, tag }: Branch): boolean =>
  tag !== "" &&
  node.mayPaint &&
  pixelsOf(node, "width") <= MAX_ICON_SIZE &&
  Math.abs(pixelsOf(node, "width") - pixelsOf(node, "height")) <= 1 &&
  (backgroundOf(node)[3] > 0 || node.style("background-image") !== "none");
