// Notes what an edit changes, and takes that back. Changes are plain data, so that the collector sees the nodes that they hold.
import type { CharacterData } from "../../dom/character-data.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { remove } from "../../dom/mutation.ts";
import type { Node } from "../../dom/node.ts";
import type { TreeWatcher } from "../../dom/tree-watcher.ts";
import { isShadowIncludingInclusiveAncestor } from "../../dom/tree.ts";
import { TextControl } from "../forms/text-control.ts";

export type Change =
  | { kind: "insertion"; node: Node; parent: Node }
  | { kind: "removal"; node: Node; parent: Node; next: Node | null }
  | { kind: "attribute"; node: Element; name: string; from: string | null }
  | { kind: "data"; node: CharacterData; offset: number; from: string; to: string }
  | { kind: "value"; node: TextControl; from: string; to: string };

/** `field` is a text control or an editing host. */
export function changesBy(field: Element, edit: () => void): Change[] {
  if (!(field instanceof TextControl)) return treeChangesBy(field.nodeDocument, edit);
  const from = field.shownText;
  edit();
  return field.shownText === from ? [] : [{ kind: "value", node: field, from, to: field.shownText }];
}

function treeChangesBy({ watchers }: Document, edit: () => void): Change[] {
  const changes: Change[] = [];
  const watcher: TreeWatcher = {
    inserted: (node) => changes.push({ kind: "insertion", node, parent: node.parentNode! }),
    removing: (node) => changes.push({ kind: "removal", node, parent: node.parentNode!, next: node.nextSibling }),
    attributeChanged: (node, name, from) => changes.push({ kind: "attribute", node, name, from }),
    dataReplaced: (node, offset, count, length, old) =>
      changes.push({ kind: "data", node, offset, from: old.slice(offset, offset + count), to: node.substringData(offset, length) }),
  };
  watchers.push(watcher);
  try {
    edit();
  } finally {
    watchers.splice(watchers.indexOf(watcher), 1);
  }
  return changes;
}

/** Does nothing where a script has since changed the same thing. */
export function takeBack(change: Change): void {
  switch (change.kind) {
    case "insertion":
      if (change.node.parentNode === change.parent) remove(change.node);
      return;
    case "removal": {
      const { node, parent, next } = change;
      const hasPlace = (!next || next.parentNode === parent) && !isShadowIncludingInclusiveAncestor(node, parent);
      if (!node.parentNode && hasPlace) parent.insertBefore(node, next);
      return;
    }
    case "attribute":
      return change.node.setAttr(change.name, change.from);
    case "data": {
      const { node, offset, from, to } = change;
      if (offset <= node.length && node.data.startsWith(to, offset)) node.replaceData(offset, to.length, from);
      return;
    }
    case "value":
      if (change.node.shownText === change.to) change.node.typeOver(0, change.to.length, change.from);
  }
}
