// https://html.spec.whatwg.org/multipage/structured-data.html#safe-passing-of-structured-data
import { DOMException } from "../../webidl/dom-exception.ts";
import { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import type { GlobalScope } from "../scripting/global-scope.ts";

/** A platform object that can be cloned. */
interface Serializable {
  structuredCopy(): PlatformObject;
}

/** A platform object that can be moved. The original is of no use afterwards. */
export interface Transferable {
  readonly isDetached: boolean;
  /** Gives a function that makes the object anew in the receiver's scope. */
  detach(): (receiver: GlobalScope) => PlatformObject;
}

type Attachment = Uint8Array | Serializable | ReturnType<Transferable["detach"]>;

/** Belongs to no sandbox. The JSON, in the format of script/guest/lazy/clone.ts, points into `attachments`. */
export interface SerializedValue {
  json: string;
  attachments: Attachment[];
}

export const dataCloneError = (message: string): DOMException => new DOMException(message, "DataCloneError");

export function serialize(scope: GlobalScope, value: unknown, transfer: unknown[] = []): SerializedValue {
  const parts = (scope.agent.callHelper(scope, "serialize", value, transfer) as GuestValue).convert("sequence<any>") as unknown[];
  const [json, movedCount, ...objects] = parts as [string, number, ...unknown[]];
  const moved = objects.slice(0, movedCount) as Partial<Transferable>[];
  if (moved.some((each) => !each.detach || each.isDetached)) throw dataCloneError("Something in the transfer list cannot be transferred.");
  const copied = objects.slice(movedCount).map(copyOf);
  return { json: String(json), attachments: [...moved.map((each) => each.detach!()), ...copied] };
}

function copyOf(object: unknown): Attachment {
  if (object instanceof GuestValue) return object.convert("BufferSource") as Uint8Array;
  if (object instanceof PlatformObject && "structuredCopy" in object) return object as Serializable;
  throw dataCloneError(`${(object as object | null)?.constructor.name} object could not be cloned.`);
}

/** Gives the value, and the objects that were transferred with it. */
export function deserialize(scope: GlobalScope, { json, attachments }: SerializedValue): { value: unknown; transferred: PlatformObject[] } {
  const transferred: PlatformObject[] = [];
  const objects = attachments.map((each) => {
    if (typeof each !== "function") return each instanceof Uint8Array ? each : each.structuredCopy();
    return transferred[transferred.push(each(scope)) - 1];
  });
  return { value: scope.agent.callHelper(scope, "deserialize", json, objects), transferred };
}
