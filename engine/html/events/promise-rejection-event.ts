import { Event, type EventInit } from "../../dom/events/event.ts";

// https://html.spec.whatwg.org/multipage/webappapis.html#promiserejectionevent
export class PromiseRejectionEvent extends Event {
  readonly promise: unknown;
  readonly reason: unknown;

  constructor(type: string, init: EventInit & { promise: unknown; reason?: unknown }) {
    super(type, init);
    this.promise = init.promise;
    this.reason = init.reason;
  }
}
