// An order's progress, or a form's, shows by colour how far it has come. The classes that set the colour mostly say what it means.
import { hasClassLike, type ParsedClasses } from "../../base/class-lists.ts";
import { colorNameOf } from "../text/color-names.ts";
import { type Branch, findBranch, isBranch, textOf } from "../tree/branch.ts";
import { linesUp } from "../tree/table-making.ts";
import { hasGround, inkNameOf } from "./paint.ts";
import type { Peers } from "./peers.ts";

const [LEAST_STEPS, MAX_STEPS] = [3, 12];
const MAX_STEP_LENGTH = 60;

const namesSteps = hasClassLike(/(^|[-_])(steps?|stepper|progress|wizard|tracker|tracking|timeline)($|[-_])/i);
const namesDone = hasClassLike(/(?<!\b(not|un|in))(^|[-_])(done|completed?|finish(ed)?)$/i);
const namesCurrent = hasClassLike(/(?<!\b(not|in))(^|[-_])(active|current|process)$/i);
const namesChecked = hasClassLike(/(?<!\b(not|un))(^|-)checked$/i);

/** Editors draw a task's box with a sheet. */
const isChecked = ({ node, children: [box] }: Branch): boolean =>
  node.attr("data-list") === "checked" ||
  node.attr("data-checked") === "true" ||
  namesChecked(node.classes) ||
  (isBranch(box) && box.textLength === 0 && namesChecked(box.node.classes));

/** A kit may put the state on each part of a step, and not on the whole. */
function stateClassesOf({ node, children }: Branch): ParsedClasses {
  const part = namesSteps(node.classes) ? children.find(isBranch)?.node.classes : undefined;
  const isStated = (classes: ParsedClasses): boolean => namesDone(classes) || namesCurrent(classes);
  return part && !isStated(node.classes) && isStated(part) ? part : node.classes;
}

/** Tells whether they are steps, or tasks. */
export function markSteps(peers: Peers): boolean {
  const { members, parts } = peers;
  const areTasks = members[0].tag === "li" && members.some(isChecked);
  const isDone = members.map((member) => namesDone(stateClassesOf(member)) || (areTasks && isChecked(member)));
  const areSteps = areTasks || (members[0].parent!.tag === "ol" && isDone.includes(true));
  if (!areSteps && ![members[0], members[0].parent!].some(({ node }) => namesSteps(node.classes)))
    return isRowOfNumbered(peers) && markReached(peers);
  const current = members.findLastIndex((member) => namesCurrent(stateClassesOf(member)));
  if (current < 0 && !isDone.includes(true)) markReached(peers);
  members.forEach((member, at) => {
    const state = at === current ? "current" : isDone[at] ? "done" : "";
    if (state && !statesItself(member)) parts[at].find((part) => part !== null)!.lead = `(${state})`;
  });
  return true;
}

/** By its markup, or by the figure or the dot that each begins with. */
function isRowOfNumbered({ members, parts }: Peers): boolean {
  const { tag, node } = members[0].parent!;
  const isStep = (member: Branch, at: number): boolean =>
    member.textLength <= MAX_STEP_LENGTH && (parts[at].length > 1 ? /^(\d|✓)$/.test(textOf(parts[at][0]!)) : dotOf(member) !== null);
  return (
    members.length <= MAX_STEPS &&
    (tag === "ol" || (members[0].tag !== "tr" && members.every(isStep) && linesUp(members[0].parent!))) &&
    /flex|grid/.test(node.style("display"))
  );
}

/** An empty, painted box before its words. */
function dotOf({ children }: Branch): Branch | null {
  const first = children.find(isBranch);
  return first && first.children.length === 0 && hasGround(first) ? first : null;
}

/** Where no class says so: the first steps have a colour, and the rest are grey. Tells whether they are such. */
function markReached({ members, parts }: Peers): boolean {
  if (members.length < LEAST_STEPS || members.some((member) => member.controlCount > 0 || statesItself(member))) return false;
  const isColored = (part: Branch | null): boolean =>
    part !== null &&
    [inkNameOf(part.node), colorNameOf(part.node.style("background-color"))].some((name) => name !== "" && name !== "grey");
  const areColored = parts.map((own, at) => [...own, dotOf(members[at])].some(isColored));
  const count = areColored.indexOf(false);
  // A legend has a colour for each.
  const dots = new Set(members.slice(0, count).map((member) => dotOf(member)?.node.style("background-color")));
  if (count < 1 || areColored.includes(true, count) || dots.size > 2) return false;
  for (const own of parts.slice(0, count)) own.findLast((part) => part !== null)!.look = "highlighted";
  return true;
}

const statesItself = (member: Branch): boolean =>
  findBranch(member, ({ node, isStruck, fieldCount }) => isStruck || fieldCount > 0 || node.hasAttr("aria-current")) !== null;
