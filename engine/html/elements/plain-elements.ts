// Interfaces whose members, if they have any, the IDL reflects by itself.
import { HTMLElement } from "./html-element.ts";

export class HTMLHtmlElement extends HTMLElement {
  static override readonly tags = ["html"];
}

export class HTMLHeadElement extends HTMLElement {
  static override readonly tags = ["head"];
}

export class HTMLBodyElement extends HTMLElement {
  static override readonly tags = ["body"];
}

export class HTMLFrameSetElement extends HTMLElement {
  static override readonly tags = ["frameset"];
}

export class HTMLHeadingElement extends HTMLElement {
  static override readonly tags = ["h1", "h2", "h3", "h4", "h5", "h6"];
}

export class HTMLParagraphElement extends HTMLElement {
  static override readonly tags = ["p"];
}

export class HTMLHRElement extends HTMLElement {
  static override readonly tags = ["hr"];
}

export class HTMLPreElement extends HTMLElement {
  static override readonly tags = ["pre", "listing", "xmp"];
}

export class HTMLQuoteElement extends HTMLElement {
  static override readonly tags = ["blockquote", "q"];
}

export class HTMLOListElement extends HTMLElement {
  static override readonly tags = ["ol"];
}

export class HTMLUListElement extends HTMLElement {
  static override readonly tags = ["ul"];
}

export class HTMLMenuElement extends HTMLElement {
  static override readonly tags = ["menu"];
}

export class HTMLLIElement extends HTMLElement {
  static override readonly tags = ["li"];
}

export class HTMLDListElement extends HTMLElement {
  static override readonly tags = ["dl"];
}

export class HTMLDivElement extends HTMLElement {
  static override readonly tags = ["div"];
}

export class HTMLDataElement extends HTMLElement {
  static override readonly tags = ["data"];
}

export class HTMLTimeElement extends HTMLElement {
  static override readonly tags = ["time"];
}

export class HTMLSpanElement extends HTMLElement {
  static override readonly tags = ["span"];
}

export class HTMLBRElement extends HTMLElement {
  static override readonly tags = ["br"];
}

export class HTMLModElement extends HTMLElement {
  static override readonly tags = ["ins", "del"];
}

export class HTMLPictureElement extends HTMLElement {
  static override readonly tags = ["picture"];
}

export class HTMLSourceElement extends HTMLElement {
  static override readonly tags = ["source"];
}

export class HTMLTableCaptionElement extends HTMLElement {
  static override readonly tags = ["caption"];
}

export class HTMLTableColElement extends HTMLElement {
  static override readonly tags = ["col", "colgroup"];
}

export class HTMLDirectoryElement extends HTMLElement {
  static override readonly tags = ["dir"];
}

export class HTMLFontElement extends HTMLElement {
  static override readonly tags = ["font"];
}

export class HTMLParamElement extends HTMLElement {
  static override readonly tags = ["param"];
}
