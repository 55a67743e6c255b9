import type { Window } from "../html/window/window.ts";
import { UIEvent } from "./ui-event.ts";

// https://w3c.github.io/uievents/#textevent
export class TextEvent extends UIEvent {
  data = "";

  initTextEvent(type: string, bubbles: boolean, cancelable: boolean, view: Window | null, data: string): void {
    this.reinitialize(type, bubbles, cancelable, { view, data });
  }
}
