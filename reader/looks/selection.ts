// A row that is selected, and has no button of its own to say so.
import { hasSelectedClass } from "../controls/drawn-states.ts";
import { type Branch, findBranch } from "../tree/branch.ts";
import { statesItself } from "./choices.ts";
import type { Peers } from "./peers.ts";

export function markSelection({ members, parts }: Peers): void {
  const selected = members.map(isSelected);
  if (!selected.includes(true) || !selected.includes(false)) return;
  members.forEach((member, at) => {
    const isSaid = () => findBranch(member, ({ control }) => control !== null && (control.kind !== "link" || statesItself(control)));
    if (selected[at] && !isSaid()) parts[at].findLast((part) => part !== null)!.look = "selected";
  });
}

/** A menu marks the page that is open by the same class. */
const isSelected = ({ node, tag, linkCount }: Branch): boolean =>
  (tag === "tr" || linkCount === 0) && (node.attr("aria-selected") === "true" || hasSelectedClass(node.classes));
