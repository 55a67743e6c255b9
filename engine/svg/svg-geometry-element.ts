import { DOMPoint } from "../css/geometry/dom-point.ts";
import { MeasuringPen } from "../layout/svg/pens.ts";
import { drawShape } from "../layout/svg/shapes.ts";
import { viewportWithin } from "../layout/svg/user-space.ts";
import { SVGBoxElement } from "./svg-graphics-element.ts";

// https://svgwg.org/svg2-draft/types.html#InterfaceSVGGeometryElement
export abstract class SVGGeometryElement extends SVGBoxElement {
  getTotalLength(): number {
    return this.traced(Infinity).length;
  }

  getPointAtLength(distance: number): DOMPoint {
    const { found, at } = this.traced(Math.max(0, distance));
    return new DOMPoint((found ?? at).x, (found ?? at).y);
  }

  private traced(distance: number): MeasuringPen {
    const pen = new MeasuringPen(distance);
    drawShape(this, viewportWithin(this), pen);
    return pen;
  }
}
