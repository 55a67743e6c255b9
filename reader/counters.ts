// Figures that a script has yet to write: a counter on its way to a goal, and a clock before its first tick.
import { hasClassLike } from "../base/class-lists.ts";
import { mayBeIcon } from "./controls/icons.ts";
import { pixelsOf } from "./page/pixels.ts";
import { type Branch, isBranch, textOf } from "./tree/branch.ts";

/** In pixels. A smaller nought is a count of likes, or of what is in a basket. */
const LEAST_COUNTER_SIZE = 24;
const MAX_COUNTER_LENGTH = 10;
const MAX_CLOCK_LENGTH = 60;
const NOUGHT = /^\D?0([.,]0+)? ?\D{0,2}$/;
/** Where a counter keeps the figure that it will reach. */
const GOALS = ["count", "counter", "digit", "end", "num", "number", "stop", "target", "to", "to-value"].map((name) => `data-${name}`);
const CLOCK = /count-?down|(^|[-_])(timer|clock)$|time[-_]?(left|remaining)/i;

const namesClock = hasClassLike(CLOCK);

const mayBeCounter = ({ textLength, tag, children }: Branch): boolean =>
  textLength <= MAX_COUNTER_LENGTH && tag !== "" && !children.some(isBranch);

export const hasBegun = (counter: Branch): boolean => /[1-9]/.test(textOf(counter));

export function isBelowGoal(counter: Branch): boolean {
  const goal = mayBeCounter(counter) ? GOALS.find((name) => counter.node.hasAttr(name)) : undefined;
  const text = goal ? textOf(counter) : "";
  return goal !== undefined && Number(counter.node.attr(goal)) > Number(text.replace(/[^\d.]/g, "")) && !/\p{L}{3}/u.test(text);
}

/** It is below its goal, is a large nought, or is a bar at 0%. */
export function mayCountUp(branch: Branch): boolean {
  if (branch.standIn === "0%" || isBelowGoal(branch)) return true;
  return mayBeCounter(branch) && NOUGHT.test(textOf(branch)) && pixelsOf(branch.node, "font-size") >= LEAST_COUNTER_SIZE;
}

/** It has no figures, or only noughts. */
export function isUnsetClock(branch: Branch): boolean {
  const { node, textLength, controlCount, tag } = branch;
  if (textLength > MAX_CLOCK_LENGTH || controlCount > 0 || !tag) return false;
  return (namesClock(node.classes) || CLOCK.test(node.attr("id") ?? "")) && !mayBeIcon(node) && tag !== "img" && !hasBegun(branch);
}
