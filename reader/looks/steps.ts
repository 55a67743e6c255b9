// An order's progress, or a form's, shows by colour how far it has come. The classes that set the colour say what it means.
import { hasClassLike, type ParsedClasses } from "../../base/class-lists.ts";
import { type Branch, findBranch, isBranch } from "../tree/branch.ts";
import type { Peers } from "./peers.ts";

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
export function markSteps({ members, parts }: Peers): boolean {
  const areTasks = members[0].tag === "li" && members.some(isChecked);
  const isDone = members.map((member) => namesDone(stateClassesOf(member)) || (areTasks && isChecked(member)));
  const areSteps = areTasks || (members[0].parent!.tag === "ol" && isDone.includes(true));
  if (!areSteps && ![members[0], members[0].parent!].some(({ node }) => namesSteps(node.classes))) return false;
  const current = members.findLastIndex((member) => namesCurrent(stateClassesOf(member)));
  members.forEach((member, at) => {
    const state = at === current ? "current" : isDone[at] ? "done" : "";
    if (state && !statesItself(member)) parts[at].find((part) => part !== null)!.lead = `(${state})`;
  });
  return true;
}

const statesItself = (member: Branch): boolean =>
  findBranch(member, ({ node, isStruck, fieldCount }) => isStruck || fieldCount > 0 || node.hasAttr("aria-current")) !== null;
