import { HTMLElement } from "./html-element.ts";

// https://html.spec.whatwg.org/multipage/iframe-embed-object.html#the-embed-element
export class HTMLEmbedElement extends HTMLElement {
  static override readonly tags = ["embed"];

  /** What it names is never loaded. */
  getSVGDocument(): null {
    return null;
  }
}
