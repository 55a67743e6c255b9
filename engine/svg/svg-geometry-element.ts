import { DOMPoint } from "../css/geometry/dom-point.ts";
import { SVGBoxElement } from "./svg-graphics-element.ts";

/** Scripts divide by an outline's length, so it must not be zero. */
const ASSUMED_LENGTH = 100;

/**
 * Departure: an outline is not traced, and measures as a straight line.
 * https://svgwg.org/svg2-draft/types.html#InterfaceSVGGeometryElement
 */
export abstract class SVGGeometryElement extends SVGBoxElement {
  getTotalLength(): number {
    return ASSUMED_LENGTH;
  }

  getPointAtLength(distance: number): DOMPoint {
    return new DOMPoint(Math.min(Math.max(distance, 0), ASSUMED_LENGTH));
  }
}
