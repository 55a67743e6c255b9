// https://html.spec.whatwg.org/multipage/nav-history-apis.html#nav-traversal-event-interfaces
import { Event, type EventInit } from "../../dom/events/event.ts";

export class PopStateEvent extends Event {
  readonly state: unknown;
  readonly hasUAVisualTransition = false;

  constructor(type: string, init: EventInit & { state?: unknown } = {}) {
    super(type, init);
    this.state = init.state ?? null;
  }
}

export class HashChangeEvent extends Event {
  readonly oldURL: string;
  readonly newURL: string;

  constructor(type: string, init: EventInit & { oldURL?: string; newURL?: string } = {}) {
    super(type, init);
    this.oldURL = init.oldURL ?? "";
    this.newURL = init.newURL ?? "";
  }
}

export class PageTransitionEvent extends Event {
  readonly persisted: boolean;

  constructor(type: string, init: EventInit & { persisted?: boolean } = {}) {
    super(type, init);
    this.persisted = init.persisted ?? false;
  }
}

export class BeforeUnloadEvent extends Event {
  private reason = "";

  override get returnValue(): string {
    return this.reason;
  }

  override set returnValue(value: string) {
    this.reason = value;
  }
}
