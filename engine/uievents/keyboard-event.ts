import type { Window } from "../html/window/window.ts";
import { ModifiedEvent, type EventModifierInit } from "./modified-event.ts";

export interface KeyboardEventInit extends EventModifierInit {
  key?: string;
  code?: string;
  location?: number;
  repeat?: boolean;
  isComposing?: boolean;
  charCode?: number;
  keyCode?: number;
}

// https://w3c.github.io/uievents/#interface-keyboardevent
export class KeyboardEvent extends ModifiedEvent {
  key: string;
  readonly code: string;
  location: number;
  readonly repeat: boolean;
  readonly isComposing: boolean;
  readonly charCode: number;
  readonly keyCode: number;

  constructor(type: string, init: KeyboardEventInit = {}) {
    super(type, init);
    this.key = init.key ?? "";
    this.code = init.code ?? "";
    this.location = init.location ?? 0;
    this.repeat = init.repeat ?? false;
    this.isComposing = init.isComposing ?? false;
    this.charCode = init.charCode ?? 0;
    this.keyCode = init.keyCode ?? 0;
    this.which ||= this.keyCode;
  }

  initKeyboardEvent(
    type: string,
    bubbles: boolean,
    cancelable: boolean,
    view: Window | null,
    key: string,
    location: number,
    ctrlKey: boolean,
    altKey: boolean,
    shiftKey: boolean,
    metaKey: boolean,
  ): void {
    this.reinitialize(type, bubbles, cancelable, { view, key, location, ctrlKey, altKey, shiftKey, metaKey });
  }
}
