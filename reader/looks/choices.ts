// A row of sizes, times or tabs often shows by look alone which is chosen, and which cannot be.
import { hasClassLike } from "../../base/class-lists.ts";
import { remarkOnLink, remarksOn } from "../controls/state.ts";
import { pixelsOf } from "../page/pixels.ts";
import { type Branch, findBranch, hasContent, isBranch, lineageOf } from "../tree/branch.ts";
import { isDrawnBold } from "../tree/cells.ts";
import type { Control } from "../tree/control.ts";
import { markItemColors, signalOf } from "./colors.ts";
import { groundNameOf, groundWithin, hasGround, inkNameOf } from "./paint.ts";
import type { Peers } from "./peers.ts";
import { greyedAmong } from "./weight.ts";

const MAX_LENGTH = 30;
const STATES = new Set(["selected", "pressed", "disabled", "expanded"]);
/** The buttons of a group may say which place in it they have. */
const PLACE_CLASS = /first|middle|last|^-?(rounded|border|m)-?[lrsex](-|$)/i;
const PLACE_VARIABLE = /--[\w-]*(index|count|order)\s*:\s*\d+;?/g;
const namesSwitch = hasClassLike(/toggle|switch|segment|(^|[-_])(tabs|pills)$/i);

/** For members of one part each. */
export function markChoices(peers: Peers): void {
  const { members, parts } = peers;
  if (members.some(({ controlCount, textLength }) => controlCount > 1 || textLength > MAX_LENGTH)) return;
  const controls = members.flatMap((member) => findBranch(member, ({ control }) => control !== null)?.control ?? []);
  if (!controls.every(isChoice)) return;
  const paths = parts.map(([part], at) => pathOf(part!, members[at]));
  // One that differs only while the pointer is on it has the markup of the others.
  const markups = paths.map((path) => path.map(markupOf).join());
  if (controls.some(statesItself)) return;
  if (markups.every((markup) => markup === markups[0])) return controls.length === members.length ? markByMarker(peers) : undefined;
  if (members.length === 2) return controls.length === 2 ? markSwitch(peers, paths) : undefined;
  const greyed = greyedAmong(peers);
  if (greyed.length > 0 && greyed.length * 2 <= members.length) return greyed.forEach((part) => (part.look = "greyed"));
  const odd = controls.length === members.length ? oddOneOf(markups) : -1;
  const usual = odd === 0 ? 1 : 0;
  if (odd < 0 || signalOf(parts[usual][0]!, members[usual])) markItemColors(peers);
  else if (standsOut(paths[odd], paths[usual])) parts[odd][0]!.look = "highlighted";
}

/** A box or a line may slide to whichever is chosen. */
function markByMarker({ members, parts }: Peers): void {
  const { branches, node } = members[0].parent!;
  const [marker, other] = branches.filter((each) => !hasContent(each) && each.node.style("position") === "absolute");
  if (!marker || other || !findBranch(marker, hasGround) || !node.document.isDrawnAsMeant) return;
  const { x, width } = marker.node.rectangle;
  const isOver = ({ node: { rectangle } }: Branch): boolean =>
    width > rectangle.width / 2 && Math.abs(x + width / 2 - rectangle.x - rectangle.width / 2) < rectangle.width / 4;
  const under = members.filter(isOver);
  if (under.length === 1) parts[members.indexOf(under[0])][0]!.look = "highlighted";
}

/** Most pairs are a main button and a lesser one. Those of a switch share a track, and the chosen one has a ground of its own. */
function markSwitch({ members, parts }: Peers, paths: Branch[][]): void {
  const { node, role, children } = members[0].parent!;
  const isTrack =
    /group|tablist/.test(role) ||
    namesSwitch(node.classes) ||
    (node.style("display").startsWith("inline-") && hasGround(members[0].parent!));
  if (!isTrack || children.filter(isBranch).length > 2) return;
  const grounds = paths.map((path) => groundWithin(path[0], path.at(-1)!));
  const names = grounds.map((ground) => (ground ? groundNameOf(ground.node).replace("grey", "") : null));
  const chosen = names.findIndex((name, at) => (name !== null && names[1 - at] === null) || (name && names[1 - at] === ""));
  if (chosen >= 0 && standsOut(paths[chosen], paths[1 - chosen])) parts[chosen][0]!.look = "highlighted";
}

/** It is built as the other is, and has another ground, a coloured or bolder text, or a line under it. */
function standsOut(path: Branch[], other: Branch[]): boolean {
  const differs = (property: string): boolean => path.some(({ node }, at) => node.style(property) !== other[at].node.style(property));
  const isBuiltAlike = path.length === other.length && path.every(({ tag }, at) => tag === other[at].tag) && !differs("font-size");
  if (!isBuiltAlike || !sharesClass(path.at(-1)!, other.at(-1)!)) return false;
  const isColored = inkNameOf(path[0].node) !== "grey" && inkNameOf(other[0].node) === "grey";
  const lineUnder = ({ node }: Branch): number => pixelsOf(node, "border-bottom-width");
  const isUnderlined = path.some((each, at) => lineUnder(each) > lineUnder(other[at]));
  return differs("background-color") || isUnderlined || isColored || (isDrawnBold(path[0]) && !isDrawnBold(other[0]));
}

export function sharesClass(one: Branch, other: Branch): boolean {
  const [names, others] = [one.node.classes.names, other.node.classes.names];
  return others.length === 0 || others.some((name) => names.includes(name));
}

/** The links of a menu lead to other pages, and their looks only show where one is, or what the site would like one to press. */
function isChoice({ kind, target, node, label }: Control): boolean {
  if (kind !== "link") return kind === "button";
  return /^\d/.test(label) || target?.split(/[?#]/)[0] === node.document.url.split(/[?#]/)[0];
}

export const statesItself = (control: Control): boolean =>
  control.kind === "link" ? remarkOnLink(control) !== null : remarksOn(control).some((remark) => STATES.has(remark));

export function markupOf({ node }: Branch): string {
  const classes = node.classes.names.filter((name) => !PLACE_CLASS.test(name));
  return `${classes.join(" ")} ${node.attr("style")?.replace(PLACE_VARIABLE, "").trim() ?? ""}`;
}

function pathOf(part: Branch, member: Branch): Branch[] {
  const lineage = lineageOf(part);
  return lineage.slice(0, lineage.indexOf(member) + 1);
}

/** -1 unless all but one are the same. */
function oddOneOf(texts: string[]): number {
  const usual = texts[0] === texts[1] ? texts[0] : texts[2];
  const odd = texts.findIndex((text) => text !== usual);
  return odd === texts.findLastIndex((text) => text !== usual) ? odd : -1;
}
