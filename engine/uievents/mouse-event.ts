import type { EventTarget } from "../dom/events/event-target.ts";
import type { Window } from "../html/window/window.ts";
import { ModifiedEvent, type EventModifierInit } from "./modified-event.ts";

export interface MouseEventInit extends EventModifierInit {
  screenX?: number;
  screenY?: number;
  clientX?: number;
  clientY?: number;
  movementX?: number;
  movementY?: number;
  button?: number;
  buttons?: number;
  relatedTarget?: EventTarget | null;
}

// Other standards add members to MouseEvent in:
// - uievents/mouse-position.ts

// https://w3c.github.io/pointerevents/#mouseevent
export class MouseEvent extends ModifiedEvent {
  screenX: number;
  screenY: number;
  clientX: number;
  clientY: number;
  readonly movementX: number;
  readonly movementY: number;
  button: number;
  readonly buttons: number;

  constructor(type: string, init: MouseEventInit = {}) {
    super(type, init);
    this.screenX = init.screenX ?? 0;
    this.screenY = init.screenY ?? 0;
    this.clientX = init.clientX ?? 0;
    this.clientY = init.clientY ?? 0;
    this.movementX = init.movementX ?? 0;
    this.movementY = init.movementY ?? 0;
    this.button = init.button ?? 0;
    this.buttons = init.buttons ?? 0;
    this.relatedTarget = init.relatedTarget ?? null;
    this.which ||= this.button + 1;
  }

  override get isActivation(): boolean {
    return this.type === "click";
  }

  initMouseEvent(
    type: string,
    bubbles: boolean,
    cancelable: boolean,
    view: Window | null,
    detail: number,
    screenX: number,
    screenY: number,
    clientX: number,
    clientY: number,
    ctrlKey: boolean,
    altKey: boolean,
    shiftKey: boolean,
    metaKey: boolean,
    button: number,
    relatedTarget: EventTarget | null,
  ): void {
    const place = { screenX, screenY, clientX, clientY };
    const keys = { ctrlKey, altKey, shiftKey, metaKey, button, which: button + 1 };
    this.reinitialize(type, bubbles, cancelable, { view, detail, relatedTarget, ...place, ...keys });
  }
}
