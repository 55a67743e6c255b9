// https://drafts.csswg.org/css-values/#lengths
import { VIEWPORT } from "../../../base/screen.ts";
import { splitComponents, splitOnCommas } from "../syntax/scan.ts";

export const ROOT_FONT_SIZE = 16;

export interface LengthContext {
  fontSize: number;
  /** What 100% comes to. Without it, a percentage is no length. */
  whole?: number;
}

const MAX_EXPRESSION_LENGTH = 500;
const PIXELS: Readonly<Record<string, number>> = {
  "": 1,
  px: 1,
  rem: ROOT_FONT_SIZE,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 9.6 / 2.54,
};
const EMS: Readonly<Record<string, number>> = { em: 1, ex: 0.5, ch: 0.5, lh: 1.2 };

/** NaN for what is not a length, such as `auto`. */
export function toPixels(value: string, context: LengthContext = { fontSize: ROOT_FONT_SIZE }): number {
  if (value.length > MAX_EXPRESSION_LENGTH) return NaN;
  const [, number, unit] = value.match(/^([-+]?[\d.]+(?:e[-+]?\d+)?)([a-z]{0,5}|%)$/i) ?? [];
  if (number) return Number(number) * unitSize(unit.toLowerCase(), context);
  const [, name, inner] = value.match(/^(calc|min|max|clamp|)\(([^]*)\)$/i) ?? [];
  if (inner === undefined) return NaN;
  const terms = splitOnCommas(inner).map((sum) => evaluateSum(sum, context));
  if (name === "clamp") return Math.max(terms[0], Math.min(terms[1], terms[2]));
  return name === "min" ? Math.min(...terms) : Math.max(...terms);
}

function unitSize(unit: string, { fontSize, whole = NaN }: LengthContext): number {
  if (unit === "%") return whole / 100;
  if (/^[dsl]?v(w|max)$/.test(unit)) return VIEWPORT.width / 100;
  if (/^[dsl]?v(h|min)$/.test(unit)) return VIEWPORT.height / 100;
  return PIXELS[unit] ?? EMS[unit] * fontSize;
}

function evaluateSum(text: string, context: LengthContext): number {
  const [first = "", ...rest] = splitComponents(text.replaceAll("*", " * "));
  let total = 0;
  let product = toPixels(first, context);
  for (let at = 0; at < rest.length; at += 2) {
    const [operator, operand] = [rest[at], toPixels(rest[at + 1] ?? "", context)];
    if (operator === "*") product *= operand;
    else if (operator === "/") product /= operand;
    else [total, product] = [total + product, operator === "-" ? -operand : operand];
  }
  return total + product;
}
