import type { Event } from "../dom/events/event.ts";
import { followHyperlink } from "../html/links.ts";
import { SVGAnimatedString } from "./svg-animated-string.ts";
import { SVGGraphicsElement } from "./svg-graphics-element.ts";

// https://svgwg.org/svg2-draft/linking.html#InterfaceSVGAElement
export class SVGAElement extends SVGGraphicsElement {
  static override readonly tags = ["a"];

  get target(): SVGAnimatedString {
    return this.animated("target", () => new SVGAnimatedString(this, "target"));
  }

  override get isNaturallyFocusable(): boolean {
    return this.linkAddress !== null;
  }

  override hasActivationBehavior(): boolean {
    return this.linkAddress !== null;
  }

  override activate(event: Event): void {
    followHyperlink(this, this.linkAddress, event);
  }
}
