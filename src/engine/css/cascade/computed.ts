// https://drafts.csswg.org/css-cascade/#computed
import type { Declaration } from "../properties/declaration-block.ts";
import { ROOT_FONT_SIZE, toPixels } from "../properties/lengths.ts";
import { joinLonghands, shareOf } from "../properties/shorthands.ts";
import { isCustomProperty, PROPERTIES } from "../properties/table.ts";
import { serializeColor } from "../properties/values.ts";
import { findDelimiter } from "../syntax/scan.ts";
import type { ElementStyle } from "./element-style.ts";
import { ruleIndexOf } from "./rule-index.ts";
import { FLOW_PROPERTIES } from "./traits.ts";

const MAX_SUBSTITUTED_LENGTH = 20_000;
const MAX_REFERENCE_DEPTH = 64;
const FONT_SIZES = new Map(Object.entries({ "x-small": 10, small: 13, medium: 16, large: 18, "x-large": 24, "xx-large": 32 }));

let referenceDepth = 0;

/** `property` is a canonical name. */
export function computed(style: ElementStyle, property: string): string {
  return style.recall(property) ?? style.remember(property, compute(style, property));
}

function compute(style: ElementStyle, property: string): string {
  const facts = PROPERTIES.get(property);
  if (facts?.longhands) return shorthandValue(style, property, facts.longhands);
  const inherits = facts ? facts.inherited === true : isCustomProperty(property);
  if (inherits && style.parent && style.parent.recall(property) === undefined) computeAncestors(style, property);
  const declaration = style.cascaded(property);
  if (!declaration && inherits && style.parent) return computed(style.parent, property);
  // A custom property that refers to itself then finds no value.
  if (!facts) style.remember(property, "");
  return finish(style, property, declaration ? specified(style, property, declaration, inherits) : initialValue(style, property));
}

/** From the top down, so that no depth of nesting overflows the stack. */
function computeAncestors(style: ElementStyle, property: string): void {
  const pending: ElementStyle[] = [];
  for (let above = style.parent; above && above.recall(property) === undefined; above = above.parent) pending.push(above);
  for (const ancestor of pending.reverse()) computed(ancestor, property);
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
  if (property === "display")
    return isBlockified(style, value) ? value.replace(/^inline(-block)?$/, "block").replace("inline-", "") : value;
  if (property === "font-size") return `${computeFontSize(value, fontSizeOf(style.parent))}px`;
  if (property === "font-weight") return value === "bold" ? "700" : value === "normal" ? "400" : value;
  if (isCustomProperty(property) || FLOW_PROPERTIES.includes(property)) return value;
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
function isBlockified(style: ElementStyle, display: string): boolean {
  if (!display.startsWith("inline")) return false;
  let container = style.parent;
  while (container && computed(container, "display") === "contents") container = container.parent;
  if (container && /flex|grid/.test(computed(container, "display"))) return true;
  return /absolute|fixed/.test(computed(style, "position")) || computed(style, "float") !== "none";
}
