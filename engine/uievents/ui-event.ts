import { Event, type EventInit } from "../dom/events/event.ts";
import type { Window } from "../html/window/window.ts";

export interface UIEventInit extends EventInit {
  view?: Window | null;
  detail?: number;
  which?: number;
}

// https://w3c.github.io/uievents/#interface-uievent
export class UIEvent extends Event {
  view: Window | null;
  detail: number;
  which: number;

  constructor(type: string, init: UIEventInit = {}) {
    super(type, init);
    this.view = init.view ?? null;
    this.detail = init.detail ?? 0;
    this.which = init.which ?? 0;
  }

  initUIEvent(type: string, bubbles: boolean, cancelable: boolean, view: Window | null, detail: number): void {
    this.reinitialize(type, bubbles, cancelable, { view, detail });
  }

  /** What the legacy `init…Event` methods have in common. */
  protected reinitialize(type: string, bubbles: boolean, cancelable: boolean, fields: object): void {
    if (this.isDispatching) return;
    this.initEvent(type, bubbles, cancelable);
    Object.assign(this, fields);
  }
}
