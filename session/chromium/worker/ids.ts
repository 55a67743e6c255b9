// Finds an element of a copy by its id. A copy is the flat tree: it tells which elements are in a shadow tree, but not in which.
import { groupBy } from "../../../base/groups.ts";
import type { CopiedNode } from "./copied-node.ts";

interface Found {
  node: CopiedNode;
  steps: number;
}

export class Ids {
  readonly #all: Map<string, CopiedNode[]>;
  /** By id: for each element, the highest one in a shadow tree below it. */
  readonly #below = new Map<string, Map<CopiedNode, Found>>();

  constructor(elements: readonly CopiedNode[]) {
    this.#all = groupBy(elements, (each) => each.attr("id") ?? "");
  }

  /** Each of a component's shadow trees has the same ids, and the nearest is its own. */
  find(id: string, from: CopiedNode): CopiedNode | null {
    const all = (id && this.#all.get(id)) || [];
    if (!from.isInShadowTree) return all.find((each) => !each.isInShadowTree) ?? null;
    if (!this.#below.has(id)) this.#below.set(id, highestBelow(all.filter((each) => each.isInShadowTree)));
    const below = this.#below.get(id)!;
    for (let scope: CopiedNode | null = from; scope; scope = scope.parent) if (below.has(scope)) return below.get(scope)!.node;
    return null;
  }
}

function highestBelow(nodes: CopiedNode[]): Map<CopiedNode, Found> {
  const below = new Map<CopiedNode, Found>();
  for (const node of nodes) {
    let steps = 0;
    for (let scope: CopiedNode | null = node; scope && steps < (below.get(scope)?.steps ?? Infinity); scope = scope.parent)
      below.set(scope, { node, steps: steps++ });
  }
  return below;
}
