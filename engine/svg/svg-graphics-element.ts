import { DOMMatrix } from "../css/geometry/dom-matrix.ts";
import { DOMRect } from "../css/geometry/dom-rect.ts";
import { rectOf } from "../layout/queries.ts";
import { descendantText } from "../dom/tree.ts";
import { parseDouble, stripAndCollapseWhitespace } from "../../base/strings.ts";
import { SVGAnimatedLength } from "./svg-animated-length.ts";
import { SVGElement } from "./svg-element.ts";
import { SVGAnimatedTransformList, transformOf } from "./transforms.ts";

const [CHARACTER_WIDTH, LINE_HEIGHT] = [8, 20];

/**
 * Departure: nothing is drawn. A box comes from the element's own attributes, or else from the length of its text.
 * https://svgwg.org/svg2-draft/types.html#InterfaceSVGGraphicsElement
 */
export abstract class SVGGraphicsElement extends SVGElement {
  get transform(): SVGAnimatedTransformList {
    return this.animated("transform", () => new SVGAnimatedTransformList(this));
  }

  protected get shownText(): string {
    return stripAndCollapseWhitespace(descendantText(this));
  }

  getBBox(): DOMRect {
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => parseDouble(this.attr(name)));
    const { length } = this.shownText;
    return new DOMRect(x ?? 0, y ?? 0, width ?? length * CHARACTER_WIDTH, height ?? (length && LINE_HEIGHT));
  }

  getCTM(): DOMMatrix {
    const matrix = new DOMMatrix();
    for (let at: unknown = this; at instanceof SVGGraphicsElement; at = at.parentNode) matrix.preMultiplySelf(transformOf(at));
    return matrix;
  }

  getScreenCTM(): DOMMatrix {
    const { x, y } = rectOf(this.ownerSVGElement ?? this);
    return this.getCTM().preMultiplySelf({ e: x, f: y });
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

  private lengthNamed(name: "x" | "y" | "width" | "height"): SVGAnimatedLength {
    return this.animated(name, () => new SVGAnimatedLength(this, name));
  }
}

// https://svgwg.org/svg2-draft/text.html#InterfaceSVGTextContentElement
export abstract class SVGTextContentElement extends SVGGraphicsElement {
  getNumberOfChars(): number {
    return this.shownText.length;
  }

  getComputedTextLength(): number {
    return this.shownText.length * CHARACTER_WIDTH;
  }

  getSubStringLength(start: number, count: number): number {
    return this.shownText.slice(start, start + count).length * CHARACTER_WIDTH;
  }

  getExtentOfChar(index: number): DOMRect {
    return new DOMRect(index * CHARACTER_WIDTH, 0, CHARACTER_WIDTH, LINE_HEIGHT);
  }
}
