import { rectOf } from "../layout/queries.ts";
import type { Element } from "../dom/element.ts";
import { parseDouble } from "../../base/strings.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

// https://svgwg.org/svg2-draft/types.html#InterfaceSVGLength
export class SVGLength extends PlatformObject {
  private readonly element: Element;
  private readonly attribute: string;

  constructor(element: Element, attribute: string) {
    super();
    this.element = element;
    this.attribute = attribute;
  }

  get value(): number {
    const { element, attribute, valueAsString } = this;
    const isSize = attribute === "width" || attribute === "height";
    const isLaidOut = isSize && element.localName === "svg" && !/\d(px)?$/.test(valueAsString);
    return isLaidOut ? rectOf(element)[attribute] : (parseDouble(valueAsString) ?? 0);
  }

  set value(value: number) {
    this.valueAsString = String(value);
  }

  get valueAsString(): string {
    return this.element.attr(this.attribute) ?? "";
  }

  set valueAsString(text: string) {
    this.element.setAttr(this.attribute, text);
  }
}

// https://svgwg.org/svg2-draft/types.html#InterfaceSVGAnimatedLength
export class SVGAnimatedLength extends PlatformObject {
  readonly baseVal: SVGLength;
  readonly animVal: SVGLength;

  constructor(element: Element, attribute: string) {
    super();
    this.baseVal = this.animVal = new SVGLength(element, attribute);
  }
}
