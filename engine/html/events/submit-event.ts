import { Event, type EventInit } from "../../dom/events/event.ts";
import type { HTMLElement } from "../elements/html-element.ts";

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#submitevent
export class SubmitEvent extends Event {
  readonly submitter: HTMLElement | null;

  constructor(type: string, init: EventInit & { submitter?: HTMLElement | null } = {}) {
    super(type, init);
    this.submitter = init.submitter ?? null;
  }
}
