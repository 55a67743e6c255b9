import type { GuestValue } from "../../webidl/guest-value.ts";
import { HTMLElement } from "../elements/html-element.ts";
import { dimensionOf } from "../elements/html-image-element.ts";
import { CanvasRenderingContext2D } from "./canvas-rendering-context-2d.ts";
import { OffscreenCanvas } from "./offscreen-canvas.ts";
import { dataUrlOf, pictureOf } from "./readback.ts";

/**
 * Departure: nothing is drawn, and there is no context but the 2D one.
 * https://html.spec.whatwg.org/multipage/canvas.html#the-canvas-element
 */
export class HTMLCanvasElement extends HTMLElement {
  static override readonly tags = ["canvas"];

  private context: CanvasRenderingContext2D | undefined;

  get width(): number {
    return dimensionOf(this, "width") ?? 300;
  }

  set width(width: number) {
    this.setAttr("width", String(width < 2 ** 31 ? width : 300));
  }

  get height(): number {
    return dimensionOf(this, "height") ?? 150;
  }

  set height(height: number) {
    this.setAttr("height", String(height < 2 ** 31 ? height : 150));
  }

  getContext(kind: string): CanvasRenderingContext2D | null {
    return kind === "2d" ? (this.context ??= new CanvasRenderingContext2D(this)) : null;
  }

  transferControlToOffscreen(): OffscreenCanvas {
    return new OffscreenCanvas(this.width, this.height);
  }

  toDataURL(): string {
    return dataUrlOf(this);
  }

  toBlob(callback: GuestValue): void {
    const picture = pictureOf(this);
    callback.scope.queueTask(() => callback.invoke(undefined, picture));
  }
}
