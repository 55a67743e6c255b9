import { numbersIn } from "../../base/geometry/path-data.ts";
import { DOMMatrix } from "../css/geometry/dom-matrix.ts";
import { DOMPoint } from "../css/geometry/dom-point.ts";
import { DOMRect } from "../css/geometry/dom-rect.ts";
import type { MatrixInit } from "../css/geometry/matrix.ts";
import { elementById } from "../dom/element-names.ts";
import type { Element } from "../dom/element.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { SVGAngle } from "./svg-angle.ts";
import { SVGBoxElement } from "./svg-graphics-element.ts";
import { SVGTransform, transformFromMatrix } from "./transforms.ts";

// https://svgwg.org/svg2-draft/struct.html#InterfaceSVGSVGElement
export class SVGSVGElement extends SVGBoxElement {
  static override readonly tags = ["svg"];

  get viewBox(): SVGAnimatedRect {
    return this.animated("viewBox", () => new SVGAnimatedRect(this));
  }

  getElementById(id: string): Element | null {
    return elementById(this, id);
  }

  createSVGAngle(): SVGAngle {
    return new SVGAngle();
  }

  createSVGPoint(): DOMPoint {
    return new DOMPoint();
  }

  createSVGRect(): DOMRect {
    return new DOMRect();
  }

  createSVGMatrix(): DOMMatrix {
    return new DOMMatrix();
  }

  createSVGTransform(): SVGTransform {
    return new SVGTransform();
  }

  createSVGTransformFromMatrix(matrix: MatrixInit): SVGTransform {
    return transformFromMatrix(matrix);
  }
}

// https://svgwg.org/svg2-draft/types.html#InterfaceSVGAnimatedRect
export class SVGAnimatedRect extends PlatformObject {
  private readonly element: Element;

  constructor(element: Element) {
    super();
    this.element = element;
  }

  get baseVal(): DOMRect {
    return new DOMRect(...numbersIn(this.element.attr("viewBox") ?? "").slice(0, 4));
  }

  get animVal(): DOMRect {
    return this.baseVal;
  }
}
