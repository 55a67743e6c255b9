import type { Element } from "../../dom/element.ts";
import { isElement, isShadowRoot } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { signalSlotChange } from "../../dom/observers/delivery.ts";
import { assignedNodes, flattenedAssignedNodes, updateSlots } from "../../dom/slots.ts";
import { precedes } from "../../dom/tree.ts";
import { HTMLElement } from "./html-element.ts";

const manualSlots = new WeakMap<Node, HTMLSlotElement>();

// https://html.spec.whatwg.org/multipage/scripting.html#htmlslotelement
export class HTMLSlotElement extends HTMLElement {
  static override readonly tags = ["slot"];

  manuallyAssigned = new Set<Node>();
  /** The name whose nodes this slot gets, or null if an earlier slot has the same one. */
  servedName: string | null = null;

  assignedNodes(options?: { flatten?: boolean }): Node[] {
    return options?.flatten ? flattenedAssignedNodes(this) : assignedNodes(this);
  }

  assignedElements(options?: { flatten?: boolean }): Element[] {
    return this.assignedNodes(options).filter(isElement);
  }

  assign(...nodes: Node[]): void {
    const slots = new Set([...nodes.map((node) => manualSlots.get(node) ?? this), this]);
    const before = new Map([...slots].map((slot) => [slot, assignedNodes(slot)]));
    for (const node of nodes) {
      manualSlots.get(node)?.manuallyAssigned.delete(node);
      manualSlots.set(node, this);
    }
    this.manuallyAssigned = new Set(nodes);
    for (const [slot, old] of [...before].sort(([a], [b]) => (a.treeRoot === b.treeRoot && precedes(a, b) ? -1 : 1))) {
      const now = assignedNodes(slot);
      if (now.length !== old.length || now.some((node, index) => node !== old[index])) signalSlotChange(slot);
    }
    this.stateChanged();
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "name" && isShadowRoot(this.treeRoot)) updateSlots(this.treeRoot);
  }
}
