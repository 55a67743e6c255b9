import type { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import type { Node } from "../node.ts";
import { scheduleDelivery } from "./delivery.ts";
import type { MutationRecord } from "./mutation-record.ts";
import type { ObserverOptions, Registration } from "./records.ts";

let observerCount = 0;

// https://dom.spec.whatwg.org/#interface-mutationobserver
export class MutationObserver extends PlatformObject {
  /** Observers are called in the order in which they were made. */
  readonly order = observerCount++;
  private readonly callback: GuestValue;
  private records: MutationRecord[] = [];
  private observed: WeakRef<Node>[] = [];
  private followed: Node[] = [];

  constructor(callback: GuestValue) {
    super();
    this.callback = callback;
  }

  observe(target: Node, given: ObserverOptions): void {
    const options = completeOptions(given);
    target.nodeDocument.isObserved = true;
    const existing = target.registrations?.find(({ observer, source }) => observer === this && !source);
    if (existing) {
      for (const node of this.followed) unregister(node, ({ source }) => source === existing);
      existing.options = options;
      return;
    }
    (target.registrations ??= []).push({ observer: this, options });
    this.observed.push(new WeakRef(target));
  }

  disconnect(): void {
    for (const node of [...this.observed.map((reference) => reference.deref()), ...this.followed]) {
      if (node) unregister(node, ({ observer }) => observer === this);
    }
    this.observed = [];
    this.followed = [];
    this.records = [];
  }

  takeRecords(): MutationRecord[] {
    return this.records.splice(0);
  }

  enqueue(record: MutationRecord): void {
    this.records.push(record);
    scheduleDelivery(this, this.callback.scope);
  }

  followRemoved(node: Node, source: Registration): void {
    (node.registrations ??= []).push({ observer: this, options: source.options, source });
    this.followed.push(node);
    scheduleDelivery(this, this.callback.scope);
  }

  deliver(): void {
    const records = this.takeRecords();
    for (const node of this.followed.splice(0)) unregister(node, ({ observer, source }) => observer === this && source !== undefined);
    if (records.length) this.callback.invoke(this, records, this);
  }
}

function unregister(node: Node, test: (registration: Registration) => boolean): void {
  node.registrations = node.registrations?.filter((registration) => !test(registration));
}

function completeOptions(given: ObserverOptions): ObserverOptions {
  const attributes = given.attributes ?? (given.attributeOldValue !== undefined || given.attributeFilter !== undefined);
  const characterData = given.characterData ?? given.characterDataOldValue !== undefined;
  if (!given.childList && !attributes && !characterData)
    throw new TypeError("One of childList, attributes and characterData must be true.");
  if (!attributes && (given.attributeOldValue || given.attributeFilter)) throw new TypeError("These options need attributes to be true.");
  if (!characterData && given.characterDataOldValue) throw new TypeError("characterDataOldValue needs characterData to be true.");
  return { ...given, attributes, characterData };
}
