// https://dom.spec.whatwg.org/#notify-mutation-observers
import type { GlobalScope } from "../../html/scripting/global-scope.ts";
import type { Element } from "../element.ts";
import { fireEvent } from "../events/dispatch.ts";
import type { MutationObserver } from "./mutation-observer.ts";

interface Pending {
  observers: Set<MutationObserver>;
  slots: Set<Element>;
}

/** By agent. An entry is here exactly while its microtask is queued. */
const pendingByAgent = new WeakMap<object, Pending>();

export function scheduleDelivery(observer: MutationObserver, scope: GlobalScope): void {
  pendingFor(scope).observers.add(observer);
}

// https://dom.spec.whatwg.org/#signal-a-slot-change
export function signalSlotChange(slot: Element): void {
  const scope = slot.nodeDocument.scope;
  if (scope?.agent.isRunning) pendingFor(scope).slots.add(slot);
}

function pendingFor(scope: GlobalScope): Pending {
  const queued = pendingByAgent.get(scope.agent);
  if (queued) return queued;
  const pending: Pending = { observers: new Set(), slots: new Set() };
  pendingByAgent.set(scope.agent, pending);
  scope.enqueueMicrotask(() => {
    pendingByAgent.delete(scope.agent);
    for (const observer of [...pending.observers].sort((a, b) => a.order - b.order)) observer.deliver();
    for (const slot of pending.slots) fireEvent(slot, "slotchange", { bubbles: true });
  });
  return pending;
}
