import { remove } from "./mutation.ts";
import { TEXT_NODE } from "./node-types.ts";
import { Node } from "./node.ts";
import type { Text } from "./text.ts";
import { following } from "./tree.ts";

const isExclusiveText = (node: Node | null): node is Text => node?.nodeType === TEXT_NODE;

export abstract class NormalizePartial extends Node {
  // https://dom.spec.whatwg.org/#dom-node-normalize
  normalize(): void {
    for (let node = this.firstChild; node;) {
      if (isExclusiveText(node) && node.data) absorbFollowingText(node);
      const next = following(node, this);
      if (isExclusiveText(node) && !node.data) remove(node);
      node = next;
    }
  }
}

function absorbFollowingText(text: Text): void {
  for (let next = text.nextSibling; isExclusiveText(next); next = text.nextSibling) {
    const offset = text.length;
    if (next.data) text.appendData(next.data);
    for (const watcher of text.nodeDocument.watchers) watcher.textMerged?.(next, text, offset);
    remove(next);
  }
}
