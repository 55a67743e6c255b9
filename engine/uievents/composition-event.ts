import type { Window } from "../html/window/window.ts";
import { UIEvent, type UIEventInit } from "./ui-event.ts";

// https://w3c.github.io/uievents/#interface-compositionevent
export class CompositionEvent extends UIEvent {
  data: string;

  constructor(type: string, init: UIEventInit & { data?: string } = {}) {
    super(type, init);
    this.data = init.data ?? "";
  }

  initCompositionEvent(type: string, bubbles: boolean, cancelable: boolean, view: Window | null, data: string): void {
    this.reinitialize(type, bubbles, cancelable, { view, data });
  }
}
