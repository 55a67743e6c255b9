// https://dom.spec.whatwg.org/#mutation-algorithms
import { countChange } from "./collections/live-list.ts";
import { enqueueCallback, tryUpgrade } from "./custom-elements/reactions.ts";
import type { Document } from "./document.ts";
import type { Element } from "./element.ts";
import { ensureInsertable } from "./hierarchy.ts";
import { isElement, isFragment, isShadowRoot } from "./node-types.ts";
import type { Node } from "./node.ts";
import { observeTransiently, queueTreeRecord } from "./observers/records.ts";
import type { ParentNode } from "./parent-node.ts";
import { slotsAfterChange } from "./slots.ts";
import { childrenOf, following, shadowIncludingFollowing } from "./tree.ts";

// https://dom.spec.whatwg.org/#concept-node-pre-insert
export function preInsert(node: Node, parent: Node, child: Node | null): void {
  ensureInsertable(node, parent, child);
  insert(node, parent, child === node ? node.nextSibling : child);
}

// https://dom.spec.whatwg.org/#concept-node-insert
export function insert(node: Node, parent: ParentNode, child: Node | null, suppressObservers = false): void {
  const document = parent.nodeDocument;
  if (!suppressObservers && isLooseLeaf(node, document)) return insertLeaf(node, parent, child);
  const nodes = takeNodes(node);
  if (nodes.length === 0) return;
  const { watchers } = document;
  for (let at = 0; at < nodes.length; at++) adopt(nodes[at], document);
  for (let at = 0; at < watchers.length; at++) watchers[at].inserting?.(parent, child, nodes.length);

  const previous = child ? child.previousSibling : parent.lastChild;
  const connected: Node[] = [];
  for (let at = 0; at < nodes.length; at++) {
    link(nodes[at], parent, child);
    enter(nodes[at], parent, connected);
  }
  if (!suppressObservers) queueTreeRecord(parent, nodes, [], previous, child);
  parent.childrenChangedSteps();
  for (let at = 0; at < connected.length; at++) if (connected[at].isConnected) connected[at].postConnectionSteps();
}

function isLooseLeaf(node: Node, document: Document): boolean {
  return !node.firstChild && !node.parentNode && node.nodeDocument === document && !isFragment(node) && !(node as Element).attachedShadow;
}

/** Fast path: `insert` for a node of the parent's document that has no parent, child or shadow root, as the parser's are. */
export function insertLeaf(node: Node, parent: ParentNode, child: Node | null): void {
  const { nodeDocument: document, treeRoot, isConnected } = parent;
  const { watchers } = document;
  for (let at = 0; at < watchers.length; at++) watchers[at].inserting?.(parent, child, 1);
  link(node, parent, child);
  node.treeRoot = treeRoot;
  if (isConnected) connect(node, document);
  document.contentChanged();
  if (document.hasShadowRoots) slotsAfterChange(node, parent);
  runInsertionSteps(node, isConnected);
  for (let at = 0; at < watchers.length; at++) watchers[at].inserted?.(node);
  if (document.isObserved) queueTreeRecord(parent, [node], [], node.previousSibling, child);
  parent.childrenChangedSteps();
  if (isConnected && node.isConnected) node.postConnectionSteps();
}

/** The nodes that inserting `node` inserts. A fragment gives up its children. */
function takeNodes(node: Node): Node[] {
  if (!isFragment(node)) return [node];
  const nodes = childrenOf(node);
  for (const child of nodes) remove(child, true);
  if (nodes.length) queueTreeRecord(node, [], nodes, null, null);
  return nodes;
}

function enter(node: Node, parent: ParentNode, connected: Node[]): void {
  const document = parent.nodeDocument;
  const { treeRoot, isConnected } = parent;
  for (let each: Node | null = node; each; each = following(each, node)) each.treeRoot = treeRoot;
  if (isConnected) {
    for (let each: Node | null = node; each; each = shadowIncludingFollowing(each, node)) {
      connect(each, document);
      connected.push(each);
    }
  }
  document.contentChanged();
  slotsAfterChange(node, parent);
  for (let each: Node | null = node; each; each = shadowIncludingFollowing(each, node)) runInsertionSteps(each, isConnected);
  for (let at = 0; at < document.watchers.length; at++) document.watchers[at].inserted?.(node);
}

function connect(node: Node, document: Document): void {
  node.isConnected = true;
  if (isElement(node) && node.treeRoot === document) document.names.add(node);
  document.connectedCount++;
}

