import { EventTarget } from "../../dom/events/event-target.ts";
import type { Blob } from "../../file/blob.ts";
import type { Transferable } from "../messaging/structured-clone.ts";
import { OffscreenCanvasRenderingContext2D } from "./canvas-rendering-context-2d.ts";
import { pictureOf, refusal } from "./readback.ts";

/**
 * Departure: it measures text and draws nothing.
 * https://html.spec.whatwg.org/multipage/canvas.html#the-offscreencanvas-interface
 */
export class OffscreenCanvas extends EventTarget implements Transferable {
  width: number;
  height: number;
  isDetached = false;
  private context: OffscreenCanvasRenderingContext2D | undefined;

  constructor(width: number, height: number) {
    super();
    this.width = width;
    this.height = height;
  }

  getContext(kind: string): OffscreenCanvasRenderingContext2D | null {
    return kind === "2d" ? (this.context ??= new OffscreenCanvasRenderingContext2D(this)) : null;
  }

  async convertToBlob(): Promise<Blob> {
    const picture = pictureOf(this);
    if (!picture) throw refusal();
    return picture;
  }

  detach(): () => OffscreenCanvas {
    const { width, height } = this;
    this.isDetached = true;
    return () => new OffscreenCanvas(width, height);
  }
}
