// Host values to guest values, by what they are rather than by an IDL type.
import { LecternError } from "../../../base/errors.ts";
import { GuestError } from "../../webidl/guest-value.ts";
import { PagePromise, type Outcome } from "../../webidl/page-promise.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { Handle } from "../handle.ts";
import type { Slot } from "../quickjs/heap.ts";
import { TAG_BOOL, TAG_INT, TAG_NULL, VALUE_BYTES } from "../quickjs/layout.ts";
import type { Sandbox } from "../sandbox.ts";

const ERROR_NAMES = new Set(["TypeError", "RangeError", "SyntaxError"]);

export function toGuest(sandbox: Sandbox, value: unknown): Slot {
  const { heap } = sandbox;
  switch (typeof value) {
    case "string":
      return heap.pushString(value);
    case "number":
      return heap.pushNumber(value);
    case "boolean":
      return heap.pushOwned(TAG_BOOL, Number(value));
    case "object":
      if (value === null) return heap.pushOwned(TAG_NULL, 0);
      return value instanceof PlatformObject ? sandbox.wrappers.wrap(value) : objectToGuest(sandbox, value);
    case "function":
      return functionToGuest(sandbox, value as (...args: unknown[]) => unknown);
    default:
      return heap.pushUndefined();
  }
}

function objectToGuest(sandbox: Sandbox, value: object): Slot {
  if (value instanceof Handle) return value.push(sandbox);
  if (Array.isArray(value))
    return Object.isFrozen(value) ? frozenArrayToGuest(sandbox, value) : fill(sandbox, sandbox.machine.values.newArray(), value.entries());
  if (value instanceof PagePromise) return promiseToGuest(sandbox, value);
  if (value instanceof Promise)
    return promiseToGuest(
      sandbox,
      sandbox.realm.scope.promiseFrom(value, (result) => result),
    );
  if (value instanceof ArrayBuffer) return sandbox.machine.values.newArrayBuffer(new Uint8Array(value));
  if (ArrayBuffer.isView(value)) {
    const buffer = sandbox.machine.values.newArrayBuffer(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return sandbox.helper("viewOf", buffer, toGuest(sandbox, (value as Uint8Array)[Symbol.toStringTag]));
  }
  if (value instanceof Date) return sandbox.helper("newDate", toGuest(sandbox, value.getTime()));
  if (value instanceof GuestError) return toGuest(sandbox, value.value);
  if (value instanceof Error) {
    // What the gateway said of a refusal is for the agent. It would tell the page about the network behind it.
    const message = value instanceof LecternError ? "Failed to fetch" : value.message;
    return sandbox.helper("newError", toGuest(sandbox, ERROR_NAMES.has(value.name) ? value.name : "TypeError"), toGuest(sandbox, message));
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) throw new TypeError("This value cannot be given to a page.");
  return fill(sandbox, sandbox.machine.values.newObject(), Object.entries(value));
}

function fill(sandbox: Sandbox, target: Slot, entries: Iterable<[string | number, unknown]>): Slot {
  const { machine, heap } = sandbox;
  const { top } = heap;
  for (const [key, item] of entries) {
    machine.initialize(target, typeof key === "number" ? heap.pushOwned(TAG_INT, key) : heap.pushString(key), toGuest(sandbox, item));
    machine.unwind(top);
  }
  return target;
}

function frozenArrayToGuest(sandbox: Sandbox, array: readonly unknown[]): Slot {
  const known = sandbox.frozenArrays.get(array);
  if (known) return known.push(sandbox);
  const slot = sandbox.helper("freeze", toGuest(sandbox, [...array]));
  sandbox.frozenArrays.set(array, sandbox.hold(slot));
  return slot;
}

function functionToGuest(sandbox: Sandbox, callback: (...args: unknown[]) => unknown): Slot {
  return sandbox.newFunction("", 0, false, (_sandbox, _receiver, count, first) => {
    const args = Array.from({ length: count }, (_, index) => sandbox.toHost(first + index * VALUE_BYTES));
    return toGuest(sandbox, callback(...args));
  });
}

function promiseToGuest(sandbox: Sandbox, promise: PagePromise<unknown>): Slot {
  if (promise.guestPromise) return toGuest(sandbox, promise.guestPromise);
  const parts = sandbox.helper("newPromise", toGuest(sandbox, promise.handled));
  const slot = sandbox.machine.getIndex(parts, 0);
  // Its value is made in the promise's own realm, whoever asked for it.
  const settle = new Handle(sandbox.realm, sandbox.machine.getIndex(parts, 1));
  promise.guestPromise = sandbox.hold(slot);
  promise.onSettled = ({ fulfilled, value }: Outcome) => settle.invoke(undefined, fulfilled, value);
  if (promise.outcome) promise.onSettled(promise.outcome);
  return slot;
}
