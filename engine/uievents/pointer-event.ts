import { MouseEvent, type MouseEventInit } from "./mouse-event.ts";

export interface PointerEventInit extends MouseEventInit {
  pointerId?: number;
  width?: number;
  height?: number;
  pressure?: number;
  tangentialPressure?: number;
  tiltX?: number;
  tiltY?: number;
  twist?: number;
  altitudeAngle?: number;
  azimuthAngle?: number;
  pointerType?: string;
  isPrimary?: boolean;
  coalescedEvents?: PointerEvent[];
  predictedEvents?: PointerEvent[];
}

// https://w3c.github.io/pointerevents/#pointerevent-interface
export class PointerEvent extends MouseEvent {
  readonly pointerId: number;
  readonly width: number;
  readonly height: number;
  readonly pressure: number;
  readonly tangentialPressure: number;
  readonly tiltX: number;
  readonly tiltY: number;
  readonly twist: number;
  readonly altitudeAngle: number;
  readonly azimuthAngle: number;
  readonly pointerType: string;
  readonly isPrimary: boolean;
  private readonly coalesced: PointerEvent[];
  private readonly predicted: PointerEvent[];

  constructor(type: string, init: PointerEventInit = {}) {
    super(type, init);
    this.pointerId = init.pointerId ?? 0;
    this.width = init.width ?? 1;
    this.height = init.height ?? 1;
    this.pressure = init.pressure ?? 0;
    this.tangentialPressure = init.tangentialPressure ?? 0;
    this.tiltX = init.tiltX ?? 0;
    this.tiltY = init.tiltY ?? 0;
    this.twist = init.twist ?? 0;
    this.altitudeAngle = init.altitudeAngle ?? Math.PI / 2;
    this.azimuthAngle = init.azimuthAngle ?? 0;
    this.pointerType = init.pointerType ?? "";
    this.isPrimary = init.isPrimary ?? false;
    this.coalesced = init.coalescedEvents ?? [];
    this.predicted = init.predictedEvents ?? [];
  }

  getCoalescedEvents(): PointerEvent[] {
    return this.coalesced;
  }

  getPredictedEvents(): PointerEvent[] {
    return this.predicted;
  }
}
