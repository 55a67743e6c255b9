import type { Element } from "../dom/element.ts";
import { SVG_NS, XLINK_NS } from "../dom/namespaces.ts";
import { findAncestor } from "../dom/tree.ts";
import { HtmlOrForeignElement } from "../html/elements/html-or-foreign-element.ts";
import { SVGAnimatedString } from "./svg-animated-string.ts";

// https://svgwg.org/svg2-draft/types.html#InterfaceSVGElement
export class SVGElement extends HtmlOrForeignElement {
  static override readonly tags: readonly string[] = ["*"];

  declare private animatedValues: Map<string, unknown> | undefined;

  /** The one object that stands for an attribute. */
  protected animated<T>(attribute: string, create: () => T): T {
    this.animatedValues ??= new Map();
    if (!this.animatedValues.has(attribute)) this.animatedValues.set(attribute, create());
    return this.animatedValues.get(attribute) as T;
  }

  get linkAddress(): string | null {
    return this.attr("href") ?? this.getAttributeNS(XLINK_NS, "href");
  }

  get className(): SVGAnimatedString {
    return this.animated("class", () => new SVGAnimatedString(this, "class"));
  }

  get href(): SVGAnimatedString {
    return this.animated("href", () => new SVGAnimatedString(this, "href", () => this.linkAddress));
  }

  get ownerSVGElement(): Element | null {
    return findAncestor(this, ({ localName, namespaceURI }) => localName === "svg" && namespaceURI === SVG_NS);
  }

  get viewportElement(): Element | null {
    return this.ownerSVGElement;
  }
}

/** The drawing that a shape is part of. Any other element is given back. */
export function outermostSvgOf(element: Element): Element {
  while (element.namespaceURI === SVG_NS && element.parentElement?.namespaceURI === SVG_NS) element = element.parentElement;
  return element;
}
