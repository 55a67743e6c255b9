import type { PageNode } from "./page-node.ts";

/** Gives what `derive` makes of an element, worked out once until its document changes. Each of a thousand children may ask about their parent. */
export function perNode<T>(derive: (node: PageNode) => T): (node: PageNode) => T {
  const known = new WeakMap<PageNode, { version: number; value: T }>();
  return (node) => {
    const { version } = node.document;
    if (known.get(node)?.version !== version) known.set(node, { version, value: derive(node) });
    return known.get(node)!.value;
  };
}
