import { parseInteger } from "../../../base/strings.ts";
import { HTMLElement } from "./html-element.ts";

// https://html.spec.whatwg.org/multipage/obsolete.html#the-marquee-element
export class HTMLMarqueeElement extends HTMLElement {
  static override readonly tags = ["marquee"];

  get loop(): number {
    const count = parseInteger(this.attr("loop")) ?? 0;
    return count > 0 ? count : -1;
  }

  set loop(count: number) {
    if (count > 0 || count === -1) this.setAttr("loop", String(count));
  }

  // Nothing is drawn, so nothing moves.
  start(): void {}
  stop(): void {}
}
