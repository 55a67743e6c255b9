import { MouseEvent, type MouseEventInit } from "./mouse-event.ts";

// https://w3c.github.io/pointerevents/#wheelevent
export class WheelEvent extends MouseEvent {
  readonly deltaX: number;
  readonly deltaY: number;
  readonly deltaZ: number;
  readonly deltaMode: number;

  constructor(type: string, init: MouseEventInit & { deltaX?: number; deltaY?: number; deltaZ?: number; deltaMode?: number } = {}) {
    super(type, init);
    this.deltaX = init.deltaX ?? 0;
    this.deltaY = init.deltaY ?? 0;
    this.deltaZ = init.deltaZ ?? 0;
    this.deltaMode = init.deltaMode ?? 0;
  }

  get wheelDeltaX(): number {
    return -this.deltaX;
  }

  get wheelDeltaY(): number {
    return -this.deltaY;
  }

  get wheelDelta(): number {
    return this.wheelDeltaY || this.wheelDeltaX;
  }
}
