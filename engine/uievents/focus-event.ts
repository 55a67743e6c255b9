import type { EventTarget } from "../dom/events/event-target.ts";
import { UIEvent, type UIEventInit } from "./ui-event.ts";

// https://w3c.github.io/uievents/#interface-focusevent
export class FocusEvent extends UIEvent {
  constructor(type: string, init: UIEventInit & { relatedTarget?: EventTarget | null } = {}) {
    super(type, init);
    this.relatedTarget = init.relatedTarget ?? null;
  }
}
