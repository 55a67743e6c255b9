import { Event, type EventInit } from "./event.ts";

// https://dom.spec.whatwg.org/#interface-customevent
export class CustomEvent extends Event {
  detail: unknown;

  constructor(type: string, init: EventInit & { detail?: unknown } = {}) {
    super(type, init);
    this.detail = init.detail ?? null;
  }

  initCustomEvent(type: string, bubbles: boolean, cancelable: boolean, detail: unknown): void {
    if (this.isDispatching) return;
    this.initEvent(type, bubbles, cancelable);
    this.detail = detail;
  }
}
