// https://drafts.csswg.org/css-cascade/#computed
import { interned } from "../../../base/strings.ts";
import type { Declaration } from "../properties/declaration-block.ts";
import { ROOT_FONT_SIZE, toPixels } from "../properties/lengths.ts";
import { joinLonghands, shareOf } from "../properties/shorthands.ts";
import { isCustomProperty, PROPERTIES } from "../properties/table.ts";
import { serializeColor } from "../properties/values.ts";
import { findDelimiter } from "../syntax/scan.ts";
import type { ElementStyle } from "./element-style.ts";
import { ruleIndexOf } from "./rule-index.ts";
import { FLOW_PROPERTIES, FLOW_TRAITS, SETS_FLOW, type FlowProperty, type FlowValues } from "./traits.ts";

const MAX_SUBSTITUTED_LENGTH = 20_000;
const MAX_REFERENCE_DEPTH = 64;
const FONT_SIZES = new Map(Object.entries({ "x-small": 10, small: 13, medium: 16, large: 18, "x-large": 24, "xx-large": 32 }));

let referenceDepth = 0;

const INITIAL_FLOW = Object.fromEntries(FLOW_PROPERTIES.map((property) => [property, PROPERTIES.get(property)!.initial])) as FlowValues;

/** `property` is a canonical name. */
export function computed(style: ElementStyle, property: string): string {
  if (FLOW_TRAITS.has(property)) return flowValuesOf(style)[property as FlowProperty];
  return style.otherValues?.get(property) ?? remember(style, property, compute(style, property));
}

function remember(style: ElementStyle, property: string, value: string): string {
  (style.otherValues ??= new Map()).set(property, value);
  return value;
}

export function flowValuesOf(style: ElementStyle): FlowValues {
  if (style.flowValues) return style.flowValues;
  if (style.parent && !style.parent.flowValues) computeAncestors(style, "display", ({ flowValues }) => flowValues !== null);
  return (style.flowValues = computeFlow(style));
}

/** Fast path: the traits tell which of these properties anything sets, and mostly that is `display` alone. */
function computeFlow(style: ElementStyle): FlowValues {
  const above = style.parent?.flowValues ?? INITIAL_FLOW;
  const values: FlowValues = {
    visibility: above.visibility,
    "white-space": above["white-space"],
    cursor: above.cursor,
    "content-visibility": INITIAL_FLOW["content-visibility"],
    position: INITIAL_FLOW.position,
    float: INITIAL_FLOW.float,
    display: INITIAL_FLOW.display,
  };
  for (let traits = style.traits & SETS_FLOW, index = 0; traits; traits >>= 1, index++) {
    const property = FLOW_PROPERTIES[index];
    const declaration = traits & 1 ? style.cascaded(property) : undefined;
    if (declaration) values[property] = interned(specified(style, property, declaration, PROPERTIES.get(property)!.inherited === true));
  }
  if (values.display.startsWith("inline") && isBlockified(style, values)) values.display = blockFormOf(values.display);
  return values;
}

function compute(style: ElementStyle, property: string): string {
  const facts = PROPERTIES.get(property);
  if (facts?.longhands) return shorthandValue(style, property, facts.longhands);
  const inherits = facts ? facts.inherited === true : isCustomProperty(property);
  if (inherits) computeAncestors(style, property, ({ otherValues }) => otherValues?.has(property) ?? false);
  const declaration = style.cascaded(property);
  if (!declaration && inherits && style.parent) return computed(style.parent, property);
  // A custom property that refers to itself then finds no value.
  if (!facts) remember(style, property, "");
  return finish(style, property, declaration ? specified(style, property, declaration, inherits) : initialValue(style, property));
}

/** From the top down, so that no depth of nesting overflows the stack. */
function computeAncestors(style: ElementStyle, property: string, isKnown: (style: ElementStyle) => boolean): void {
  const pending: ElementStyle[] = [];
  for (let above = style.parent; above && !isKnown(above); above = above.parent) pending.push(above);
  for (let ancestor; (ancestor = pending.pop());) computed(ancestor, property);
}

function shorthandValue(style: ElementStyle, property: string, longhands: string[]): string {
  return joinLonghands(
    property,
    longhands.map((longhand) => computed(style, longhand)),
  );
}

