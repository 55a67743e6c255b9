// Of cards, rows or chips to press, those that are chosen often have only the site's colour for their ground or their border.
import { parseColor } from "../../base/color.ts";
import type { PageNode } from "../page/page-node.ts";
import { pixelsOf } from "../page/pixels.ts";
import { colorNameOf, LEAST_TINT } from "../text/color-names.ts";
import { type Branch, findBranch } from "../tree/branch.ts";
import { markupOf, sharesClass, statesItself } from "./choices.ts";
import type { Peers } from "./peers.ts";

/** Of two plain buttons, the coloured one is mostly the main one. */
const LEAST_PLAIN_BUTTONS = 3;

/** Call last, since it keeps out of a list that has other marks. */
export function markAccents({ members, parts }: Peers): void {
  if (members.length < (parts[0].length > 1 ? 2 : LEAST_PLAIN_BUTTONS) || !members.every(isOneButton)) return;
  if (new Set(members.map(markupOf)).size !== 2 || !members.every((member) => sharesClass(member, members[0]))) return;
  const accents = members.map(({ node }) => accentOf(node));
  if (new Set(accents).size !== 2 || !accents.includes("")) return;
  const isTold = (each: Branch): boolean => each.look !== "" || each.isBold || (each.control !== null && statesItself(each.control));
  if (members.some((member) => findBranch(member, isTold))) return;
  members.forEach((member, at) => accents[at] && (findBranch(member, ({ control }) => control !== null)!.look = "highlighted"));
}

function isOneButton(member: Branch): boolean {
  const control = member.controlCount === 1 && findBranch(member, (each) => each.control !== null)!.control;
  return Boolean(control && control.kind === "button" && control.node === member.node);
}

function accentOf(node: PageNode): string {
  const border = pixelsOf(node, "border-top-width") > 0 ? colorNameOf(node.style("border-top-color")) : "";
  return [hueOfGround(node), border].filter((name) => name && name !== "grey").join();
}

/** A tint is often a strong colour that is nearly clear. */
function hueOfGround(node: PageNode): string {
  const [red, green, blue, alpha] = parseColor(node.style("background-color")) ?? [0, 0, 0, 0];
  return alpha > 0.05 ? colorNameOf(`rgb(${red}, ${green}, ${blue})`, LEAST_TINT) : "";
}
