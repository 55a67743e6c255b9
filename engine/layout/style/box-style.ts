// The computed values that layout reads, as numbers and keywords.
import { bounded } from "../../../base/geometry/points.ts";
import type { ComputedValues } from "../../css/cascade/computed-values.ts";
import { flowValuesOf } from "../../css/cascade/computed.ts";
import type { ElementStyle } from "../../css/cascade/element-style.ts";
import { FLOW_TRAITS, type FlowProperty, type FlowValues } from "../../css/cascade/traits.ts";
import { PROPERTIES } from "../../css/properties/table.ts";
import { parseLength, resolveLength, type Length } from "../../css/values/length.ts";
import { NO_EDGES, snapped, type Edges, type Sides } from "../geometry.ts";
import { textStyleOf, type TextStyle } from "./text-style.ts";

/** https://drafts.csswg.org/css-sizing-4/#sizing-values. `none` counts as `auto`. */
export type SizeValue = Length | "auto" | "min-content" | "max-content" | "fit-content" | "stretch";

const SIZE_KEYWORDS = new Map<string, SizeValue>([
  ["min-content", "min-content"],
  ["max-content", "max-content"],
  ["fit-content", "fit-content"],
  ["-webkit-min-content", "min-content"],
  ["-webkit-max-content", "max-content"],
  ["-webkit-fit-content", "fit-content"],
  ["stretch", "stretch"],
  ["-webkit-fill-available", "stretch"],
]);

const ZERO: Length = { px: 0, percent: null, expression: null };
const ZERO_SIDES: Sides<Length> = { top: ZERO, right: ZERO, bottom: ZERO, left: ZERO };

const sideNames = (prefix: string, suffix = ""): string[] => ["top", "right", "bottom", "left"].map((side) => prefix + side + suffix);
const [MARGINS, PADDINGS, INSETS] = [sideNames("margin-"), sideNames("padding-"), sideNames("")];
const BORDERS = sideNames("border-", "-width");

/** Null for `auto`, and for a percentage of a size that is not known. */
export function pixelsOf(length: Length | null, basis: number | null): number | null {
  if (length === null || (length.percent !== null && basis === null)) return null;
  return snapped(bounded(length.percent === null ? length.px : resolveLength(length, basis!)));
}

export function edgesOf(sides: Sides<Length | null>, width: number, height = width): Edges {
  if (sides === ZERO_SIDES) return NO_EDGES;
  return {
    top: pixelsOf(sides.top, height) ?? 0,
    right: pixelsOf(sides.right, width) ?? 0,
    bottom: pixelsOf(sides.bottom, height) ?? 0,
    left: pixelsOf(sides.left, width) ?? 0,
  };
}

/** https://drafts.csswg.org/css-values/#calc-range: a calculation with a percentage may come to less than the property allows. */
export function paddingOf(sides: Sides<Length | null>, width: number): Edges {
  const edges = edgesOf(sides, width);
  const { top, right, bottom, left } = edges;
  if (top >= 0 && right >= 0 && bottom >= 0 && left >= 0) return edges;
  return { top: Math.max(0, top), right: Math.max(0, right), bottom: Math.max(0, bottom), left: Math.max(0, left) };
}

export const isPercentage = (size: SizeValue): boolean => typeof size !== "string" && size.percent !== null;

const shared = new WeakMap<ComputedValues, BoxStyle>();

/** Elements that share their computed values, as the rows of a list do, share this too. */
export function boxStyleOf(source: ElementStyle): BoxStyle {
  let style = shared.get(source.values);
  if (!style) shared.set(source.values, (style = new BoxStyle(source.values, flowValuesOf(source), null)));
  return style;
}

export class BoxStyle {
  readonly isAnonymous: boolean;
  readonly display: string;
  readonly position: string;
  readonly width: SizeValue;
  readonly height: SizeValue;
  readonly minWidth: SizeValue;
  readonly minHeight: SizeValue;
  readonly maxWidth: SizeValue;
  readonly maxHeight: SizeValue;
  /** Null is `auto`. */
  readonly margin: Sides<Length | null>;
  readonly padding: Sides<Length | null>;
  readonly border: Edges;
  /** For an anonymous box, those that it inherits from. */
  private readonly values: ComputedValues;
  private readonly flow: FlowValues;
  private knownAnonymous: Map<string, BoxStyle> | null = null;
  private knownText: TextStyle | null = null;
  private knownWritingMode: string | null = null;
  private knownDirection: string | null = null;

  constructor(values: ComputedValues, flow: FlowValues, anonymousDisplay: string | null) {
    this.values = values;
    this.flow = flow;
    this.isAnonymous = anonymousDisplay !== null;
    this.display = anonymousDisplay ?? this.get("display");
    this.position = this.get("position");
    this.width = this.size("width");
    this.height = this.size("height");
    this.minWidth = this.size("min-width");
    this.minHeight = this.size("min-height");
    this.maxWidth = this.size("max-width");
    this.maxHeight = this.size("max-height");
    this.margin = this.sides(MARGINS);
    this.padding = this.sides(PADDINGS);
    this.border = edgesOf(this.sides(BORDERS), 0);
  }

  get(property: string): string {
    if (this.isAnonymous && !PROPERTIES.get(property)?.inherited)
      return BORDERS.includes(property) ? "0px" : (PROPERTIES.get(property)?.initial ?? "");
    return FLOW_TRAITS.has(property) ? this.flow[property as FlowProperty] : this.values.get(property);
  }

  /** The style of an anonymous box within a box of this style. */
  anonymous(display: string): BoxStyle {
    let style = (this.knownAnonymous ??= new Map()).get(display);
    if (!style) this.knownAnonymous.set(display, (style = new BoxStyle(this.values, this.flow, display)));
    return style;
  }

  /** Whether a property whose initial value is `none` has another. */
  has(property: string): boolean {
    const value = this.get(property);
    return value !== "none" && value !== "";
  }

  length(property: string): Length | null {
    return parseLength(this.get(property));
  }

  number(property: string): number {
    return bounded(parseFloat(this.get(property)));
  }

  size(property: string): SizeValue {
    const value = this.get(property);
    return value === "auto" || value === "none" ? "auto" : (parseLength(value) ?? SIZE_KEYWORDS.get(value) ?? "auto");
  }

  /** The four sides of a property such as `scroll-margin`. */
  sidesOf(shorthand: string): Sides<Length | null> {
    return this.sides(sideNames(`${shorthand}-`));
  }

  get inset(): Sides<Length | null> {
    return this.sides(INSETS);
  }

  get isBorderBox(): boolean {
    return this.get("box-sizing") === "border-box";
  }

  get isRtl(): boolean {
    return (this.knownDirection ??= this.get("direction")) === "rtl";
  }

  get isVertical(): boolean {
    return (
      (this.knownWritingMode ??= this.get("writing-mode")) !== "horizontal-tb" && /^(vertical|sideways|tb)/.test(this.knownWritingMode)
    );
  }

  get text(): TextStyle {
    return (this.knownText ??= textStyleOf(this));
  }

  private sides(names: string[]): Sides<Length | null> {
    const top = this.side(names[0]);
    const right = this.side(names[1]);
    const bottom = this.side(names[2]);
    const left = this.side(names[3]);
    return top === ZERO && right === ZERO && bottom === ZERO && left === ZERO ? ZERO_SIDES : { top, right, bottom, left };
  }

  private side(property: string): Length | null {
    const value = this.get(property);
    return value === "0px" || value === "0" ? ZERO : parseLength(value);
  }
}
