import type { Node } from "../node.ts";

/** What a live list's members depend on: its node's children, the shape of its subtree, or anything in the document. */
export type Dependence = "children" | "tree" | "content";

/** How often a node's children and its subtree have changed. Only a node that has a live list keeps count. */
export interface ChangeCounts {
  children: number;
  tree: number;
}

/** Gives `collect()`, run again only after what it depends on has changed. */
export function liveList<T>(node: Node, collect: () => readonly T[], dependence: Dependence = "content"): () => readonly T[] {
  let version = -1;
  let items: readonly T[] = [];
  return () => {
    const current = dependence === "content" ? node.nodeDocument.contentVersion : changeCountsOf(node)[dependence];
    if (current !== version) [version, items] = [current, collect()];
    return items;
  };
}

function changeCountsOf(node: Node): ChangeCounts {
  node.nodeDocument.hasLiveLists = true;
  return (node.changeCounts ??= { children: 0, tree: 0 });
}

/** Call when a child has gone into or out of `parent`. */
export function countChange(parent: Node): void {
  if (!parent.nodeDocument.hasLiveLists) return;
  if (parent.changeCounts) parent.changeCounts.children++;
  for (let at: Node | null = parent; at; at = at.parentNode) if (at.changeCounts) at.changeCounts.tree++;
}
