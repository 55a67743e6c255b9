// Builds the host side of each native function from its model, the first time that a page calls it.
import { prepareHtmlConstruction } from "../../dom/custom-elements/html-constructor.ts";
import { closeReactionScope, openReactionScope } from "../../dom/custom-elements/reactions.ts";
import type { Element } from "../../dom/element.ts";
import type { EventTarget } from "../../dom/events/event-target.ts";
import { getHandler, setHandler } from "../../html/scripting/event-handlers.ts";
import { RemoteWindow } from "../../html/window/remote-window.ts";
import { currentWindow } from "../../webidl/current.ts";
import { PagePromise } from "../../webidl/page-promise.ts";
import type { PlatformObject } from "../../webidl/platform-object.ts";
import type { Slot } from "../quickjs/heap.ts";
import { TAG_NULL, TAG_OBJECT, TAG_UNDEFINED } from "../quickjs/layout.ts";
import type { Sandbox } from "../sandbox.ts";
import { argumentsConverter } from "./arguments.ts";
import { converterFor } from "./from-guest.ts";
import { allBindings, bindingOf, type Binding, type Members } from "./interfaces.ts";
import { ILLEGAL_CONSTRUCTOR_ID, MEMBER_BITS, type MemberModel } from "./model.ts";
import { toText } from "./primitives.ts";
import { reflect } from "./reflection.ts";

/** Gives a slot, or 0 for undefined. */
export type Native = (sandbox: Sandbox, receiver: Slot, count: number, first: Slot) => Slot;

type Receiver = (sandbox: Sandbox, slot: Slot) => Members;
type Method = (...args: unknown[]) => unknown;

export function compileMember(id: number): Native {
  if (id === ILLEGAL_CONSTRUCTOR_ID) return illegalConstructor;
  const binding = allBindings()[id >> MEMBER_BITS];
  const member = binding.model.members[(id & ((1 << MEMBER_BITS) - 1)) >> 1];
  const isSetter = (id & 1) === 1;
  const isAccessor = ["attribute", "handler", "listed", "collection-size"].includes(member.kind);
  const receiverOf = receiverFor(binding, member);
  const native = isSetter ? setter(member, receiverOf) : isAccessor ? getter(member, receiverOf) : method(binding, member, receiverOf);
  const reacting = member.reacts && isSetter === isAccessor ? inReactionScope(native) : native;
  return member.returnsPromise && !isSetter ? rejectingOnThrow(reacting) : reacting;
}

function illegalConstructor(): never {
  throw new TypeError("Illegal constructor");
}

function receiverFor(binding: Binding, member: MemberModel): Receiver {
  if (member.isStatic) return () => binding.hostClass;
  return (sandbox, slot) => {
    const tag = sandbox.heap.tag(slot);
    const wrapper = tag === TAG_UNDEFINED || tag === TAG_NULL ? sandbox.realm.global : sandbox.wrappers.at(slot);
    if (wrapper && binding.includes(wrapper.binding)) return wrapper.object as unknown as Members;
    const window = wrapper?.object instanceof RemoteWindow && wrapper.object.reachable;
    if (window && binding.includes(bindingOf(window))) return window as unknown as Members;
    throw new TypeError("Illegal invocation");
  };
}

function inReactionScope(native: Native): Native {
  return (sandbox, receiver, count, first) => {
    openReactionScope();
    try {
      return native(sandbox, receiver, count, first);
    } finally {
      closeReactionScope();
    }
  };
}

function rejectingOnThrow(native: Native): Native {
  return (sandbox, receiver, count, first) => {
    try {
      return native(sandbox, receiver, count, first);
    } catch (error) {
      const rejected = new PagePromise();
      rejected.reject(error);
      return sandbox.toGuest(rejected);
    }
  };
}

function readerOf({ kind, name, hasGetter, reflection }: MemberModel): (self: Members) => unknown {
  if (kind === "handler") return (self) => getHandler(self as unknown as EventTarget, name);
  if (kind === "listed") return (self) => (self.getListed as Method)(name);
  if (kind === "collection-size") return (self) => (self.backing as Set<unknown>).size;
  return hasGetter ? (self) => self[name] : (reflect(reflection!).get as unknown as (self: Members) => unknown);
}

function getter(member: MemberModel, receiverOf: Receiver): Native {
  const read = readerOf(member);
  return (sandbox, receiver) => sandbox.toGuest(read(receiverOf(sandbox, receiver)));
}

