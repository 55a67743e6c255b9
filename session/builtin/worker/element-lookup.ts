// From a node's id back to its element. An index of every id would cost each reading more than the few searches of an action.
import type { Document } from "../../../engine/dom/document.ts";
import type { Element } from "../../../engine/dom/element.ts";
import { isElement } from "../../../engine/dom/node-types.ts";
import type { Node } from "../../../engine/dom/node.ts";
import { perDocument } from "../../../engine/dom/tree-watcher.ts";
import { shadowIncludingFollowing } from "../../../engine/dom/tree.ts";
import { fileChooserOf } from "../../../engine/html/forms/input/file-chooser.ts";
import type { NodeId } from "../../../reader/page/page-node.ts";
import { idOf } from "./builtin-node.ts";

const foundIn = perDocument(() => new Map<NodeId, WeakRef<Element>>());

/** Null unless it is in one of the frames' documents now, or has its file chooser open. */
export function elementWithId(frames: readonly { document: Document }[], id: NodeId): Element | null {
  for (const { document } of frames) {
    const chooser = fileChooserOf(document);
    if (chooser && idOf(chooser) === id) return chooser;
    const known = foundIn(document).get(id)?.deref();
    if (known?.isConnected && known.nodeDocument === document) return known;
  }
  for (const { document } of frames) {
    for (let node: Node | null = document; node; node = shadowIncludingFollowing(node, document)) {
      if (!isElement(node) || idOf(node) !== id) continue;
      foundIn(document).set(id, new WeakRef(node));
      return node;
    }
  }
  return null;
}
