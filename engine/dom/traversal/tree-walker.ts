import type { Node } from "../node.ts";
import { followingSubtree } from "../tree.ts";
import { ACCEPT, REJECT, SKIP, Traverser } from "./traverser.ts";

const FORWARDS = { child: "firstChild", sibling: "nextSibling" } as const;
const BACKWARDS = { child: "lastChild", sibling: "previousSibling" } as const;

type Way = typeof FORWARDS | typeof BACKWARDS;

// https://dom.spec.whatwg.org/#interface-treewalker
export class TreeWalker extends Traverser {
  currentNode: Node = this.root;

  parentNode(): Node | null {
    for (let node: Node | null = this.currentNode; node && node !== this.root;) {
      node = node.parentNode;
      if (node && this.verdictOn(node) === ACCEPT) return (this.currentNode = node);
    }
    return null;
  }

  firstChild(): Node | null {
    return this.traverseChildren(FORWARDS);
  }

  lastChild(): Node | null {
    return this.traverseChildren(BACKWARDS);
  }

  nextSibling(): Node | null {
    return this.traverseSiblings(FORWARDS);
  }

  previousSibling(): Node | null {
    return this.traverseSiblings(BACKWARDS);
  }

  nextNode(): Node | null {
    let node: Node | null = this.currentNode;
    for (let verdict = ACCEPT; ;) {
      node = (verdict !== REJECT && node.firstChild) || followingSubtree(node, this.root);
      if (!node) return null;
      verdict = this.verdictOn(node);
      if (verdict === ACCEPT) return (this.currentNode = node);
    }
  }

  previousNode(): Node | null {
    for (let node: Node | null = this.currentNode; node && node !== this.root;) {
      const descends: boolean = node.previousSibling !== null;
      node = node.previousSibling ?? node.parentNode;
      if (!node) break;
      let verdict = this.verdictOn(node);
      while (descends && verdict !== REJECT && node.lastChild) verdict = this.verdictOn((node = node.lastChild));
      if (verdict === ACCEPT) return (this.currentNode = node);
    }
    return null;
  }

  // https://dom.spec.whatwg.org/#concept-traverse-children
  private traverseChildren({ child, sibling }: Way): Node | null {
    let node = this.currentNode[child];
    while (node) {
      const verdict = this.verdictOn(node);
      if (verdict === ACCEPT) return (this.currentNode = node);
      if (verdict === SKIP && node[child]) {
        node = node[child];
        continue;
      }
      while (!node[sibling]) {
        node = node.parentNode;
        if (!node || node === this.root || node === this.currentNode) return null;
      }
      node = node[sibling];
    }
    return null;
  }

  // https://dom.spec.whatwg.org/#concept-traverse-siblings
  private traverseSiblings({ child, sibling }: Way): Node | null {
    let node: Node | null = this.currentNode;
    if (node === this.root) return null;
    do {
      for (let next: Node | null = node[sibling]; next;) {
        node = next;
        const verdict = this.verdictOn(node);
        if (verdict === ACCEPT) return (this.currentNode = node);
        next = (verdict !== REJECT && node[child]) || node[sibling];
      }
      node = node.parentNode;
    } while (node && node !== this.root && this.verdictOn(node) !== ACCEPT);
    return null;
  }
}
