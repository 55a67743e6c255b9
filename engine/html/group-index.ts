import type { Element } from "../dom/element.ts";
import type { Node } from "../dom/node.ts";

/** Finds the elements of one tree that share a key, so that a page of many groups is not searched once for each. */
export class GroupIndex<T extends Element> {
  private readonly groupsByRoot = new WeakMap<Node, Map<string, Set<T>>>();
  private readonly places = new WeakMap<T, { root: Node; key: string }>();

  /** Call when the element's key or its tree may have changed. An empty key files it nowhere. */
  file(element: T, key: string): void {
    const root = element.treeRoot;
    const place = this.places.get(element);
    if (place?.root === root && place.key === key) return;
    if (place) this.withdraw(element, place.root, place.key);
    if (!key) return;
    this.places.set(element, { root, key });
    if (!this.groupsByRoot.has(root)) this.groupsByRoot.set(root, new Map());
    const groups = this.groupsByRoot.get(root)!;
    if (!groups.get(key)?.add(element)) groups.set(key, new Set([element]));
  }

  /** The first in the element's tree that is filed under a key and passes the test. */
  find({ treeRoot }: Element, key: string, test: (member: T) => boolean): T | undefined {
    for (const member of this.groupsByRoot.get(treeRoot)?.get(key) ?? []) if (test(member)) return member;
    return undefined;
  }

  private withdraw(element: T, root: Node, key: string): void {
    const groups = this.groupsByRoot.get(root)!;
    this.places.delete(element);
    if (groups.get(key)!.delete(element) && groups.get(key)!.size === 0) groups.delete(key);
  }
}
