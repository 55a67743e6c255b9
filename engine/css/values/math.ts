// https://drafts.csswg.org/css-values/#math
import { type Component, splitAt } from "../syntax/components.ts";
import { type Dimension, dimensionOf, inCanonicalUnit, type UnitContext } from "./units.ts";

/** So much of the canonical unit, plus a percentage. */
export interface Quantity {
  /** "percentage" if it is nothing else. */
  readonly dimension: Dimension | "percentage";
  readonly value: number;
  readonly percent: number | null;
  /** False where a percentage stands inside `min()` or the like, so that the numbers mean nothing until its basis is known. */
  readonly isLinear: boolean;
}

type Operation = (...values: number[]) => number;

const RADIANS = Math.PI / 180;
const CONSTANTS = new Map(Object.entries({ e: Math.E, pi: Math.PI, infinity: Infinity, "-infinity": -Infinity, nan: NaN }));
const ROUNDINGS = new Map(Object.entries({ nearest: Math.round, up: Math.ceil, down: Math.floor, "to-zero": Math.trunc }));

/** Their arguments have one dimension, and so has the result, unless `gives` says otherwise. */
const FUNCTIONS = new Map<string, { least: number; most: number; apply: Operation; gives?: Dimension; takesAngle?: true }>([
  ["min", { least: 1, most: 100, apply: Math.min }],
  ["max", { least: 1, most: 100, apply: Math.max }],
  ["hypot", { least: 1, most: 100, apply: Math.hypot }],
  ["clamp", { least: 3, most: 3, apply: (least, value, most) => Math.max(least, Math.min(value, most)) }],
  ["round", { least: 1, most: 2, apply: (value, step = 1) => Math.round(value / step) * step }],
  ["mod", { least: 2, most: 2, apply: (value, step) => value - step * Math.floor(value / step) }],
  ["rem", { least: 2, most: 2, apply: (value, step) => value % step }],
  ["abs", { least: 1, most: 1, apply: Math.abs }],
  ["sign", { least: 1, most: 1, apply: Math.sign, gives: "number" }],
  ["pow", { least: 2, most: 2, apply: Math.pow }],
  ["sqrt", { least: 1, most: 1, apply: Math.sqrt }],
  ["exp", { least: 1, most: 1, apply: Math.exp }],
  ["log", { least: 1, most: 2, apply: (value, base = Math.E) => Math.log(value) / Math.log(base) }],
  ...(["sin", "cos", "tan"] as const).map(
    (name) => [name, { least: 1, most: 1, apply: Math[name], gives: "number", takesAngle: true }] as const,
  ),
  ...(["asin", "acos", "atan"] as const).map(
    (name) => [name, { least: 1, most: 1, apply: (value: number) => Math[name](value) / RADIANS, gives: "angle" }] as const,
  ),
  ["atan2", { least: 2, most: 2, apply: (y, x) => Math.atan2(y, x) / RADIANS, gives: "angle" }],
]);

const isCalc = (name: string): boolean => name === "calc" || name === "-webkit-calc";

export const isMath = ({ kind, name }: Component): boolean => kind === "function" && (isCalc(name) || FUNCTIONS.has(name));

const plain = (dimension: Dimension, value: number): Quantity => ({ dimension, value, percent: null, isLinear: true });

/** Null if the types do not fit. With a `basis`, percentages are lengths. */
export function evaluate(component: Component, context: UnitContext, basis?: number): Quantity | null {
  const { kind, text, name, value, children } = component;
  if (kind === "number") return plain("number", value);
  if (kind === "ident") return CONSTANTS.has(name) ? plain("number", CONSTANTS.get(name)!) : null;
  if (kind === "dimension" && text === "%") {
    return basis === undefined
      ? { dimension: "percentage", value: 0, percent: value, isLinear: true }
      : plain("length", (value * basis) / 100);
  }
  if (kind === "dimension") return dimensionOf(text) ? plain(dimensionOf(text)!, inCanonicalUnit(value, text, context)) : null;
  if ((kind === "block" && text === "(") || (kind === "function" && isCalc(name))) return evaluateSum(children, context, basis);
  return kind === "function" ? evaluateFunction(component, context, basis) : null;
}

function evaluateFunction({ name, children }: Component, context: UnitContext, basis: number | undefined): Quantity | null {
  const definition = FUNCTIONS.get(name);
  const groups = splitAt(children, ",");
  const rounding = name === "round" && groups[0].length === 1 ? ROUNDINGS.get(groups[0][0].name) : undefined;
  const args = groups.slice(rounding ? 1 : 0).map((group) => evaluateSum(group, context, basis));
  if (!definition || args.length < definition.least || args.length > definition.most) return null;
  const all = args.reduce((sum, each) => sum && each && add(sum, each, 1));
  if (!all) return null;
  const apply: Operation = rounding ? (value, step = 1) => rounding(value / step) * step : definition.apply;
  const dimension = definition.gives ?? all.dimension;
  if (all.percent !== null) return { dimension, value: 0, percent: definition.gives ? null : 0, isLinear: false };
  const scale = definition.takesAngle && all.dimension === "angle" ? RADIANS : 1;
  return { dimension, value: apply(...args.map((each) => each!.value * scale)), percent: null, isLinear: all.isLinear };
}

export function evaluateSum(components: readonly Component[], context: UnitContext, basis?: number): Quantity | null {
  if (components.length % 2 === 0) return null;
  let total: Quantity | null = null;
  let sign = 1;
  let product = evaluate(components[0], context, basis);
  for (let at = 1; at < components.length && product; at += 2) {
    const operator = components[at].kind === "delimiter" ? components[at].text : "";
    const operand = evaluate(components[at + 1], context, basis);
    if (!operand) return null;
    if (operator === "*") product = multiply(product, operand);
    else if (operator === "/") product = divide(product, operand);
    else if (operator !== "+" && operator !== "-") return null;
    else {
      total = total ? add(total, product, sign) : product;
      if (!total) return null;
      [sign, product] = [operator === "-" ? -1 : 1, operand];
    }
  }
  return total && product ? add(total, product, sign) : product;
}

function add(a: Quantity, b: Quantity, sign: number): Quantity | null {
  const dimension = a.dimension === "percentage" ? b.dimension : a.dimension;
  const fits = ({ dimension: own }: Quantity): boolean => own === dimension || (own === "percentage" && dimension !== "number");
  if (!fits(a) || !fits(b)) return null;
  const percent = a.percent === null && b.percent === null ? null : (a.percent ?? 0) + sign * (b.percent ?? 0);
  return { dimension, value: a.value + sign * b.value, percent, isLinear: a.isLinear && b.isLinear };
}

function multiply(a: Quantity, b: Quantity): Quantity | null {
  if (b.dimension !== "number") return a.dimension === "number" ? multiply(b, a) : null;
  return { ...a, value: a.value && a.value * b.value, percent: a.percent && a.percent * b.value, isLinear: a.isLinear && b.isLinear };
}

function divide(a: Quantity, b: Quantity): Quantity | null {
  if (b.dimension === "number") return multiply(a, { ...b, value: 1 / b.value });
  return a.dimension === b.dimension && a.percent === null && b.percent === null ? plain("number", a.value / b.value) : null;
}

/** The most that browsers' layouts can hold. */
const LARGEST = 33_554_428;

// https://drafts.csswg.org/css-values/#calc-ieee
export function finite(value: number): number {
  return Math.max(-LARGEST, Math.min(LARGEST, value)) || 0;
}
