// A table may show a row's links and buttons only under the pointer. A person finds them by passing over it, and an agent must be told.
import { hasClassLike } from "../base/class-lists.ts";
import type { Note } from "../base/notes.ts";
import type { PageNode } from "./page/page-node.ts";
import { findDescendant } from "./page/tree.ts";
import { filterBranches, findBranch, type Branch } from "./tree/branch.ts";

/** The rows of a table are alike, so its first few tell. */
const MOST_ROWS_TRIED = 4;

const isNamedForHover = hasClassLike(/hover:(visible|block|flex|inline)|on-?hover|hover-(show|visible|only)|(row|hover)[-_]?actions$/i);
const isAction = ({ name }: PageNode): boolean => name === "a" || name === "button";

export function hoverNotes(root: Branch): Note[] {
  if (!filterBranches(root, ({ tag }) => tag === "table").some(hidesActions)) return [];
  return [{ text: "A table's rows seem to have controls that show only under the pointer. Hover over a row's words with web.act." }];
}

function hidesActions(table: Branch): boolean {
  const rows = filterBranches(table, ({ tag }) => tag === "tr").slice(0, MOST_ROWS_TRIED);
  return rows.some(holdsActions) && !findBranch(table, ({ node, controlCount }) => controlCount > 0 && isNamedForHover(node.classes));
}

function holdsActions(row: Branch): boolean {
  const holder = findDescendant(row.node, ({ classes }) => isNamedForHover(classes));
  return holder !== null && (isAction(holder) || findDescendant(holder, isAction) !== null);
}
