import { Event, type EventInit } from "../dom/events/event.ts";

// https://websockets.spec.whatwg.org/#the-closeevent-interface
export class CloseEvent extends Event {
  readonly wasClean: boolean;
  readonly code: number;
  readonly reason: string;

  constructor(type: string, init: EventInit & { wasClean?: boolean; code?: number; reason?: string } = {}) {
    super(type, init);
    this.wasClean = init.wasClean ?? false;
    this.code = init.code ?? 0;
    this.reason = init.reason ?? "";
  }
}
