import { preInsert, remove, replaceChild } from "./mutation.ts";
import { Node } from "./node.ts";
import { nodesIntoNode } from "./parent-node.ts";

type Item = Node | string;

// https://dom.spec.whatwg.org/#interface-childnode
export abstract class ChildNodePartial extends Node {
  before(...items: Item[]): void {
    const parent = this.parentNode;
    if (!parent) return;
    const previous = siblingNotAmong(this, "previousSibling", items);
    const node = nodesIntoNode(items, this.nodeDocument);
    preInsert(node, parent, previous ? previous.nextSibling : parent.firstChild);
  }

  after(...items: Item[]): void {
    const parent = this.parentNode;
    if (!parent) return;
    const next = siblingNotAmong(this, "nextSibling", items);
    preInsert(nodesIntoNode(items, this.nodeDocument), parent, next);
  }

  replaceWith(...items: Item[]): void {
    const parent = this.parentNode;
    if (!parent) return;
    const next = siblingNotAmong(this, "nextSibling", items);
    const node = nodesIntoNode(items, this.nodeDocument);
    if (this.parentNode === parent) replaceChild(this, node, parent);
    else preInsert(node, parent, next);
  }

  remove(): void {
    remove(this);
  }
}

function siblingNotAmong(node: Node, direction: "previousSibling" | "nextSibling", items: Item[]): Node | null {
  let sibling = node[direction];
  while (sibling && items.includes(sibling)) sibling = sibling[direction];
  return sibling;
}
