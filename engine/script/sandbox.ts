import { LecternError } from "../../base/errors.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { calling } from "../webidl/current.ts";
import { GuestError, ScriptsStopped } from "../webidl/guest-value.ts";
import { bindingOf } from "./bindings/interfaces.ts";
import { compileMember, type Native } from "./bindings/members.ts";
import { toText } from "./bindings/primitives.ts";
import { toGuest } from "./bindings/to-guest.ts";
import { CachingCompiler } from "./bytecode-cache.ts";
import { Collector } from "./collector.ts";
import { parseDate } from "./dates.ts";
import { Handle, type Reference } from "./handle.ts";
import { NATIVE_LOOKUP_ID, nativeWithId } from "./natives.ts";
import { OutOfMemory, type Heap, type Slot } from "./quickjs/heap.ts";
import { TAG_BOOL, TAG_FLOAT, TAG_INT, TAG_NULL, TAG_OBJECT, TAG_ROPE, TAG_STRING, TAG_UNDEFINED } from "./quickjs/layout.ts";
import { Machine, type MachineHost, type StopReason } from "./quickjs/machine.ts";
import { Realm } from "./realm.ts";
import { Wrappers } from "./wrappers.ts";

/** What a sandbox needs of the page that it runs for. */
export interface Supervisor extends Pick<MachineHost, "mayGrow" | "now" | "utcOffsetAt" | "stopped"> {
  isOverdue(enteredAt: number): boolean;
  realmCreated(realm: Realm): void;
  /** Host code is about to return to a script, or to run one. */
  beforeGuestRuns(): void;
  /** No script is on the stack any more. */
  stackEmptied(): void;
  trackRejection(realm: Realm, promise: Slot, reason: Slot, isHandled: boolean): void;
  moduleSource(realm: Realm, key: string): string;
  resolveModule(realm: Realm, base: string, specifier: string): string;
}

/** They hold no state, so every sandbox of a thread shares them. */
const compiledNatives = new Map<number, Native>();

function nativeFor(id: number): Native {
  let native = compiledNatives.get(id);
  if (!native) compiledNatives.set(id, (native = id >= NATIVE_LOOKUP_ID ? nativeWithId(id) : compileMember(id)));
  return native;
}

/** The bridge between the host's objects and one QuickJS runtime, which holds all the realms of one origin. */
export class Sandbox implements MachineHost {
  readonly agent: Supervisor;
  readonly machine: Machine;
  readonly heap: Heap;
  readonly wrappers: Wrappers = new Wrappers(this);
  readonly compiler: CachingCompiler = new CachingCompiler(this);
  readonly collector: Collector = new Collector(this);
  readonly frozenArrays = new WeakMap<object, Handle>();
  readonly handles = new FinalizationRegistry<Reference>((reference) => this.giveBack(reference));
  /** The realm of the native function that is running, or of the script that the host is calling. */
  realm!: Realm;
  /** The realm that the image holds. */
  firstRealm!: Realm;
  /** How many calls into the guest are open. */
  depth = 0;
  private enteredAt = 0;
  /** What the host let go of while the machine slept. */
  private readonly owed: Reference[] = [];
  private readonly realmsByScope = new WeakMap<GlobalScope, Realm>();
  private readonly realmsByContext = new Map<number, Realm>();
  /** By negative id: the functions of later realms, and host closures. An id from zero up is a function of the first realm. */
  private readonly closures = new Map<number, { realm: Realm; native: Native | number }>();
  private lastClosureId = 0;
  /** The context of the script whose native call is running, or 0 while the host is calling the guest. */
  private callerContext = 0;
  /** An error is made in the realm of the function that threw it. */
  private throwingRealm: Realm | undefined;

  constructor(agent: Supervisor) {
    this.agent = agent;
    this.machine = new Machine(this);
    this.heap = this.machine.heap;
  }

  addRealm(context: number): Realm {
    const realm = new Realm(this, context);
    this.realmsByContext.set(context, realm);
    this.firstRealm ??= this.realm = realm;
    return realm;
  }

  realmOf(scope: GlobalScope): Realm {
    const known = this.realmsByScope.get(scope);
    if (known) return known;
    if (this.machine.isStopped) throw new ScriptsStopped();
    const image = this.firstRealm ? null : this.machine.restore();
    const realm = this.addRealm(image?.context ?? this.machine.newContext());
    realm.scope = scope;
    this.realmsByScope.set(scope, realm);
    this.enter(realm, () => {
      realm.global = this.wrappers.register(scope, this.machine.values.globalObject());
      if (image) realm.helpers = image.helpers;
      else realm.runPrelude(bindingOf(scope), false);
      if (image) this.machine.values.learnProxyClass(realm.helper("sampleProxy"));
      this.agent.realmCreated(realm);
    });
    return realm;
  }

  /**
   * No script will run in the scope again. Its realm then hangs on the scope alone, and goes with it in a collection.
   * The helpers are functions of the realm, so the context lasts as long as they do.
   */
  retire(scope: GlobalScope): void {
    const realm = this.realmsByScope.get(scope);
    if (!realm?.helpers || realm === this.firstRealm || this.machine.isStopped) return;
    const { top } = this.heap;
    scope.retiredRealm = new Handle(realm, this.heap.pushOwned(TAG_OBJECT, realm.helpers));
    this.machine.unwind(top);
    this.machine.releaseContext(realm.context);
    this.collector.realmRetired();
  }

  /** A collection has freed the scope's global object. */
  forgetRealmOf(scope: GlobalScope): void {
    const realm = this.realmsByScope.get(scope)!;
    realm.isFreed = true;
    this.realmsByScope.delete(scope);
    this.realmsByContext.delete(realm.context);
  }

