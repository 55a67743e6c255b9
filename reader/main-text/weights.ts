import type { Branch } from "../tree/branch.ts";

/** For each branch that is not dropped, how much of the main text it seems to hold, in characters. */
export type Weights = Map<Branch, number>;

/** A link that is longer is a title, and a listing is made of those. */
const MAX_LABEL_LENGTH = 25;
const TITLE_SHARE = 0.3;
const LABEL_SHARE = 0.1;
/** A long log must not outweigh the text that quotes it. */
const MAX_CODE_WEIGHT = 500;

export function weigh(root: Branch, dropped: ReadonlySet<Branch>): Weights {
  const weights: Weights = new Map();
  const add = (branch: Branch): number => {
    if (dropped.has(branch)) return 0;
    let weight = 0;
    for (const child of branch.children) weight += typeof child === "string" ? child.trim().length : add(child);
    if (branch.control) weight *= weight > MAX_LABEL_LENGTH ? TITLE_SHARE : LABEL_SHARE;
    if (branch.tag === "pre") weight = Math.min(weight, MAX_CODE_WEIGHT);
    weights.set(branch, weight);
    return weight;
  };
  add(root);
  return weights;
}
