// https://dom.spec.whatwg.org/#queueing-a-mutation-record
import { charge } from "../../budget.ts";
import type { Node } from "../node.ts";
import type { MutationObserver } from "./mutation-observer.ts";
import { MutationRecord } from "./mutation-record.ts";

export interface ObserverOptions {
  childList?: boolean;
  attributes?: boolean;
  characterData?: boolean;
  subtree?: boolean;
  attributeOldValue?: boolean;
  characterDataOldValue?: boolean;
  attributeFilter?: string[];
}

export interface Registration {
  observer: MutationObserver;
  options: ObserverOptions;
  /** Set on a transient registration, which follows a removed subtree until the next delivery. */
  source?: Registration;
}

const RECORD_BYTES = 200;

export function queueTreeRecord(target: Node, added: Node[], removed: Node[], previous: Node | null, next: Node | null): void {
  if (!target.nodeDocument.isObserved) return;
  for (const observer of interested(target, (options) => (options.childList ? false : null)).keys()) {
    const record = new MutationRecord("childList", target, added, removed);
    record.previousSibling = previous;
    record.nextSibling = next;
    observer.enqueue(record);
  }
}

export function queueAttributeRecord(target: Node, name: string, namespace: string | null, oldValue: string | null): void {
  if (!target.nodeDocument.isObserved) return;
  function wants({ attributes, attributeFilter, attributeOldValue = false }: ObserverOptions): boolean | null {
    return attributes && (!attributeFilter || (namespace === null && attributeFilter.includes(name))) ? attributeOldValue : null;
  }
  for (const [observer, wantsOld] of interested(target, wants)) {
    const record = new MutationRecord("attributes", target);
    record.attributeName = name;
    record.attributeNamespace = namespace;
    if (wantsOld) record.oldValue = oldValue;
    observer.enqueue(record);
  }
}

export function queueDataRecord(target: Node, oldValue: string): void {
  if (!target.nodeDocument.isObserved) return;
  const wants = ({ characterData, characterDataOldValue = false }: ObserverOptions): boolean | null =>
    characterData ? characterDataOldValue : null;
  for (const [observer, wantsOld] of interested(target, wants)) {
    const record = new MutationRecord("characterData", target);
    if (wantsOld) record.oldValue = oldValue;
    observer.enqueue(record);
  }
}

const NOBODY: ReadonlyMap<MutationObserver, boolean> = new Map();

/** `wants` gives null for no interest, and otherwise whether the old value is wanted. */
function interested(target: Node, wants: (options: ObserverOptions) => boolean | null): ReadonlyMap<MutationObserver, boolean> {
  let observers: Map<MutationObserver, boolean> | undefined;
  for (let node: Node | null = target; node; node = node.parentNode) {
    if (!node.registrations) continue;
    for (const { observer, options } of node.registrations) {
      const wantsOld = node === target || options.subtree ? wants(options) : null;
      if (wantsOld === null) continue;
      charge(RECORD_BYTES);
      (observers ??= new Map()).set(observer, wantsOld || (observers.get(observer) ?? false));
    }
  }
  return observers ?? NOBODY;
}

export function observeTransiently(removed: Node, oldParent: Node): void {
  if (!removed.nodeDocument.isObserved) return;
  for (let node: Node | null = oldParent; node; node = node.parentNode) {
    for (const source of node.registrations ?? []) if (source.options.subtree) source.observer.followRemoved(removed, source);
  }
}
