// Writes a counter's value in a style, which a sheet may define. https://drafts.csswg.org/css-counter-styles/
import type { ElementStyle } from "../cascade/element-style.ts";
import { ruleIndexOf } from "../cascade/rule-index.ts";
import type { Rule } from "../sheets/rule.ts";
import { type Component, parseComponents, splitAt } from "../syntax/components.ts";
import { alphabetic, type CounterStyle, numeric, PREDEFINED_STYLES } from "./predefined-styles.ts";

type Descriptors = ReadonlyMap<string, readonly Component[]>;

const DECIMAL = PREDEFINED_STYLES.get("decimal")!;
/** Styles may extend one another, or fall back to one another, in a circle. */
const MAX_STEPS = 8;
/** A longer text counts as one that the style cannot write. */
const MAX_LENGTH = 120;
const MAX_WEIGHTS = 100;

export function formatCounter(owner: ElementStyle, value: number, name: string): string {
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const style = styleNamed(owner, name);
    const text = style.write(value);
    if (text !== null && text.length <= MAX_LENGTH) return text;
    name = style.fallback ?? "decimal";
  }
  return String(value);
}

export function formatMarker(owner: ElementStyle, value: number, name: string): string {
  const { prefix = "", suffix = ". " } = styleNamed(owner, name);
  return (prefix + formatCounter(owner, value, name) + suffix).trim();
}

function styleNamed(owner: ElementStyle, name: string, steps = 0): CounterStyle {
  const { treeRoot, nodeDocument } = owner.element;
  const rule =
    name === "decimal" ? undefined : (ruleIndexOf(treeRoot).counterStyles.get(name) ?? ruleIndexOf(nodeDocument).counterStyles.get(name));
  if (!rule || steps === MAX_STEPS) return PREDEFINED_STYLES.get(name.toLowerCase()) ?? DECIMAL;
  const descriptors = descriptorsOf(rule);
  const [system, base] = descriptors.get("system") ?? [];
  const isExtension = system?.name === "extends" && base !== undefined;
  return adjusted(isExtension ? styleNamed(owner, base.text, steps + 1) : { write: (value) => inSystem(descriptors, value) }, descriptors);
}

const parsed = new WeakMap<Rule, Descriptors>();

function descriptorsOf(rule: Rule): Descriptors {
  if (!parsed.has(rule)) {
    const declarations = splitAt(parseComponents(rule.body ?? "") ?? [], ";").filter(({ length }) => length > 2);
    parsed.set(rule, new Map(declarations.map(([{ name }, , ...value]) => [name, value.slice(0, MAX_WEIGHTS * 3)])));
  }
  return parsed.get(rule)!;
}

/** Browsers take any sign outside ASCII for a name, where the tokenizer sees a delimiter. */
const symbolOf = ({ kind, text }: Component): string => (/string|ident|delimiter/.test(kind) ? text.slice(0, MAX_LENGTH) : "");
const isNumber = ({ kind }: Component): boolean => kind === "number";

/** A count and a symbol, in either order. */
const pairIn = (pair: readonly Component[]): [number, string] => [pair.find(isNumber)?.value ?? 0, pair.map(symbolOf).join("")];

function inSystem(descriptors: Descriptors, value: number): string | null {
  const [system, first] = descriptors.get("system") ?? [];
  if (system?.name === "additive") return additive(value, splitAt(descriptors.get("additive-symbols") ?? [], ",").map(pairIn));
  const symbols = descriptors.get("symbols")?.map(symbolOf) ?? [];
  const count = symbols.length;
  switch (count === 0 ? null : (system?.name ?? "symbolic")) {
    case "cyclic":
      return symbols.at((value - 1) % count)!;
    case "fixed":
      return symbols[value - (first?.value ?? 1)] ?? null;
    case "symbolic":
      return value < 1 || value > count * MAX_LENGTH ? null : symbols[(value - 1) % count].repeat(Math.ceil(value / count));
    case "alphabetic":
      return value < 1 || count < 2 ? null : alphabetic(value, symbols);
    case "numeric":
      return count < 2 ? null : (value < 0 ? "-" : "") + numeric(Math.abs(value), symbols);
    default:
      return null;
  }
}

function additive(value: number, weights: [number, string][]): string | null {
  if (value <= 0) return weights.find(([weight]) => weight === value)?.[1] ?? null;
  let text = "";
  for (const [weight, symbol] of weights) {
    const times = weight > 0 ? Math.min(Math.floor(value / weight), MAX_LENGTH) : 0;
    text += symbol.repeat(times);
    value -= times * weight;
  }
  return value === 0 ? text : null;
}

function adjusted(base: CounterStyle, descriptors: Descriptors): CounterStyle {
  const [prefix, suffix, fallback] = ["prefix", "suffix", "fallback"].map((name) => descriptors.get(name)?.map(symbolOf)[0]);
  const [width, filler] = pairIn(descriptors.get("pad") ?? []);
  const [minus = "-", afterNegative = ""] = descriptors.get("negative")?.map(symbolOf) ?? [];
  const ranges = splitAt(descriptors.get("range") ?? [], ",").filter(({ length }) => length === 2);
  function write(value: number): string | null {
    const holds = ([least, most]: Component[]): boolean =>
      !(isNumber(least) && value < least.value) && !(isNumber(most) && value > most.value);
    const text = ranges.length === 0 || ranges.some(holds) ? base.write(value) : null;
    if (text === null) return null;
    const [before, digits, after] = value < 0 && text[0] === "-" ? [minus, text.slice(1), afterNegative] : ["", text, ""];
    return before + filler.repeat(Math.max(0, Math.min(width, MAX_LENGTH) - [...(before + digits + after)].length)) + digits + after;
  }
  return { write, prefix: prefix ?? base.prefix, suffix: suffix ?? base.suffix, fallback: fallback ?? base.fallback };
}
