// A spinner or a skeleton tells a person that more is coming, and has no words to tell a reader so.
import { perClassList } from "../base/class-lists.ts";
import type { Note } from "../base/notes.ts";
import { findBranch, type Branch } from "./tree/branch.ts";

const PLACEHOLDER_WORD = /(^|[-_])(spinner|skeleton|shimmer)($|[-_A-Z])|(Spinner|Skeleton|Shimmer)($|[-_A-Z])/;
/** Such a name may be on a box that would hold a placeholder, or that has had one. */
const ABOUT_PLACEHOLDER = /wrap|container|holder|overlay|hid|done|loaded|(^|[-_])(no|has|with|off)[-_]/i;

const isNamedPlaceholder = perClassList((names) => names.some((name) => PLACEHOLDER_WORD.test(name) && !ABOUT_PLACEHOLDER.test(name)));

export function unfinishedNotes(root: Branch): Note[] {
  const { runsScripts, isDrawnAsMeant } = root.node.document;
  if (!runsScripts || !isDrawnAsMeant || !findBranch(root, showsWaiting)) return [];
  return [{ text: "The page shows that something is still loading. Reading it again may give more." }];
}

function showsWaiting(branch: Branch): boolean {
  const { node, tag } = branch;
  if (tag === "" || branch.textLength > 0 || branch.controlCount > 0) return false;
  const isPlaceholder = isEndlessProgress(branch) || isNamedPlaceholder(node.classes) || node.attr("aria-busy") === "true";
  return isPlaceholder && node.style("visibility") === "visible" && node.rectangle.width > 0 && node.rectangle.height > 0;
}

const isEndlessProgress = ({ node, role }: Branch): boolean =>
  node.name === "progress"
    ? !node.hasAttr("value")
    : role === "progressbar" && !node.hasAttr("aria-valuenow") && node.attr("aria-hidden") !== "true";
