import type { Element } from "../dom/element.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

// https://svgwg.org/svg2-draft/types.html#InterfaceSVGAnimatedString
export class SVGAnimatedString extends PlatformObject {
  private readonly element: Element;
  private readonly attribute: string;
  private readonly read: () => string | null;

  constructor(element: Element, attribute: string, read = () => element.attr(attribute)) {
    super();
    this.element = element;
    this.attribute = attribute;
    this.read = read;
  }

  get baseVal(): string {
    return this.read() ?? "";
  }

  set baseVal(value: string) {
    this.element.setAttr(this.attribute, value);
  }

  get animVal(): string {
    return this.baseVal;
  }
}
