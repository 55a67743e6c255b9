import { stripAndCollapseWhitespace } from "../../base/strings.ts";
import { DOMMatrix } from "../css/geometry/dom-matrix.ts";
import { DOMRect } from "../css/geometry/dom-rect.ts";
import { descendantText } from "../dom/tree.ts";
import { svgStyleOf } from "../layout/svg/attributes.ts";
import { boundingBoxOf, userMatrixOf } from "../layout/svg/user-space.ts";
import { SVGAnimatedLength } from "./svg-animated-length.ts";
import { SVGElement } from "./svg-element.ts";
import { SVGAnimatedTransformList } from "./transforms.ts";

// https://svgwg.org/svg2-draft/types.html#InterfaceSVGGraphicsElement
export abstract class SVGGraphicsElement extends SVGElement {
  get transform(): SVGAnimatedTransformList {
    return this.animated("transform", () => new SVGAnimatedTransformList(this));
  }

  getBBox(): DOMRect {
    const { x, y, width, height } = boundingBoxOf(this);
    return new DOMRect(x, y, width, height);
  }

  getCTM(): DOMMatrix {
    return new DOMMatrix([...userMatrixOf(this, "viewport")]);
  }

  getScreenCTM(): DOMMatrix {
    return new DOMMatrix([...userMatrixOf(this, "screen")]);
  }
}

/** An element that has a place and a size. */
export abstract class SVGBoxElement extends SVGGraphicsElement {
  get x(): SVGAnimatedLength {
    return this.lengthNamed("x");
  }

  get y(): SVGAnimatedLength {
    return this.lengthNamed("y");
  }

  get width(): SVGAnimatedLength {
    return this.lengthNamed("width");
  }

  get height(): SVGAnimatedLength {
    return this.lengthNamed("height");
  }

  protected lengthNamed(name: string): SVGAnimatedLength {
    return this.animated(name, () => new SVGAnimatedLength(this, name));
  }
}

/**
 * Departure: characters are measured in the element's own font, as if on one line.
 * https://svgwg.org/svg2-draft/text.html#InterfaceSVGTextContentElement
 */
export abstract class SVGTextContentElement extends SVGGraphicsElement {
  private get shownText(): string {
    return stripAndCollapseWhitespace(descendantText(this));
  }

  getNumberOfChars(): number {
    return this.shownText.length;
  }

  getComputedTextLength(): number {
    return this.getSubStringLength(0, Infinity);
  }

  getSubStringLength(start: number, count: number): number {
    return svgStyleOf(this).text.widthOf(this.shownText.slice(start, start + count));
  }

  getExtentOfChar(index: number): DOMRect {
    const { x, y, height } = boundingBoxOf(this);
    return new DOMRect(x + this.getSubStringLength(0, index), y, this.getSubStringLength(index, 1), height);
  }
}
