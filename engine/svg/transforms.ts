// https://svgwg.org/svg2-draft/coords.html#InterfaceSVGTransformList, for reading: d3 parses every transform that it animates this way.
import { DOMMatrix } from "../css/geometry/dom-matrix.ts";
import type { MatrixInit } from "../css/geometry/matrix.ts";
import type { Element } from "../dom/element.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

export function numbersIn(text: string): number[] {
  return (text.match(/[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/gi) ?? []).map(Number);
}

function stepsOf(element: Element): DOMMatrix[] {
  const calls = (element.attr("transform") ?? "").split(")").slice(0, -1);
  return calls.map((call) => stepFor(/[a-z]+/i.exec(call)?.[0], numbersIn(call)));
}

function stepFor(name: string | undefined, numbers: number[]): DOMMatrix {
  const [first = 0, second, third = 0] = numbers;
  const matrix = new DOMMatrix(name === "matrix" && numbers.length === 6 ? numbers : undefined);
  const slope = Math.tan((first * Math.PI) / 180);
  if (name === "translate") return matrix.translateSelf(first, second ?? 0, 0);
  if (name === "scale") return matrix.scaleSelf(first, second);
  if (name === "skewX" || name === "skewY") return matrix.multiplySelf(name === "skewX" ? { c: slope } : { b: slope });
  if (name !== "rotate") return matrix;
  return matrix
    .translateSelf(second ?? 0, third, 0)
    .rotateSelf(first)
    .translateSelf(-(second ?? 0), -third, 0);
}

const entriesOf = ({ a, b, c, d, e, f }: DOMMatrix): MatrixInit => ({ a, b, c, d, e, f });

/** An element's whole `transform` attribute as one matrix. */
export function transformOf(element: Element): MatrixInit {
  return entriesOf(stepsOf(element).reduce((product, step) => product.multiplySelf(entriesOf(step)), new DOMMatrix()));
}

export class SVGTransform extends PlatformObject {
  readonly matrix: DOMMatrix;

  constructor(matrix: DOMMatrix) {
    super();
    this.matrix = matrix;
  }
}

export class SVGTransformList extends PlatformObject {
  private readonly element: Element;

  constructor(element: Element) {
    super();
    this.element = element;
  }

  get numberOfItems(): number {
    return stepsOf(this.element).length;
  }

  getItem(index: number): SVGTransform {
    return new SVGTransform(stepsOf(this.element)[index] ?? new DOMMatrix());
  }

  consolidate(): SVGTransform | null {
    return this.numberOfItems ? new SVGTransform(DOMMatrix.fromMatrix(transformOf(this.element))) : null;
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
