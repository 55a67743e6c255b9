import { StaticNodeList } from "../dom/collections/node-list.ts";
import type { Node } from "../dom/node.ts";
import { HTMLAllCollection } from "../html/document/html-all-collection.ts";
import { GlobalScope } from "../html/scripting/global-scope.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import type { PlatformObject, Wrapper } from "../webidl/platform-object.ts";
import { bindingOf, type Binding } from "./bindings/interfaces.ts";
import type { Slot } from "./quickjs/heap.ts";
import { TAG_INT, TAG_OBJECT } from "./quickjs/layout.ts";
import type { Sandbox } from "./sandbox.ts";

export interface WrapperRecord extends Wrapper {
  readonly object: PlatformObject;
  readonly binding: Binding;
  readonly table: Wrappers;
  /** The ordinary object behind a proxy, which its traps pass to the host. Zero if there is no proxy. */
  readonly target: number;
  /** How many collections it has been through. */
  age: number;
}

/**
 * Pairs host objects with the guest objects that stand for them. A wrapper holds nothing that a page could forge or
 * read: the host knows it by its address, and keeps a reference so that the address stays its own.
 */
export class Wrappers {
  readonly byAddress = new Map<number, WrapperRecord>();
  private readonly sandbox: Sandbox;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  at(slot: Slot): WrapperRecord | undefined {
    const { words } = this.sandbox.heap;
    return words[(slot >> 2) + 1] === TAG_OBJECT ? this.byAddress.get(words[slot >> 2]) : undefined;
  }

  wrap(object: PlatformObject): Slot {
    const known = object.wrapper as WrapperRecord | null;
    if (known?.table === this) return this.sandbox.heap.push(TAG_OBJECT, known.address);
    return this.create(object, undefined);
  }

  /** For a constructor's result. An element that is being upgraded may have a wrapper already. */
  wrapConstructed(object: PlatformObject, prototype: Slot | undefined): Slot {
    if (!object.wrapper) return this.create(object, prototype);
    const slot = this.wrap(object);
    if (prototype) this.sandbox.helper("setPrototype", slot, prototype);
    return slot;
  }

  register(object: PlatformObject, slot: Slot, target = 0): WrapperRecord {
    const { heap } = this.sandbox;
    const record = { address: heap.payload(slot), object, binding: bindingOf(object), table: this, target, age: 0 };
    heap.retain(TAG_OBJECT, record.address);
    this.byAddress.set(record.address, record);
    if (target) this.byAddress.set(target, record);
    return (object.wrapper = record);
  }

  /** The caller has given the reference back. */
  forget(record: WrapperRecord): void {
    this.byAddress.delete(record.address);
    this.byAddress.delete(record.target);
    record.object.wrapper = null;
    if (record.object instanceof GlobalScope) this.sandbox.forgetRealmOf(record.object);
  }

  private create(object: PlatformObject, givenPrototype: Slot | undefined): Slot {
    const { sandbox } = this;
    const { machine, heap } = sandbox;
    const home =
      object instanceof GlobalScope ? object : ((object as Node).nodeDocument?.scope ?? (object as { ownWindow?: GlobalScope }).ownWindow);
    // No member should give out another origin's object. This is the second line of defence.
    if (object.wrapper || (home && home.agent !== (sandbox.agent as object)))
      throw new DOMException("This belongs to another origin.", "SecurityError");
    const realm = home ? sandbox.realmOf(home) : sandbox.realm;
    if (object.wrapper) return this.wrap(object);

    const binding = bindingOf(object);
    const prototype = givenPrototype ?? realm.prototypeOf(binding);
    const maker = object instanceof DOMException ? "newException" : object instanceof HTMLAllCollection && "newCallableList";
    const plain = maker ? sandbox.helper(maker, prototype) : machine.values.newObject(prototype);
    const isExotic = binding.model.exotic && !(object instanceof StaticNodeList);
    if (binding.hasUnforgeables) realm.helper("addUnforgeables", plain, heap.pushOwned(TAG_INT, binding.index));
    const slot = isExotic ? realm.helper("makeExotic", plain, heap.pushOwned(TAG_INT, binding.index)) : plain;
    this.register(object, slot, isExotic ? heap.payload(plain) : 0);
    if (object instanceof HTMLAllCollection) machine.values.disguiseAsUndefined(slot);
    if (object instanceof StaticNodeList) this.copyItems(object, slot);
    return slot;
  }

  private copyItems(list: StaticNodeList, slot: Slot): void {
    const { machine, heap } = this.sandbox;
    const { top } = heap;
    for (const [index, node] of list.fixedItems.entries()) {
      machine.values.define(slot, heap.pushOwned(TAG_INT, index), this.wrap(node));
      machine.unwind(top);
    }
  }
}
