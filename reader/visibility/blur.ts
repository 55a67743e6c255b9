// Text that is blurred past reading, as behind a paywall.
import type { Styled } from "../page/page-node.ts";
import { addUpAll, type Branch, closestBranch, findBranch, isBranch } from "../tree/branch.ts";
import { isAboutToShow } from "./values.ts";

/** A blur of this share of the font's size runs the letters together. */
const ILLEGIBLE = 0.18;
/** With more of its text blurred than this, a page lies behind something that a person gets past. */
const MAX_SHARE = 0.9;

/** The standard deviation in pixels, once the box has come to rest. */
export function blurOf(node: Styled): number {
  const blur = Number(/blur\(([\d.]+)px\)/.exec(node.style("filter"))?.[1] ?? 0);
  const fadesIn = (): boolean => Number(node.style("opacity")) < 1 && isAboutToShow(node, "opacity");
  return blur === 0 || isAboutToShow(node, "filter") || fadesIn() ? 0 : blur;
}

export const isIllegible = (node: Styled, blur: number): boolean => blur >= parseFloat(node.style("font-size")) * ILLEGIBLE;

/** Takes their own text from the branches, and gives its length. A control keeps its words, and so does a page behind a dialog. */
export function dropBlurredText(root: Branch, blurred: ReadonlySet<Branch>): number {
  const ownLengthOf = ({ children }: Branch): number =>
    children.reduce((sum, child) => sum + (isBranch(child) ? 0 : child.trim().length), 0);
  const lengthOf = (branches: Branch[]): number => branches.reduce((sum, branch) => sum + ownLengthOf(branch), 0);
  if (blurred.size === 0 || lengthOf([...blurred]) > root.textLength * MAX_SHARE) return 0;
  if (findBranch(root, ({ tag, node }) => tag === "dialog" && node.attr("aria-hidden") !== "true")) return 0;
  const dropped = [...blurred].filter((branch) => !closestBranch(branch, ({ control, tag }) => control !== null || tag === "label"));
  const length = lengthOf(dropped);
  for (const branch of dropped) branch.children = branch.branches;
  addUpAll(root);
  return length;
}
