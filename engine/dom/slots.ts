// https://dom.spec.whatwg.org/#shadow-tree-slots
// Assignment is worked out when asked for, so that filling a host stays linear. A slot hears of a change at once.
import type { HTMLSlotElement } from "../html/elements/html-slot-element.ts";
import type { Element } from "./element.ts";
import { isElement, isHtml, isShadowRoot, isText } from "./node-types.ts";
import type { Node } from "./node.ts";
import { signalSlotChange } from "./observers/delivery.ts";
import type { ParentNode } from "./parent-node.ts";
import type { ShadowRoot } from "./shadow-root.ts";
import { childrenOf, filterDescendants, findDescendant, shadowIncludingParent } from "./tree.ts";

const isSlot = (node: Node | null): node is HTMLSlotElement => isHtml(node, "slot");
const isSlottable = (node: Node): boolean => isElement(node) || isText(node);
const nameOf = (slottable: Node): string => (isElement(slottable) && slottable.attr("slot")) || "";

// https://dom.spec.whatwg.org/#find-a-slot
export function findSlot(node: Node): HTMLSlotElement | null {
  const shadow = (node.parentNode as Element | null)?.attachedShadow;
  return shadow && isSlottable(node) ? slotIn(shadow, node, nameOf(node)) : null;
}

function slotIn(shadow: ShadowRoot, node: Node, name: string): HTMLSlotElement | null {
  const manual = shadow.slotAssignment === "manual";
  return shadow.slotElements.find((slot) => (manual ? slot.manuallyAssigned.has(node) : (slot.attr("name") ?? "") === name)) ?? null;
}

// https://dom.spec.whatwg.org/#find-slotables
export function assignedNodes(slot: HTMLSlotElement): Node[] {
  const root = slot.treeRoot;
  if (!isShadowRoot(root)) return [];
  if (root.slotAssignment === "manual") return [...slot.manuallyAssigned].filter((node) => node.parentNode === root.host);
  return childrenOf(root.host).filter((child) => findSlot(child) === slot);
}

const lastAnswers = new WeakMap<HTMLSlotElement, { version: number; isFilled: boolean }>();

/** Each of a slot's fallback children asks this, and the answer takes a pass over the host's children. */
function isFilled(slot: HTMLSlotElement): boolean {
  const version = slot.nodeDocument.contentVersion;
  let answer = lastAnswers.get(slot);
  if (answer?.version !== version) lastAnswers.set(slot, (answer = { version, isFilled: assignedNodes(slot).length > 0 }));
  return answer.isFilled;
}

// https://dom.spec.whatwg.org/#find-flattened-slotables
export function flattenedAssignedNodes(slot: HTMLSlotElement): Node[] {
  if (!isShadowRoot(slot.treeRoot)) return [];
  const nodes = flatChildren(slot).filter(isSlottable);
  return nodes.flatMap((node) => (isSlot(node) && isShadowRoot(node.treeRoot) ? flattenedAssignedNodes(node) : [node]));
}

/** A node's children as drawn: a host's are those of its shadow root, and a slot's are what is assigned to it. */
export function flatChildren(node: Node): Node[] {
  const assigned = isSlot(node) ? assignedNodes(node) : null;
  return assigned?.length ? assigned : childrenOf((node as Element).attachedShadow ?? node);
}

/** A node's parent as drawn. Null at the top, and for a node that no slot shows. */
export function flatParent(node: Node): Element | null {
  const parent = node.parentNode;
  if (!isElement(parent)) return isShadowRoot(parent) ? (shadowIncludingParent(parent) as Element) : null;
  if (parent.attachedShadow) return findSlot(node);
  return isSlot(parent) && isFilled(parent) ? null : parent;
}

/** Call after `node` went into or out of `parent`. */
export function slotsAfterChange(node: Node, parent: ParentNode): void {
  if (!parent.nodeDocument.hasShadowRoots) return;
  const shadow = (parent as Element).attachedShadow;
  const slot = shadow && isSlottable(node) && slotIn(shadow, node, nameOf(node));
  if (slot) signalSlotChange(slot);

  const root = parent.treeRoot;
  if (!isShadowRoot(root)) return;
  if (isSlot(parent) && assignedNodes(parent).length === 0) signalSlotChange(parent);
  if (isSlot(node) || findDescendant(node, isSlot)) updateSlots(root);
}

export function slotAttributeChanged(element: Element, oldName: string): void {
  const shadow = element.parentElement?.attachedShadow;
  if (!shadow || shadow.slotAssignment === "manual" || oldName === nameOf(element)) return;
  for (const name of [oldName, nameOf(element)]) {
    const slot = slotIn(shadow, element, name);
    if (slot) signalSlotChange(slot);
  }
}

/** Call when a tree's slots or their names have changed. Signals each slot that gained or lost its nodes. */
export function updateSlots(root: ShadowRoot): void {
  const before = new Set(root.slotElements);
  root.slotElements = filterDescendants(root, isSlot);
  const slottables = childrenOf(root.host).filter(isSlottable);
  const names = new Set(slottables.map(nameOf));
  const served = new Set<string>();
  for (const slot of new Set([...root.slotElements, ...before])) {
    const isPresent = slot.treeRoot === root;
    if (root.slotAssignment === "manual") {
      if (isPresent !== before.has(slot) && slottables.some((node) => slot.manuallyAssigned.has(node))) signalSlotChange(slot);
      continue;
    }
    const own = slot.attr("name") ?? "";
    const [oldName, name] = [slot.servedName, isPresent && !served.has(own) ? own : null];
    if (name !== null) served.add(name);
    slot.servedName = name;
    if (name !== oldName && [name, oldName].some((each) => each !== null && names.has(each))) signalSlotChange(slot);
  }
}

/** An element and its ancestors as drawn, innermost first. */
export function flatAncestry(element: Element | null): Element[] {
  const ancestry: Element[] = [];
  for (let at = element; at; at = flatParent(at)) ancestry.push(at);
  return ancestry;
}
