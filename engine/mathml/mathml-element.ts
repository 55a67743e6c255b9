import { HtmlOrForeignElement } from "../html/elements/html-or-foreign-element.ts";

// https://w3c.github.io/mathml-core/#dom-and-javascript
export class MathMLElement extends HtmlOrForeignElement {
  static override readonly tags = ["*"];
}
