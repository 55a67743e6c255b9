import { childText } from "../../dom/tree.ts";
import { HTMLElement } from "./html-element.ts";

// https://html.spec.whatwg.org/multipage/semantics.html#the-title-element
export class HTMLTitleElement extends HTMLElement {
  static override readonly tags = ["title"];

  get text(): string {
    return childText(this);
  }

  set text(value: string) {
    this.textContent = value;
  }
}
