// Each row may have a star or a heart to press, which is filled or coloured where it is on.
import { hasClassLike } from "../../base/class-lists.ts";
import { groupBy } from "../../base/groups.ts";
import { iconOrSignIn, mayBeIcon } from "../controls/icons.ts";
import type { PageNode } from "../page/page-node.ts";
import { findDescendant, findDrawnDescendant } from "../page/tree.ts";
import { colorNameOf } from "../text/color-names.ts";
import { type Branch, filterBranches } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { statesItself } from "./choices.ts";
import { paintOf } from "../drawings/traits.ts";
import type { Peers } from "./peers.ts";

const TOGGLE = /star|heart|like|fav|bookmark|save|\bpin|flag|thumb|vote|wish|follow|watch|[▲▼♥❤]/i;
const UNPAINTED = /^(none|rgba\(.*, 0\))$/;
const namesFill = hasClassLike(/(^|[-_])(fill(ed)?|solid)$|^fas$/);

export function markToggles({ members }: Peers): void {
  if (members[0].fieldCount === 0) return;
  const buttons = members.flatMap((member) => filterBranches(member, ({ control }) => control?.kind === "button"));
  for (const [label, twins] of groupBy(buttons, ({ control }) => control!.label)) {
    if (twins.length < 2 || !TOGGLE.test(`${label} ${iconOrSignIn(twins[0].node)}`)) continue;
    const icons = twins.map(({ node }) => (mayBeIcon(node) ? node : (findDescendant(node, mayBeIcon) ?? node)));
    if (twins.some(({ control }) => statesItself(control!))) continue;
    if (!markDiffering(twins, icons.map(fillOf)) && differInMarkup(twins, icons)) markDiffering(twins, icons.map(colorOf));
  }
}

/** Call once the controls have their labels. An outline that is filled is on, even with no other to compare it with. */
export function markFilledOutlines(controls: readonly Control[]): void {
  for (const control of controls) {
    const { kind, label, node, branch } = control;
    const icon = kind === "button" && TOGGLE.test(label) ? findDrawnDescendant(node, ({ name }) => name === "svg") : null;
    const isOutline = icon && !UNPAINTED.test(icon.style("stroke")) && /heart|star|bookmark/.test(iconOrSignIn(node));
    if (isOutline && fillOf(icon) && !statesItself(control)) branch.look ||= "filled";
  }
}

/** Tells whether they differ. */
function markDiffering(twins: Branch[], looks: string[]): boolean {
  if (new Set(looks).size === 1) return false;
  twins.forEach((twin, at) => (twin.look = looks[at]));
  return true;
}

/** One that differs only while the pointer is on it has the markup of the others. */
const differInMarkup = (twins: Branch[], icons: PageNode[]): boolean =>
  new Set(
    twins.map(({ node }, at) => [node, icons[at]].flatMap((each) => ["class", "style", "fill"].map((name) => each.attr(name))).join()),
  ).size > 1;

function fillOf(icon: PageNode): string {
  const shape = icon.name === "svg" && findDescendant(icon, ({ name }) => name === "path" || name === "polygon");
  return namesFill(icon.classes) || (shape && !UNPAINTED.test(shape.style("fill"))) ? "filled" : "";
}

const colorOf = (icon: PageNode): string => colorNameOf(paintOf(icon)).replace("grey", "");
