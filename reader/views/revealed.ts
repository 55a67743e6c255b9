// What an action brings onto the page is in its answer, even where it looks like furniture: a menu, a toast, a count in the header.
import type { Selection } from "../markdown/writer.ts";
import type { NodeId } from "../page/page-node.ts";
import { isBranch, visit, type Branch } from "../tree/branch.ts";

/** A longer box that was there before is not brought back for one new word. */
const MAX_CHANGED_LENGTH = 200;

/** Whether the test passes for one of the texts that a branch itself shows. */
function someOwnText({ children, control }: Branch, test: (text: string) => unknown): boolean {
  for (const child of children) {
    const text = isBranch(child) ? "" : child.trim();
    if (text && test(text)) return true;
  }
  return control !== null && Boolean(test(control.label));
}

function census(root: Branch): { ids: Set<NodeId>; counts: Map<string, number> } {
  const [ids, counts] = [new Set<NodeId>(), new Map<string, number>()];
  const count = (text: string): void => void counts.set(text, (counts.get(text) ?? 0) + 1);
  visit(root, (branch) => {
    ids.add(branch.node.id);
    someOwnText(branch, count);
  });
  return { ids, counts };
}

/** The elements that show new words, with those of `earlier` that are still drawn. What a page has only built again is not new. */
export function revealedSince(before: Branch, now: Branch, earlier: ReadonlySet<NodeId>): Set<NodeId> {
  const [old, current] = [census(before), census(now)];
  const revealed = new Set([...earlier].filter((id) => current.ids.has(id)));
  const hasGrown = (text: string): boolean => current.counts.get(text)! > (old.counts.get(text) ?? 0);
  const isUnknown = (text: string): boolean => !old.counts.has(text);
  const showsNew = (branch: Branch): boolean => {
    const isNew = !old.ids.has(branch.node.id);
    let found = someOwnText(branch, isNew ? hasGrown : isUnknown);
    const isChanged = found && branch.textLength <= MAX_CHANGED_LENGTH;
    for (const child of branch.children) if (isBranch(child) && showsNew(child)) found = true;
    if (found && (isNew || isChanged || branch.control)) revealed.add(branch.node.id);
    return found;
  };
  showsNew(now);
  return revealed;
}

/** Takes what is revealed out of a view's `dropped`. `strays` are those that stand in something which the view does not show. */
export function withRevealed(
  root: Branch,
  view: Selection,
  revealed: ReadonlySet<NodeId>,
): Omit<Selection, "roots"> & { strays: Branch[] } {
  const [dropped, muted, strays] = [new Set(view.dropped), new Set(view.muted), [] as Branch[]];
  const look = (branch: Branch, isShownAbove: boolean): void => {
    const isRevealed = revealed.has(branch.node.id);
    if (isRevealed) for (const hidden of [dropped, muted]) hidden.delete(branch);
    const isShown = (isShownAbove || view.roots.includes(branch)) && !dropped.has(branch);
    if (isRevealed && !isShown) strays.push(branch);
    for (const child of branch.children) if (isBranch(child)) look(child, isShown || isRevealed);
  };
  if (revealed.size > 0) look(root, false);
  return { dropped, muted, strays };
}