  /** Every call from the host into the guest goes through here. What `work` pushes is released afterwards. */
  enter<T>(realm: Realm, work: () => T): T {
    const { machine, realm: outerRealm } = this;
    if (machine.isStopped) throw new ScriptsStopped();
    const { top } = this.heap;
    if (this.depth++ === 0) this.enteredAt = Date.now();
    this.switchTo(realm);
    try {
      this.agent.beforeGuestRuns();
      return work();
    } catch (error) {
      if (error instanceof OutOfMemory) machine.fail("memory");
      throw error;
    } finally {
      machine.unwind(top);
      this.switchTo(outerRealm);
      if (--this.depth === 0 && !machine.isStopped) this.agent.stackEmptied();
    }
  }

  helper(name: string, ...args: Slot[]): Slot {
    return this.realm.helper(name, ...args);
  }

  toGuest(value: unknown): Slot {
    return toGuest(this, value);
  }

  /** As IDL's `any`. */
  toHost(slot: Slot): unknown {
    const { heap } = this;
    switch (heap.tag(slot)) {
      case TAG_UNDEFINED:
        return undefined;
      case TAG_NULL:
        return null;
      case TAG_BOOL:
        return heap.payload(slot) !== 0;
      case TAG_INT:
        return heap.payload(slot);
      case TAG_FLOAT:
        return heap.readFloat(slot);
      case TAG_STRING:
      case TAG_ROPE:
        return toText(this, slot);
      case TAG_OBJECT:
        return this.wrappers.at(slot)?.object ?? this.hold(slot);
      default:
        return this.hold(slot);
    }
  }

  hold(slot: Slot): Handle {
    return new Handle(this.realmsByContext.get(this.callerContext) ?? this.realm, slot);
  }

  /** The current realm's function for a member or a native. */
  functionFor(id: number, name: string, length: number, isConstructor: boolean): Slot {
    return this.realm === this.firstRealm
      ? this.machine.values.newFunction(id, name, length, isConstructor)
      : this.newFunction(name, length, isConstructor, id);
  }

  newFunction(name: string, length: number, isConstructor: boolean, native: Native | number): Slot {
    this.closures.set(--this.lastClosureId, { realm: this.realm, native });
    return this.machine.values.newFunction(this.lastClosureId, name, length, isConstructor);
  }

  // What follows is for the machine.

  callNative(id: number, context: number, receiver: Slot, count: number, first: Slot): Slot {
    const closure = id < 0 ? this.closures.get(id)! : undefined;
    const realm = closure?.realm ?? this.firstRealm;
    if (realm.isFreed) throw new TypeError("The function belongs to a document that is gone.");
    const target = closure?.native ?? id;
    const { realm: outerRealm, callerContext } = this;
    const { current, incumbent } = calling;
    this.switchTo(realm);
    this.callerContext = context;
    calling.current = realm.scope;
    calling.incumbent = context === realm.context ? realm.scope : this.realmFor(context).scope;
    try {
      const result = (typeof target === "number" ? nativeFor(target) : target)(this, receiver, count, first);
      this.agent.beforeGuestRuns();
      return result;
    } finally {
      this.switchTo(outerRealm);
      this.callerContext = callerContext;
      calling.current = current;
      calling.incumbent = incumbent;
      this.throwingRealm = realm;
    }
  }

  errorToGuest(error: unknown): Slot {
    if (error instanceof LecternError && (error.code === "limit" || error.code === "timeout")) {
      this.machine.fail(error.code === "limit" ? "memory" : "time", error);
    }
    const { realm } = this;
    this.switchTo(this.throwingRealm ?? realm);
    const slot = this.toGuest(error);
    this.switchTo(realm);
    return slot;
  }

  errorToHost(thrown: Slot): GuestError {
    return new GuestError(this.toHost(thrown));
  }

  nativeFreed(id: number): void {
    this.closures.delete(id);
  }

  trackRejection(context: number, promise: Slot, reason: Slot, isHandled: boolean): void {
    this.agent.trackRejection(this.realmFor(context), promise, reason, isHandled);
  }

  parseDate(text: Slot): Slot {
    return this.toGuest(parseDate(toText(this, text), (time) => this.utcOffsetAt(time)));
  }

  execManyGroups(context: number, expression: Slot, text: Slot): Slot {
    return this.realmFor(context).helper("execManyGroups", expression, text);
  }

  moduleSource(context: number, name: string): string {
    return this.agent.moduleSource(this.realmFor(context), name);
  }

  resolveModule(context: number, base: string, specifier: string): string {
    return this.agent.resolveModule(this.realmFor(context), base, specifier);
  }

  isOverdue(): boolean {
    return this.agent.isOverdue(this.enteredAt);
  }

  mayGrow(bytes: number): boolean {
    this.collector.hasten();
    return this.agent.mayGrow(bytes);
  }

  now(): number {
    return this.agent.now();
  }

  utcOffsetAt(time: number): number {
    return this.agent.utcOffsetAt(time);
  }

  stopped(reason: StopReason, cause?: unknown): void {
    this.wrappers.byAddress.clear();
    this.agent.stopped(reason, cause);
  }

  private realmFor(context: number): Realm {
    return this.realmsByContext.get(context) ?? this.firstRealm;
  }

  private switchTo(wanted: Realm): void {
    const realm = wanted.isFreed ? this.firstRealm : wanted;
    this.realm = realm;
    this.machine.context = realm.context;
    this.callerContext = 0;
  }

  wake(): void {
    this.machine.instance.wake();
    while (this.owed.length > 0) this.giveBack(this.owed.pop()!);
  }

  private giveBack(reference: Reference): void {
    if (this.machine.instance.isAsleep) this.owed.push(reference);
    else if (reference.isHeld && !this.machine.isStopped) this.heap.release(reference.tag, reference.payload);
  }
}
