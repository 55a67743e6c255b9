import { UIEvent, type UIEventInit } from "./ui-event.ts";

export interface EventModifierInit extends UIEventInit {
  ctrlKey?: boolean;
  shiftKey?: boolean;
  altKey?: boolean;
  metaKey?: boolean;
  [modifier: `modifier${string}`]: boolean | undefined;
}

/** An event that tells which modifier keys were down. */
export abstract class ModifiedEvent extends UIEvent {
  ctrlKey: boolean;
  shiftKey: boolean;
  altKey: boolean;
  metaKey: boolean;
  private readonly modifiers: EventModifierInit;

  constructor(type: string, init: EventModifierInit) {
    super(type, init);
    this.ctrlKey = init.ctrlKey ?? false;
    this.shiftKey = init.shiftKey ?? false;
    this.altKey = init.altKey ?? false;
    this.metaKey = init.metaKey ?? false;
    this.modifiers = init;
  }

  getModifierState(key: string): boolean {
    switch (key) {
      case "Control":
        return this.ctrlKey;
      case "Shift":
        return this.shiftKey;
      case "Alt":
        return this.altKey;
      case "Meta":
        return this.metaKey;
      default:
        return this.modifiers[`modifier${key}`] ?? false;
    }
  }
}