function setter(member: MemberModel, receiverOf: Receiver): Native {
  const write = writerOf(member);
  return (sandbox, receiver, count, first) => {
    write(sandbox, receiverOf(sandbox, receiver), count > 0 ? first : sandbox.heap.pushUndefined());
    return 0;
  };
}

function writerOf(member: MemberModel): (sandbox: Sandbox, self: Members, value: Slot) => void {
  const { kind, name, type, forwardsTo, hasSetter, reflection } = member;
  if (kind === "handler") {
    return (sandbox, self, value) =>
      setHandler(self as unknown as EventTarget, name, sandbox.heap.tag(value) === TAG_OBJECT ? sandbox.hold(value) : null);
  }
  if (kind === "listed")
    return (sandbox, self, value) => (self.setListed as Method)(name, converterFor("NullToEmptyString")(sandbox, value));
  if (forwardsTo) {
    const read = readerOf(member);
    return (sandbox, self, value) => sandbox.helper("assign", sandbox.toGuest(read(self)), sandbox.toGuest(forwardsTo), value);
  }
  if (!type) return (sandbox, self, value) => sandbox.helper("replace", sandbox.toGuest(self), sandbox.toGuest(name), value);

  const reflected = reflection && reflect(reflection).set;
  function store(self: Members, value: unknown): void {
    if (hasSetter) self[name] = value;
    else reflected?.(self as unknown as Element, value as never);
  }
  // An attribute ignores a string that is not in its enumeration, where an argument would throw.
  if (typeof type === "object" && "values" in type) {
    return (sandbox, self, value) =>
      [toText(sandbox, value)].filter((text) => type.values.includes(text)).forEach((text) => store(self, text));
  }
  const convert = converterFor(type);
  return (sandbox, self, value) => store(self, convert(sandbox, value));
}

function method(binding: Binding, member: MemberModel, receiverOf: Receiver): Native {
  const { kind, name, source = "", isVoid } = member;
  if (kind === "stringifier") return (sandbox, receiver) => sandbox.toGuest(receiverOf(sandbox, receiver)[source]);
  if (kind === "to-json")
    return (sandbox, receiver) => sandbox.toGuest(defaultJson(sandbox.wrappers.at(receiver)?.binding, receiverOf(sandbox, receiver)));
  if (kind === "constructor" || kind === "factory" || kind === "html-constructor") return constructor(binding, member);

  const convert = argumentsConverter(name, member.overloads!);
  return (sandbox, receiver, count, first) => {
    const self = receiverOf(sandbox, receiver);
    const args = convert(sandbox, count, first);
    const result = kind === "collection" ? callOnBacking(self, name, args) : (self[name] as Method)(...args);
    return isVoid ? 0 : sandbox.toGuest(result);
  };
}

function callOnBacking(self: Members, name: string, args: unknown[]): unknown {
  const result = (self.backing as Record<string, Method>)[name](...args);
  if (name !== "has" && name !== "get") (self.backingChanged as Method | undefined)?.();
  return result === self.backing ? self : result;
}

// https://webidl.spec.whatwg.org/#default-tojson-steps
function defaultJson(binding: Binding | undefined, self: Members): Members {
  if (!binding) return {};
  const attributes = binding.model.members.filter(({ kind, hasGetter, isStatic }) => kind === "attribute" && hasGetter && !isStatic);
  return { ...defaultJson(binding.parent, self), ...Object.fromEntries(attributes.map(({ name }) => [name, self[name]])) };
}

/** The receiver of a constructor call is `new.target`. */
function constructor(binding: Binding, { kind, name, overloads }: MemberModel): Native {
  const { hostClass, head } = binding;
  const convert = argumentsConverter(head.name, overloads!);
  const factory = hostClass[kind === "factory" ? `construct${name}` : "construct"] as Method | undefined;
  const make = (args: unknown[]): unknown => (factory ? factory.apply(hostClass, args) : Reflect.construct(hostClass as never, args));
  return (sandbox, newTarget, count, first) => {
    if (!sandbox.machine.values.isConstructor(newTarget))
      throw new TypeError(`Failed to construct '${head.name}': use the 'new' operator.`);
    const args = convert(sandbox, count, first);
    const finish =
      kind === "html-constructor" ? prepareHtmlConstruction(currentWindow(), sandbox.hold(newTarget), hostClass) : () => make(args);
    const prototype = sandbox.machine.get(newTarget, "prototype");
    return sandbox.wrappers.wrapConstructed(finish() as PlatformObject, sandbox.heap.tag(prototype) === TAG_OBJECT ? prototype : undefined);
  };
}
