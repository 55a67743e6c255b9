// A row of sizes, times or tabs often shows by look alone which cannot be chosen, or has a marker that slides to the one that is.
import { remarkOnLink, remarksOn } from "../controls/state.ts";
import { type Branch, findBranch, hasContent, lineageOf } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { markItemColors, signalOf } from "./colors.ts";
import { hasGround } from "./paint.ts";
import type { Peers } from "./peers.ts";
import { greyedAmong } from "./weight.ts";

const MAX_LENGTH = 30;
const STATES = new Set(["selected", "pressed", "disabled", "expanded"]);
/** The buttons of a group may say which place in it they have. */
const PLACE_CLASS = /first|middle|last|^-?(rounded|border|m)-?[lrsex](-|$)/i;
const PLACE_VARIABLE = /--[\w-]*(index|count|order)\s*:\s*\d+;?/g;

/** For members of one part each. */
export function markChoices(peers: Peers): void {
  const { members, parts } = peers;
  if (members.some(({ controlCount, textLength }) => controlCount > 1 || textLength > MAX_LENGTH)) return;
  const controls = members.flatMap((member) => findBranch(member, ({ control }) => control !== null)?.control ?? []);
  if (!controls.every(isChoice)) return;
  const paths = parts.map(([part], at) => pathOf(part!, members[at]));
  // One that differs only while the pointer is on it has the markup of the others.
  const markups = paths.map((path) => path.map(markupOf).join());
  if (markups.every((markup) => markup === markups[0]))
    return controls.length === members.length ? markByMarker(peers, controls) : undefined;
  if (members.length === 2 || controls.some(statesItself)) return;
  const greyed = greyedAmong(peers);
  if (greyed.length > 0 && greyed.length * 2 <= members.length) return greyed.forEach((part) => (part.look = "greyed"));
  const signals = parts.filter(([part], at) => signalOf(part!, members[at]));
  if (signals.length > 1 || controls.length < members.length) markItemColors(peers);
}

/** A box or a line may slide to whichever is chosen. */
function markByMarker({ members, parts }: Peers, controls: Control[]): void {
  const { branches, node } = members[0].parent!;
  const [marker, other] = branches.filter((each) => !hasContent(each) && each.node.style("position") === "absolute");
  if (!marker || other || controls.some(statesItself) || !findBranch(marker, hasGround) || !node.document.isDrawnAsMeant) return;
  const { x, width } = marker.node.rectangle;
  const isOver = ({ node: { rectangle } }: Branch): boolean =>
    width > rectangle.width / 2 && Math.abs(x + width / 2 - rectangle.x - rectangle.width / 2) < rectangle.width / 4;
  const under = members.filter(isOver);
  if (under.length === 1) parts[members.indexOf(under[0])][0]!.look = "highlighted";
}

export function sharesClass(one: Branch, other: Branch): boolean {
  const [names, others] = [one.node.classes.names, other.node.classes.names];
  return others.length === 0 || others.some((name) => names.includes(name));
}

/** The links of a menu lead to other pages, and their looks only show where one is, or what the site would like one to press. */
export function isChoice({ kind, target, node, label }: Control): boolean {
  if (kind !== "link") return kind === "button";
  return /^\d/.test(label) || target?.split(/[?#]/)[0] === node.document.url.split(/[?#]/)[0];
}

export const statesOf = (control: Control): string[] =>
  control.kind === "link" ? [remarkOnLink(control) ?? []].flat() : remarksOn(control).filter((remark) => STATES.has(remark));

export const statesItself = (control: Control): boolean => statesOf(control).length > 0;

export function markupOf({ node }: Branch): string {
  const classes = node.classes.names.filter((name) => !PLACE_CLASS.test(name));
  return `${classes.join(" ")} ${node.attr("style")?.replace(PLACE_VARIABLE, "").trim() ?? ""}`;
}

function pathOf(part: Branch, member: Branch): Branch[] {
  const lineage = lineageOf(part);
  return lineage.slice(0, lineage.indexOf(member) + 1);
}