// https://drafts.csswg.org/css-cascade/#specified
function specified(style: ElementStyle, property: string, cascaded: Declaration, inherits: boolean): string {
  const declaration = cascaded.value.startsWith("revert") ? style.cascaded(property, true) : cascaded;
  const whole = declaration && substitute(declaration.value, style);
  const value = whole ? shareOf(declaration!.name, whole, property) : "unset";
  if (style.parent && (value === "inherit" || (value === "unset" && inherits))) return computed(style.parent, property);
  return value === "initial" || value === "unset" || value === "inherit" ? initialValue(style, property) : value;
}

function initialValue(style: ElementStyle, property: string): string {
  if (!isCustomProperty(property)) return PROPERTIES.get(property)?.initial ?? "";
  const registration = ruleIndexOf(style.element.nodeDocument).registered.get(property);
  return registration?.body?.match(/initial-value\s*:([^;]*)/)?.[1].trim() ?? "";
}

/** https://drafts.csswg.org/css-variables/#substitute-a-var. Empty if a variable has neither a value nor a fallback. */
function substitute(value: string, style: ElementStyle): string {
  if (!value.includes("var(")) return value;
  if (referenceDepth > MAX_REFERENCE_DEPTH) return "";
  referenceDepth++;
  try {
    let result = "";
    let from = 0;
    for (let start; (start = value.indexOf("var(", from)) >= 0;) {
      const end = findDelimiter(value, start + 4, ")");
      const [, name, fallback] = value.slice(start + 4, end).match(/^([^,]*)(?:,([^]*))?$/)!;
      const replacement = (isCustomProperty(name.trim()) && computed(style, name.trim())) || substitute(fallback?.trim() ?? "", style);
      if ((!replacement && fallback === undefined) || result.length > MAX_SUBSTITUTED_LENGTH) return "";
      result += value.slice(from, start) + replacement;
      from = end + 1;
    }
    return (result + value.slice(from)).trim();
  } finally {
    referenceDepth--;
  }
}

export function fontSizeOf(style: ElementStyle | null): number {
  return style ? parseFloat(computed(style, "font-size")) : ROOT_FONT_SIZE;
}

function finish(style: ElementStyle, property: string, value: string): string {
  if (property === "font-size") return `${computeFontSize(value, fontSizeOf(style.parent))}px`;
  if (property === "font-weight") return value === "bold" ? "700" : value === "normal" ? "400" : value;
  if (isCustomProperty(property)) return value;
  if (property.endsWith("color")) {
    if (value.toLowerCase() !== "currentcolor") return serializeColor(value);
    const source = property === "color" ? style.parent : style;
    return source ? computed(source, "color") : initialValue(style, "color");
  }
  if (/-(duration|delay)$/.test(property)) return value.replace("auto", "0s").replace(/([\d.]+)(m?)s/g, toSeconds);
  if (/^(border|outline).*-width$/.test(property) && computed(style, property.replace(/width$/, "style")) === "none") return "0px";
  if (!PROPERTIES.get(property)?.takesLength) return value;
  const pixels = toPixels(value, { fontSize: /em|ex|ch|lh/.test(value) ? fontSizeOf(style) : ROOT_FONT_SIZE });
  return Number.isNaN(pixels) ? value : `${pixels}px`;
}

const toSeconds = (_: string, amount: string, milli: string): string => `${Number(amount) / (milli ? 1000 : 1)}s`;

function computeFontSize(value: string, inherited: number): number {
  const pixels = FONT_SIZES.get(value) ?? toPixels(value, { fontSize: inherited, whole: inherited });
  return Number.isFinite(pixels) ? pixels : inherited;
}

// https://drafts.csswg.org/css-display/#transformations
function isBlockified(style: ElementStyle, { position, float }: FlowValues): boolean {
  if (position === "absolute" || position === "fixed" || float !== "none") return true;
  let container = style.parent;
  while (container?.flowValues!.display === "contents") container = container.parent;
  const display = container?.flowValues!.display ?? "block";
  return display !== "block" && display !== "inline" && /flex|grid/.test(display);
}

const blockFormOf = (display: string): string =>
  display === "inline" || display === "inline-block" ? "block" : interned(display.replace("inline-", ""));
