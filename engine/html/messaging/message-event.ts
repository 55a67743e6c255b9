import { dispatch } from "../../dom/events/dispatch.ts";
import type { EventTarget } from "../../dom/events/event-target.ts";
import { Event, type EventInit } from "../../dom/events/event.ts";
import type { GlobalScope } from "../scripting/global-scope.ts";
import { deserialize, type SerializedValue } from "./structured-clone.ts";

export interface MessageEventInit extends EventInit {
  data?: unknown;
  origin?: string;
  lastEventId?: string;
  source?: unknown;
  ports?: unknown[];
}

// https://html.spec.whatwg.org/multipage/comms.html#the-messageevent-interface
export class MessageEvent extends Event {
  data: unknown;
  origin: string;
  lastEventId: string;
  source: unknown;
  ports: readonly unknown[];

  constructor(type: string, init: MessageEventInit = {}) {
    super(type, init);
    this.data = "data" in init ? init.data : null;
    this.origin = init.origin ?? "";
    this.lastEventId = init.lastEventId ?? "";
    this.source = init.source ?? null;
    this.ports = Object.freeze(init.ports ?? []);
  }

  initMessageEvent(type: string, bubbles: boolean, cancelable: boolean, ...rest: [unknown, string, string, unknown, unknown[]]): void {
    if (this.isDispatching) return;
    this.initEvent(type, bubbles, cancelable);
    [this.data, this.origin, this.lastEventId, this.source] = rest;
    this.ports = Object.freeze(rest[4]);
  }
}

/** Fires `message` at a target in `scope`. With nobody listening it starts no sandbox. */
export function deliverMessage(scope: GlobalScope, target: EventTarget, message: SerializedValue, init: MessageEventInit = {}): void {
  if (!target.hasListener("message")) return;
  const { value, transferred } = deserialize(scope, message);
  dispatch(target, new MessageEvent("message", { ...init, data: value, ports: transferred }));
}
