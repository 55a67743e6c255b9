// https://fullscreen.spec.whatwg.org/#api
// A page is never full screen. Pages ask without testing for it, and handle a refusal.
import { Document } from "../../dom/document.ts";
import { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";

export class FullscreenDocumentPartial extends Document {
  get fullscreenEnabled(): boolean {
    return false;
  }

  get fullscreenElement(): null {
    return null;
  }

  async exitFullscreen(): Promise<void> {
    throw new TypeError("The document is not in full screen.");
  }
}

export class FullscreenElementPartial extends Element {
  async requestFullscreen(): Promise<void> {
    this.nodeDocument.defaultView?.queueTask(() => fireEvent(this, "fullscreenerror", { bubbles: true, composed: true }));
    throw new TypeError("Full screen is not allowed.");
  }
}
