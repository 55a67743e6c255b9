// A rating to give is a row of like stars, which differ only in their places and in how many are filled.
import { groupBy } from "../../base/groups.ts";
import { findDrawnDescendant } from "../page/tree.ts";
import type { Branch } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { statesItself } from "./choices.ts";
import { paintOf, shapeOf } from "../drawings/traits.ts";

const [LEAST_STARS, MOST_STARS] = [3, 10];
/** With its caption. A list has a star in each of its rows. */
const MAX_ROW_LENGTH = 40;
const STAR = /^(stars?|heart|[★☆⭐])( (outline|border|o))?$/;

/** The smallest box that holds more than its star. */
const rowOf = ({ parent }: Branch): Branch | null => (parent?.controlCount === 1 ? rowOf(parent) : parent);

/** Call once the controls have their labels. */
export function markStarRows(controls: readonly Control[]): void {
  const stars = controls.filter(({ kind, label }) => kind === "button" && STAR.test(label));
  for (const [row, own] of groupBy(stars, ({ branch }) => rowOf(branch))) {
    const areTogether = own.every(({ branch }) => branch.parent === row || branch.parent!.textLength === branch.textLength);
    if (own.length < LEAST_STARS || own.length > MOST_STARS || !areTogether || row!.textLength > MAX_ROW_LENGTH) continue;
    const looks = own.map(lookOf);
    const filled = looks.indexOf(looks.at(-1)!);
    own.forEach((star, at) => {
      star.distinction = [star.distinction, `${at + 1} of ${own.length}`].filter(Boolean).join(", ");
      if (at < filled && !statesItself(star)) star.branch.look = "filled";
    });
  }
}

function lookOf({ node, label }: Control): string {
  const icon = findDrawnDescendant(node, ({ name }) => name === "svg" || name === "i") ?? node;
  return [label, paintOf(icon), shapeOf(icon), icon.style("fill"), icon.style("font-weight")].join();
}
