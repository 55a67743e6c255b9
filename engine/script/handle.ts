import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { GuestValue, ScriptsStopped } from "../webidl/guest-value.ts";
import { converterFor } from "./bindings/from-guest.ts";
import type { IdlType } from "./bindings/model.ts";
import { toText } from "./bindings/primitives.ts";
import type { Slot } from "./quickjs/heap.ts";
import type { Realm } from "./realm.ts";
import type { Sandbox } from "./sandbox.ts";

/** One reference into the guest's heap. It outlives its handle, so that it can be given back when the handle is collected. */
export interface Reference {
  readonly tag: number;
  readonly payload: number;
  isHeld: boolean;
}

const CONVERSIONS: Record<Parameters<GuestValue["convert"]>[0], IdlType> = {
  "sequence<DOMString>": { sequence: "DOMString" },
  "sequence<any>": { sequence: "any" },
  double: "unrestricted double",
  BufferSource: "BufferSource",
};

export class Handle extends GuestValue {
  readonly reference: Reference;
  readonly callable: boolean;
  readonly constructible: boolean;
  private readonly realm: Realm;

  constructor(realm: Realm, slot: Slot) {
    super();
    const { heap, machine, handles } = realm.sandbox;
    this.realm = realm;
    this.reference = { tag: heap.tag(slot), payload: heap.payload(slot), isHeld: true };
    this.callable = machine.values.isCallable(slot);
    this.constructible = machine.values.isConstructor(slot);
    heap.retain(this.reference.tag, this.reference.payload);
    handles.register(this, this.reference);
  }

  get scope(): GlobalScope {
    return this.realm.scope;
  }

  /** A value of another sandbox's is never given to this one. */
  push(sandbox: Sandbox): Slot {
    return this.isHeldIn(sandbox) ? sandbox.heap.push(this.reference.tag, this.reference.payload) : sandbox.toGuest(null);
  }

  isHeldIn(sandbox: Sandbox): boolean {
    return this.reference.isHeld && sandbox === this.realm.sandbox;
  }

  is(other: unknown): boolean {
    return other instanceof Handle && other.reference.payload === this.reference.payload && other.reference.isHeld && this.reference.isHeld;
  }

  get(name: string): unknown {
    return this.use((sandbox, self) => sandbox.toHost(sandbox.machine.get(self, name)));
  }

  set(name: string, value: unknown): void {
    this.use((sandbox, self) => sandbox.helper("assign", self, sandbox.toGuest(name), sandbox.toGuest(value)));
  }

  call(thisArgument: unknown, ...args: unknown[]): unknown {
    return this.use((sandbox, self) => {
      const slots = args.map((value) => sandbox.toGuest(value));
      return sandbox.toHost(sandbox.machine.call(self, sandbox.toGuest(thisArgument), slots));
    });
  }

  construct(...args: unknown[]): unknown {
    return this.use((sandbox, self) => sandbox.toHost(sandbox.helper("construct", self, sandbox.toGuest(args))));
  }

  toString(): string {
    return this.use(toText);
  }

  convert(type: keyof typeof CONVERSIONS): unknown {
    return this.use(converterFor(CONVERSIONS[type]));
  }

  private use<T>(work: (sandbox: Sandbox, self: Slot) => T): T {
    const { sandbox } = this.realm;
    if (!this.reference.isHeld) throw new ScriptsStopped();
    return sandbox.enter(this.realm, () => work(sandbox, this.push(sandbox)));
  }
}
