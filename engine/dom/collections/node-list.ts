import { PlatformObject } from "../../webidl/platform-object.ts";
import type { Node } from "../node.ts";

// https://dom.spec.whatwg.org/#interface-nodelist
export abstract class NodeList extends PlatformObject {
  abstract get length(): number;
  abstract item(index: number): Node | null;
}

/** A list that never changes. The bridge copies its items into the wrapper, so a loop over it makes no calls. */
export class StaticNodeList extends NodeList {
  readonly fixedItems: readonly Node[];

  constructor(nodes: readonly Node[]) {
    super();
    this.fixedItems = nodes;
  }

  get length(): number {
    return this.fixedItems.length;
  }

  item(index: number): Node | null {
    return this.fixedItems[index] ?? null;
  }
}

export class LiveNodeList<T extends Node = Node> extends NodeList {
  readonly nodes: () => readonly T[];

  /** Make `nodes` with `liveList`. */
  constructor(nodes: () => readonly T[]) {
    super();
    this.nodes = nodes;
  }

  get length(): number {
    return this.nodes().length;
  }

  item(index: number): T | null {
    return this.nodes()[index] ?? null;
  }
}

/** Remembers where it was last asked, so that a loop by index is linear, even one that removes from either end. */
export class ChildNodeList extends NodeList {
  private readonly parent: Node;
  private lastNode: Node | null = null;
  private lastIndex = 0;

  constructor(parent: Node) {
    super();
    this.parent = parent;
  }

  forgetPosition(): void {
    this.lastNode = null;
  }

  get length(): number {
    return this.parent.childCount;
  }

  item(index: number): Node | null {
    const last = this.length - 1;
    if (index > last) return null;
    let [node, at] = index * 2 < last ? [this.parent.firstChild!, 0] : [this.parent.lastChild!, last];
    if (this.lastNode && Math.abs(this.lastIndex - index) < Math.abs(at - index)) [node, at] = [this.lastNode, this.lastIndex];
    for (; at < index; at++) node = node.nextSibling!;
    for (; at > index; at--) node = node.previousSibling!;
    this.lastIndex = index;
    return (this.lastNode = node);
  }
}