function runInsertionSteps(node: Node, isConnected: boolean): void {
  node.insertionSteps();
  if (!isConnected || !isElement(node)) return;
  const { customState } = node;
  if (customState === "custom") enqueueCallback(node, "connectedCallback");
  else if (customState === "undefined") tryUpgrade(node);
}

// https://dom.spec.whatwg.org/#concept-node-remove
export function remove(node: Node, suppressObservers = false): void {
  const parent = node.parentNode;
  if (!parent) return;
  for (const watcher of node.nodeDocument.watchers) watcher.removing?.(node);
  const { previousSibling, nextSibling } = node;
  unlink(node, parent);
  leave(node, parent);
  observeTransiently(node, parent);
  if (!suppressObservers) queueTreeRecord(parent, [], [node], previousSibling, nextSibling);
  parent.childrenChangedSteps(true);
}

function leave(node: Node, parent: ParentNode): void {
  const document = node.nodeDocument;
  const wasConnected = node.isConnected;
  if (wasConnected) {
    for (let each: Node | null = node; each; each = shadowIncludingFollowing(each, node)) {
      each.isConnected = false;
      if (each.treeRoot === document && isElement(each)) document.names.delete(each);
      document.connectedCount--;
    }
  }
  for (let each: Node | null = node; each; each = following(each, node)) each.treeRoot = node;
  document.contentChanged();
  slotsAfterChange(node, parent);
  for (let each: Node | null = node; each; each = shadowIncludingFollowing(each, node)) {
    each.removingSteps(parent);
    if (wasConnected && (each as Element).customState === "custom") enqueueCallback(each as Element, "disconnectedCallback");
  }
}

function link(node: Node, parent: ParentNode, next: Node | null): void {
  const previous = next ? next.previousSibling : parent.lastChild;
  node.parentNode = parent;
  node.previousSibling = previous;
  node.nextSibling = next;
  if (previous) previous.nextSibling = node;
  else parent.firstChild = node;
  if (next) next.previousSibling = node;
  else parent.lastChild = node;
  parent.childCount++;
  parent.childNodeList?.forgetPosition();
  countChange(parent);
}

function unlink(node: Node, parent: ParentNode): void {
  const { previousSibling, nextSibling } = node;
  if (previousSibling) previousSibling.nextSibling = nextSibling;
  else parent.firstChild = nextSibling;
  if (nextSibling) nextSibling.previousSibling = previousSibling;
  else parent.lastChild = previousSibling;
  node.parentNode = node.previousSibling = node.nextSibling = null;
  parent.childCount--;
  parent.childNodeList?.forgetPosition();
  countChange(parent);
}

// https://dom.spec.whatwg.org/#concept-node-replace
export function replaceChild(child: Node, node: Node, parent: Node): void {
  ensureInsertable(node, parent, child, true);
  const next = child.nextSibling === node ? node.nextSibling : child.nextSibling;
  const previous = child.previousSibling;
  if (!isFragment(node)) adopt(node, parent.nodeDocument);
  const removed = child.parentNode ? [child] : [];
  remove(child, true);
  const added = isFragment(node) ? childrenOf(node) : [node];
  insert(node, parent, next, true);
  queueTreeRecord(parent, added, removed, previous, next);
}

// https://dom.spec.whatwg.org/#concept-node-replace-all
export function replaceAll(node: Node | null, parent: ParentNode): void {
  const removed = childrenOf(parent);
  const added = isFragment(node) ? childrenOf(node) : node ? [node] : [];
  for (const child of removed) remove(child, true);
  if (node) insert(node, parent, null, true);
  if (added.length || removed.length) queueTreeRecord(parent, added, removed, null, null);
}

// https://dom.spec.whatwg.org/#concept-node-adopt
export function adopt(node: Node, document: Document): void {
  const oldDocument = node.nodeDocument;
  if (node.parentNode) remove(node);
  if (document === oldDocument) return;
  for (const watcher of oldDocument.watchers) watcher.adoptedBy?.(document);
  for (let each: Node | null = node; each; each = shadowIncludingFollowing(each, node)) {
    each.nodeDocument = document;
    if (isShadowRoot(each)) document.hasShadowRoots = true;
    if (each.changeCounts) document.hasLiveLists = true;
    if (each.registrations?.length) document.isObserved = true;
    if (isElement(each)) {
      for (const { attr } of each.attributeList) if (attr) attr.nodeDocument = document;
      if (each.customState === "custom") enqueueCallback(each, "adoptedCallback", oldDocument, document);
    }
    each.adoptingSteps(oldDocument);
  }
}
