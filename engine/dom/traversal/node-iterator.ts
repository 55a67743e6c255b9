import type { GuestValue } from "../../webidl/guest-value.ts";
import type { Node } from "../node.ts";
import { perDocument, type TreeWatcher } from "../tree-watcher.ts";
import { following, followingSubtree, isInclusiveAncestor, preceding } from "../tree.ts";
import { ACCEPT, Traverser } from "./traverser.ts";

interface Place {
  node: Node;
  isBefore: boolean;
}

/** By root, so that a removal looks only at the iterators over its ancestors. Sanitisers make one for each fragment that they clean. */
const iteratorsByRoot = new WeakMap<Node, Set<WeakRef<NodeIterator>>>();

const watch = perDocument((document) => {
  document.watchers.push(keeper);
  return keeper;
});

const keeper: TreeWatcher = {
  removing(node) {
    for (let root: Node | null = node.parentNode; root; root = root.parentNode) {
      const iterators = iteratorsByRoot.get(root);
      if (!iterators) continue;
      for (const reference of iterators) {
        const iterator = reference.deref();
        if (iterator) iterator.stepOutOf(node);
        else iterators.delete(reference);
      }
    }
  },
  adoptedBy: watch,
};

// https://dom.spec.whatwg.org/#interface-nodeiterator
export class NodeIterator extends Traverser {
  private place: Place;
  /** Where a traversal stands while its filter runs. */
  private candidate: Place | null = null;

  constructor(root: Node, whatToShow: number, filter: GuestValue | null) {
    super(root, whatToShow, filter);
    this.place = { node: root, isBefore: true };
    watch(root.nodeDocument);
    iteratorsByRoot.set(root, (iteratorsByRoot.get(root) ?? new Set()).add(new WeakRef(this)));
  }

  get referenceNode(): Node {
    return this.place.node;
  }

  get pointerBeforeReferenceNode(): boolean {
    return this.place.isBefore;
  }

  nextNode(): Node | null {
    return this.traverse(true);
  }

  previousNode(): Node | null {
    return this.traverse(false);
  }

  /** The standard has it do nothing. */
  detach(): void {}

  // https://dom.spec.whatwg.org/#nodeiterator-pre-removing-steps
  stepOutOf(removed: Node): void {
    for (const place of [this.place, this.candidate]) {
      if (!place || !isInclusiveAncestor(removed, place.node)) continue;
      const next = place.isBefore ? followingSubtree(removed, this.root) : null;
      place.isBefore = next !== null;
      place.node = next ?? preceding(removed, this.root)!;
    }
  }

  // https://dom.spec.whatwg.org/#concept-nodeiterator-traverse
  private traverse(forwards: boolean): Node | null {
    const candidate = (this.candidate = { ...this.place });
    for (;;) {
      const node = candidate.isBefore === forwards ? candidate.node : (forwards ? following : preceding)(candidate.node, this.root);
      if (!node) return null;
      candidate.node = node;
      candidate.isBefore = !forwards;
      if (this.verdictOn(node) !== ACCEPT) continue;
      [this.place, this.candidate] = [candidate, null];
      return node;
    }
  }
}
