// How a page tells a person that more is coming. A spinner or a skeleton has no words to tell a reader so.
import { hasClassLike } from "../base/class-lists.ts";
import type { Note } from "../base/notes.ts";
import { isPlaceholder } from "./placeholders.ts";
import { isWaitingText } from "./text/waiting-words.ts";
import { filterBranches, findBranch, hasOwnText, textOf, visit, type Branch } from "./tree/branch.ts";

const MAX_WAITING_LENGTH = 40;
/** On a page with more text, what is loading is a side matter. */
const SOME_TEXT = 2000;

const namesWork = hasClassLike(/(^|[-_])(?<!(no|not|lazy|done)[-_])(busy|loading|recalculating|submitting)$/i);

export function unfinishedNotes(root: Branch): Note[] {
  if (!root.node.document.runsScripts || !root.node.document.isDrawnAsMeant || !findBranch(root, isPlaceholder)) return [];
  return [{ text: "The page shows that something is still loading. Reading it again may give more." }];
}

/** For a new page. It shows nothing, or little but a sign of waiting. */
export const isYetToLoad = (root: Branch): boolean =>
  root.textLength + root.fieldCount === 0 || (root.textLength < SOME_TEXT && findBranch(root, isSignOfWaiting) !== null);

/**
 * Call before an action, since the nodes may be live. The test tells whether it has brought up a sign of waiting, and nothing to press
 * meanwhile, such as "Undo". "Stop" is for work that is under way.
 */
export function testOfWork(before: Branch): (after: Branch) => boolean {
  const count = countSignsOfWork(before);
  return (after) => {
    if (countSignsOfWork(after) <= count) return false;
    const known = new Set(labelsIn(before));
    return labelsIn(after).every((label) => known.has(label) || isWaitingText(label) || /^stop\b/i.test(label));
  };
}

function countSignsOfWork(root: Branch): number {
  let count = 0;
  visit(root, (branch) => {
    const isSign = isSignOfWaiting(branch);
    count += Number(isSign) + Number(isMarkedBusy(branch));
    return !isSign;
  });
  return count;
}

/** A page may only dim what it is about to replace. Many keep such a class for good, so only a new one tells. */
const isMarkedBusy = ({ tag, node }: Branch): boolean => tag !== "" && (node.attr("aria-busy") === "true" || namesWork(node.classes));

const labelsIn = (root: Branch): string[] => filterBranches(root, ({ control }) => control !== null).map(({ control }) => control!.label);

export const isSignOfWaiting = (branch: Branch): boolean =>
  saysWait(branch) || (branch.textLength === 0 && branch.node.document.isDrawnAsMeant && isPlaceholder(branch));

function saysWait(branch: Branch): boolean {
  if (branch.standIn?.startsWith("![")) return isWaitingText(branch.standIn.slice(2, -1));
  return branch.textLength <= MAX_WAITING_LENGTH && branch.linkCount === 0 && hasOwnText(branch) && isWaitingText(textOf(branch));
}
