// https://svgwg.org/svg2-draft/coords.html#InterfaceSVGTransformList, for reading: d3 parses every transform that it animates this way.
import { DOMMatrix } from "../css/geometry/dom-matrix.ts";
import type { Element } from "../dom/element.ts";
import { IDENTITY, type Affine } from "../layout/geometry.ts";
import { transformAttributeOf, transformStepsOf } from "../layout/svg/attributes.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

export class SVGTransform extends PlatformObject {
  readonly matrix: DOMMatrix;

  constructor(matrix: Affine) {
    super();
    this.matrix = new DOMMatrix([...matrix]);
  }
}

export class SVGTransformList extends PlatformObject {
  private readonly element: Element;

  constructor(element: Element) {
    super();
    this.element = element;
  }

  get numberOfItems(): number {
    return transformStepsOf(this.element).length;
  }

  getItem(index: number): SVGTransform {
    return new SVGTransform(transformStepsOf(this.element)[index] ?? IDENTITY);
  }

  consolidate(): SVGTransform | null {
    return this.numberOfItems ? new SVGTransform(transformAttributeOf(this.element)) : null;
  }
}

export class SVGAnimatedTransformList extends PlatformObject {
  readonly baseVal: SVGTransformList;
  readonly animVal: SVGTransformList;

  constructor(element: Element) {
    super();
    this.baseVal = this.animVal = new SVGTransformList(element);
  }
}
