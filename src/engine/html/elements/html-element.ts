import { Element } from "../../dom/element.ts";

// https://html.spec.whatwg.org/multipage/dom.html#htmlelement
export class HTMLElement extends Element {
  // prettier-ignore
  static override readonly tags: readonly string[] = [
    "*-*", "abbr", "acronym", "address", "article", "aside", "b", "basefont", "bdi", "bdo", "big", "center", "cite", "code", "dd", "dfn",
    "dt", "em", "figcaption", "figure", "footer", "header", "hgroup", "i", "kbd", "main", "mark", "nav", "nobr", "noembed", "noframes",
    "noscript", "plaintext", "rb", "rp", "rt", "rtc", "ruby", "s", "samp", "search", "section", "small", "strike", "strong", "sub",
    "summary", "sup", "tt", "u", "var", "wbr",
  ];
}

// https://html.spec.whatwg.org/multipage/dom.html#htmlunknownelement
export class HTMLUnknownElement extends HTMLElement {
  static override readonly tags = ["*"];
}
