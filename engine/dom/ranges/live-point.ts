// The ends of live ranges. Each is filed under its node, so a change to the tree costs nothing for ranges that lie elsewhere.
import type { Node } from "../node.ts";
import { perDocument, type TreeWatcher } from "../tree-watcher.ts";
import { following, indexOf } from "../tree.ts";
import type { Point } from "./boundary.ts";

const pointsByNode = new WeakMap<Node, Set<LivePoint>>();
const NONE: readonly LivePoint[] = [];

const pointsIn = (node: Node): Iterable<LivePoint> => pointsByNode.get(node) ?? NONE;

/** It does not refer to its range, which can therefore be collected. */
export class LivePoint implements Point {
  node: Node;
  offset: number;
  onMoved: (() => void) | null = null;

  constructor({ node, offset }: Point) {
    this.node = node;
    this.offset = offset;
    this.file();
  }

  moveTo(node: Node, offset: number): void {
    if (node === this.node && offset === this.offset) return;
    if (node !== this.node) {
      this.release();
      this.node = node;
      this.file();
    }
    this.offset = offset;
    this.onMoved?.();
  }

  release(): void {
    const points = pointsByNode.get(this.node);
    if (points?.delete(this) && points.size === 0) pointsByNode.delete(this.node);
  }

  private file(): void {
    watch(this.node.nodeDocument);
    if (!pointsByNode.get(this.node)?.add(this)) pointsByNode.set(this.node, new Set([this]));
  }
}

const watch = perDocument((document) => {
  document.watchers.push(keeper);
  return keeper;
});

const keeper: TreeWatcher = {
  // https://dom.spec.whatwg.org/#concept-node-insert
  inserting(parent, child, count) {
    if (!child || !pointsByNode.has(parent)) return;
    const index = indexOf(child);
    for (const point of pointsIn(parent)) if (point.offset > index) point.moveTo(parent, point.offset + count);
  },

  // https://dom.spec.whatwg.org/#live-range-pre-remove-steps
  removing(node) {
    const parent = node.parentNode!;
    let index: number | undefined;
    for (let each: Node | null = node; each; each = following(each, node)) {
      for (const point of pointsIn(each)) point.moveTo(parent, (index ??= indexOf(node)));
    }
    for (const point of pointsIn(parent)) if (point.offset > (index ??= indexOf(node))) point.moveTo(parent, point.offset - 1);
  },

  // https://dom.spec.whatwg.org/#concept-cd-replace
  dataReplaced(node, offset, count, length) {
    for (const point of pointsIn(node)) {
      if (point.offset > offset) point.moveTo(node, point.offset > offset + count ? point.offset + length - count : offset);
    }
  },

  // https://dom.spec.whatwg.org/#concept-text-split
  textSplit(node, tail, offset) {
    const parent = node.parentNode!;
    for (const point of pointsIn(node)) if (point.offset > offset) point.moveTo(tail, point.offset - offset);
    for (const point of pointsIn(parent)) if (point.offset === indexOf(tail)) point.moveTo(parent, point.offset + 1);
  },

  // https://dom.spec.whatwg.org/#dom-node-normalize
  textMerged(node, into, offset) {
    for (const point of pointsIn(node)) point.moveTo(into, point.offset + offset);
    for (const point of pointsIn(node.parentNode!)) if (point.offset === indexOf(node)) point.moveTo(into, offset);
  },

  adoptedBy: watch,
};
