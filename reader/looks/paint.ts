// The names of the colours that boxes and words are drawn in. Each is empty where there is nothing to tell.
import type { Styled } from "../page/page-node.ts";
import { pixelsOf } from "../page/pixels.ts";
import { colorNameOf, LEAST_TINT } from "../text/color-names.ts";
import { type Branch, closestBranch } from "../tree/branch.ts";
import { backgroundOf } from "../visibility/grounds.ts";

/** Out of 255. With every channel above it, a box looks blank. */
const NEARLY_WHITE = 235;
/** In pixels. */
const MAX_DOT_WIDTH = 24;

export const inkNameOf = (node: Styled): string => colorNameOf(node.style("-webkit-text-fill-color"));

export function groundNameOf(node: Styled): string {
  const name = colorNameOf(node.style("background-color"), LEAST_TINT);
  return name === "grey" && Math.min(...backgroundOf(node).slice(0, 3)) >= NEARLY_WHITE ? "" : name;
}

export const hasGround = ({ node }: Branch): boolean => node.mayPaint && backgroundOf(node)[3] > 0;

/** The nearest branch that paints a background, from `branch` up to `limit`. */
export function groundWithin(branch: Branch, limit: Branch): Branch | null {
  const nearest = closestBranch(branch, (each) => each === limit || hasGround(each))!;
  return hasGround(nearest) ? nearest : null;
}

/** For a box with nothing in it. A small, painted one shows a status. */
export function dotNameOf(box: Styled): string {
  const isDot = pixelsOf(box, "width") <= MAX_DOT_WIDTH && box.style("visibility") === "visible" && box.style("mask-image") === "none";
  return isDot ? colorNameOf(box.style("background-color")) : "";
}
