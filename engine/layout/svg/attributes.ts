// Lengths, lists of numbers and transforms, as SVG's attributes spell them. https://svgwg.org/svg2-draft/types.html#syntax
import { bounded } from "../../../base/geometry/points.ts";
import { numbersIn } from "../../../base/geometry/path-data.ts";
import { styleOf } from "../../css/cascade/element-style.ts";
import { parseLength, type Length } from "../../css/values/length.ts";
import type { Element } from "../../dom/element.ts";
import { IDENTITY, multiplied, translated, type Affine, type Size } from "../geometry.ts";
import { boxStyleOf, pixelsOf, type BoxStyle } from "../style/box-style.ts";

const HORIZONTAL = /^(c?x|[rd]x|x[12]|width)$/;

export const svgStyleOf = (element: Element): BoxStyle => boxStyleOf(styleOf(element));

/** In user units, or null if the attribute holds no length. Of a list, the first. https://svgwg.org/svg2-draft/coords.html#Units */
export function lengthIn(element: Element, name: string, viewport: Size): number | null {
  const text = element.attr(name)?.match(/[^\s,]+/)?.[0];
  if (!text) return null;
  if (!Number.isNaN(Number(text))) return bounded(Number(text));
  if (/\dem$/.test(text)) return bounded(parseFloat(text) * svgStyleOf(element).text.fontSize);
  return resolved(parseLength(text), name, viewport);
}

/** https://svgwg.org/svg2-draft/geometry.html: a style sheet may give these lengths too, and wins. */
export function geometryOf(element: Element, name: string, viewport: Size): number | null {
  const styled = styleOf(element).cascaded(name) ? resolved(svgStyleOf(element).length(name), name, viewport) : null;
  return styled ?? lengthIn(element, name, viewport);
}

function resolved(length: Length | null, name: string, viewport: Size): number | null {
  if (length === null || length.percent === null) return pixelsOf(length, null);
  const { width, height } = viewport;
  return pixelsOf(length, name === "r" ? Math.hypot(width, height) / Math.SQRT2 : HORIZONTAL.test(name) ? width : height);
}

export interface TransformCall {
  readonly name: string;
  readonly numbers: readonly number[];
}

/** https://drafts.csswg.org/css-transforms/#svg-syntax */
export function transformCallsIn(text: string): TransformCall[] {
  const calls = text.split(")").slice(0, -1);
  return calls.map((call) => ({ name: /[a-z]+/i.exec(call)?.[0] ?? "", numbers: numbersIn(call) }));
}

export const transformAttributeOf = (element: Element): Affine =>
  transformCallsIn(element.attr("transform") ?? "")
    .map(affineOf)
    .reduce(multiplied, IDENTITY);

export function affineOf({ name, numbers }: TransformCall): Affine {
  const [first = 0, second = name === "scale" ? first : 0, third = 0] = numbers;
  const angle = (first * Math.PI) / 180;
  switch (name) {
    case "matrix":
      return numbers.length === 6 ? [first, second, third, numbers[3], numbers[4], numbers[5]] : IDENTITY;
    case "translate":
      return [1, 0, 0, 1, first, second];
    case "scale":
      return [first, 0, 0, second, 0, 0];
    case "skewX":
      return [1, 0, Math.tan(angle), 1, 0, 0];
    case "skewY":
      return [1, Math.tan(angle), 0, 1, 0, 0];
    case "rotate":
      return translated([Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), second, third], -second, -third);
    default:
      return IDENTITY;
  }
}
