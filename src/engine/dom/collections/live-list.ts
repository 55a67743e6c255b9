import type { Node } from "../node.ts";

/** What a live list's members depend on: the tree's shape alone, or attributes and states too. */
export type Dependence = "tree" | "content";

/** Gives `collect()`, run again only after the node's document has changed. */
export function liveList<T>(node: Node, collect: () => readonly T[], dependence: Dependence = "content"): () => readonly T[] {
  let version = 0;
  let items: readonly T[] = [];
  return () => {
    const document = node.nodeDocument;
    const current = dependence === "tree" ? document.treeVersion : document.contentVersion;
    if (current !== version) [version, items] = [current, collect()];
    return items;
  };
}
