import { addToGroup } from "../../../base/groups.ts";
import { LiveNodeList } from "../../dom/collections/node-list.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { following } from "../../dom/tree.ts";
import type { HTMLElement } from "../elements/html-element.ts";

type LabelIndex = Map<Element | null, HTMLElement[]>;

/** One walk of a tree serves all of its controls, until something changes. */
const indexesOf = perDocument(() => ({ version: 0, byRoot: new WeakMap<Node, LabelIndex>() }));
const lists = new WeakMap<Element, LiveNodeList>();

// https://html.spec.whatwg.org/multipage/forms.html#dom-lfe-labels
export function labelsOf(control: Element): readonly HTMLElement[] {
  const { nodeDocument, treeRoot } = control;
  const indexes = indexesOf(nodeDocument);
  if (indexes.version !== nodeDocument.contentVersion) indexes.byRoot = new WeakMap();
  indexes.version = nodeDocument.contentVersion;
  if (!indexes.byRoot.has(treeRoot)) indexes.byRoot.set(treeRoot, indexLabels(treeRoot));
  return indexes.byRoot.get(treeRoot)!.get(control) ?? [];
}

function indexLabels(root: Node): LabelIndex {
  const index: LabelIndex = new Map();
  for (let node: Node | null = root; node; node = following(node, root)) {
    if (isHtml(node, "label")) addToGroup(index, node.control, node);
  }
  return index;
}

export function labelListOf(control: Element): LiveNodeList {
  if (!lists.has(control)) lists.set(control, new LiveNodeList(() => labelsOf(control)));
  return lists.get(control)!;
}
