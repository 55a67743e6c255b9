import type { Box } from "../outline/box.ts";

/** For each box that is not dropped, how much of the main text it seems to hold, in characters. */
export type Weights = Map<Box, number>;

/** A link that is longer is a title, and a listing is made of those. */
const MAX_LABEL_LENGTH = 25;
const TITLE_SHARE = 0.3;
const LABEL_SHARE = 0.1;
/** A long log must not outweigh the text that quotes it. */
const MAX_CODE_WEIGHT = 500;

export function weigh(root: Box, dropped: ReadonlySet<Box>): Weights {
  const weights: Weights = new Map();
  const add = (box: Box): number => {
    if (dropped.has(box)) return 0;
    let weight = 0;
    for (const child of box.children) weight += typeof child === "string" ? child.trim().length : add(child);
    if (box.control) weight *= weight > MAX_LABEL_LENGTH ? TITLE_SHARE : LABEL_SHARE;
    if (box.tag === "pre") weight = Math.min(weight, MAX_CODE_WEIGHT);
    weights.set(box, weight);
    return weight;
  };
  add(root);
  return weights;
}
