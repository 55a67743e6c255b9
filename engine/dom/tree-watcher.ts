import type { CharacterData } from "./character-data.ts";
import type { Document } from "./document.ts";
import type { Element } from "./element.ts";
import type { Node } from "./node.ts";
import type { Text } from "./text.ts";

/** Hears of changes to any node of a document, connected or not. Add one to `document.watchers`. None may change the tree. */
export interface TreeWatcher {
  /** Before `count` nodes go into `parent`, ahead of `child`. */
  inserting?(parent: Node, child: Node | null, count: number): void;
  /** After `node` and its subtree have gone in. */
  inserted?(node: Node): void;
  /** While `node` still has its parent. */
  removing?(node: Node): void;
  attributeChanged?(element: Element, localName: string, oldValue: string | null): void;
  /** After `count` code units at `offset` of `oldData` became `length` others. */
  dataReplaced?(node: CharacterData, offset: number, count: number, length: number, oldData: string): void;
  /** After `tail` was inserted, and before `node` is cut at `offset`. */
  textSplit?(node: Text, tail: Text, offset: number): void;
  /** In `normalize`: the data of `node` now stands in `into` at `offset`, and `node` is about to be removed. */
  textMerged?(node: Text, into: Text, offset: number): void;
  /** A node of the watched document now belongs to this other one. */
  adoptedBy?(document: Document): void;
  /** Something that a selector can see changed outside the attributes: checkedness, focus, definition, a shadow root. */
  stateChanged?(element: Element): void;
}

let slotCount = 0;

/** Gives a module its own state on each document, made on first use. */
export function perDocument<T extends object>(create: (document: Document) => T): (document: Document) => T {
  const slot = slotCount++;
  return (document) => (document.moduleStates[slot] ??= create(document)) as T;
}
