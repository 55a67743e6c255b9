// A computed length, as layout takes it.
import { rememberingByText } from "../../../base/strings.ts";
import { type Component, parseComponents } from "../syntax/components.ts";
import { evaluate, finite } from "./math.ts";
import { DEFAULT_CONTEXT } from "./units.ts";

/** Its numbers are finite. */
export interface Length {
  readonly px: number;
  /** Null if it does not depend on a basis. */
  readonly percent: number | null;
  /** Where a percentage stands inside `min()` or the like. The two numbers then mean nothing. */
  readonly expression: Component | null;
}

const MAX_KNOWN = 5000;
/** A longer text is mostly a `calc()`, whose parsed form is large. */
const MAX_KNOWN_LENGTH = 12;

/** Null for what is no length, such as `auto`. Relative units are those of a document with no styles. */
export const parseLength = rememberingByText(MAX_KNOWN, readLength, MAX_KNOWN_LENGTH);

function readLength(text: string): Length | null {
  const components = parseComponents(text);
  return components?.length === 1 ? lengthOf(components[0]) : null;
}

export function lengthOf(component: Component): Length | null {
  const quantity = component.kind === "ident" ? null : evaluate(component, DEFAULT_CONTEXT);
  if (!quantity) return null;
  const { dimension, value, percent, isLinear } = quantity;
  if (dimension !== "length" && dimension !== "percentage" && !(dimension === "number" && value === 0)) return null;
  return { px: finite(value), percent: percent === null ? null : finite(percent), expression: isLinear ? null : component };
}

/** `basis` is what 100% comes to. */
export function resolveLength({ px, percent, expression }: Length, basis: number): number {
  if (percent === null) return px;
  return finite(expression ? (evaluate(expression, DEFAULT_CONTEXT, basis)?.value ?? 0) : px + (percent * basis) / 100);
}
