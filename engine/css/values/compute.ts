// https://drafts.csswg.org/css-cascade/#computed
// From a specified value to a computed one: lengths in pixels, math worked out, and colours as rgb().
import { inNormalForm } from "./normal-forms.ts";
import { interned } from "../../../base/strings.ts";
import { type Component, parseComponents, serialize, serializeNumber, splitAt } from "../syntax/components.ts";
import { computeColor } from "./color.ts";
import { evaluate, evaluateSum, finite, isMath, type Quantity } from "./math.ts";
import { CANONICAL_UNITS, DEFAULT_CONTEXT, DEFAULT_FONT_SIZE, type UnitContext } from "./units.ts";

/** What an element's values may depend on. Each is worked out only if it is read. */
export interface ValueContext extends UnitContext {
  readonly isDark: boolean;
  get(property: string): string;
  inherited(property: string): string;
}

const FONT_SIZES = new Map(
  Object.entries({ "xx-small": 9, "x-small": 10, small: 13, medium: 16, large: 18, "x-large": 24, "xx-large": 32, "xxx-large": 48 }),
);
const FONT_SIZE_STEP = 1.2;
const MAX_FONT_SIZE = 10_000;
const LINE_WIDTHS = new Map(Object.entries({ thin: "1px", medium: "3px", thick: "5px" }));
const PREFIXED = /^-webkit-((?:min|max|fit)-content)$/;
const HOLDS_COLORS = /color$|shadow$|^(fill|stroke|(background|mask)-image)$/;
const NOT_NEGATIVE = /^(padding|(min-|max-)?(width|height)$|flex-(grow|shrink|basis)|(row|column)-gap|line-height)/;
const COMPUTED_ALREADY = /^([a-z-]+|-?\d{1,6}(px|%)?)$/;

export function computeValue(property: string, specified: string, context: ValueContext): string {
  switch (property) {
    case "font-size":
      return `${serializeNumber(computeFontSize(specified, context))}px`;
    case "font-weight":
      return computeFontWeight(absolute(property, specified, context), context);
    case "line-height":
      return specified.includes("%")
        ? `${serializeNumber(Math.max(0, pixelsOf(specified, context, context.fontSize)))}px`
        : absolute(property, specified, context);
    case "overflow-x":
    case "overflow-y":
      return specified === "overlay" ? "auto" : specified;
  }
  if (property.endsWith("opacity")) return serializeNumber(Math.max(0, Math.min(1, pixelsOf(specified, context, 1))));
  if (/^(border-(top|right|bottom|left)|outline)-width$/.test(property)) return computeLineWidth(property, specified, context);
  if (specified === "auto" && property === "outline-color") return context.get("color");
  return inNormalForm(property, absolute(property, specified, context), () => context.get("color"));
}

function absolute(property: string, specified: string, context: ValueContext): string {
  const holdsColors = HOLDS_COLORS.test(property);
  if (!holdsColors && COMPUTED_ALREADY.test(specified))
    return specified[0] === "-" ? interned(specified.replace(PREFIXED, "$1")) : specified;
  const components = specified.includes("url(") ? null : parseComponents(specified);
  if (!components) return specified;
  const colors = {
    currentColor: () => (property === "color" ? context.inherited("color") : context.get("color")),
    isDark: () => context.isDark,
  };
  const text = serialize(components, (each) => (holdsColors && computeColor(each, colors)) || absoluteQuantity(each, context));
  return text[0] === "-" && NOT_NEGATIVE.test(property) ? text.replace(/^-[\d.]+/, "0") : text;
}

function absoluteQuantity(component: Component, context: UnitContext): string | undefined {
  const quantity = component.kind === "dimension" || isMath(component) ? evaluate(component, context) : null;
  if (!quantity || quantity.isLinear) return quantity ? serializeQuantity(quantity) : undefined;
  if (component.name === "calc") return undefined;
  const args = splitAt(component.children, ",").map((sum) => {
    const each = evaluateSum(sum, context);
    return each?.isLinear
      ? serializeQuantity(each).replace(/^calc\((.*)\)$/, "$1")
      : serialize(sum, (inner) => absoluteQuantity(inner, context));
  });
  return `${component.name}(${args.join(", ")})`;
}

function serializeQuantity({ dimension, value, percent }: Quantity): string {
  const [amount, percentage] = [finite(value), `${serializeNumber(finite(percent ?? 0))}%`];
  if (dimension === "percentage" || (percent !== null && amount === 0)) return percentage;
  const unit = CANONICAL_UNITS[dimension];
  return percent === null
    ? serializeNumber(amount) + unit
    : `calc(${percentage} ${amount < 0 ? "-" : "+"} ${serializeNumber(Math.abs(amount))}${unit})`;
}

function pixelsOf(specified: string, context: UnitContext, basis: number): number {
  const component = parseComponents(specified)?.[0];
  return finite((component && evaluate(component, context, basis)?.value) ?? 0);
}

// https://drafts.csswg.org/css-fonts/#font-size-prop
function computeFontSize(specified: string, context: ValueContext): number {
  const inherited = parseFloat(context.inherited("font-size")) || 0;
  if (specified === "math") return inherited;
  if (specified === "larger" || specified === "smaller")
    return Math.min(MAX_FONT_SIZE, inherited * FONT_SIZE_STEP ** (specified === "larger" ? 1 : -1));
  const rootFontSize = specified.includes("r") ? context.rootFontSize : DEFAULT_FONT_SIZE;
  const { viewport } = /v|cq/.test(specified) ? context : DEFAULT_CONTEXT;
  const units = { fontSize: inherited, rootFontSize, viewport };
  return FONT_SIZES.get(specified) ?? Math.max(0, Math.min(MAX_FONT_SIZE, pixelsOf(specified, units, inherited)));
}

// https://drafts.csswg.org/css-fonts/#relative-weights
function computeFontWeight(value: string, context: ValueContext): string {
  if (value !== "bolder" && value !== "lighter") return value === "bold" ? "700" : value === "normal" ? "400" : value;
  const inherited = Number(context.inherited("font-weight"));
  if (value === "bolder") return inherited < 350 ? "400" : inherited < 550 ? "700" : "900";
  return inherited < 550 ? "100" : inherited < 750 ? "400" : "700";
}

// https://drafts.csswg.org/css-values/#snap-a-length-as-a-border-width
function computeLineWidth(property: string, specified: string, context: ValueContext): string {
  const style = context.get(property.replace(/width$/, "style"));
  if (property !== "outline-width" && (style === "none" || style === "hidden")) return "0px";
  const pixels = Math.max(0, pixelsOf(specified, context, 0));
  return LINE_WIDTHS.get(specified) ?? `${pixels > 0 && pixels < 1 ? 1 : Math.floor(pixels)}px`;
}
