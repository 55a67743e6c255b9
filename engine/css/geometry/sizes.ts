// The size of a rendered element: what its style says, or else what its place and its content suggest.
import { VIEWPORT } from "../../../base/screen.ts";
import { computed } from "../cascade/computed.ts";
import type { ElementStyle } from "../cascade/element-style.ts";
import { ROOT_FONT_SIZE, toPixels } from "../properties/lengths.ts";
import { contentOf, isOutOfFlow, isRow } from "./flow.ts";

/** Above this many ancestors, the viewport stands in for the rest. */
const MAX_LEVELS = 100;

export function lengthOf(style: ElementStyle, property: string, whole: number): number {
  return toPixels(computed(style, property), { fontSize: ROOT_FONT_SIZE, whole });
}

function clamp(style: ElementStyle, side: "width" | "height", size: number, whole: number): number {
  const [least, most] = [lengthOf(style, `min-${side}`, whole), lengthOf(style, `max-${side}`, whole)];
  return Math.max(least || 0, most < size ? most : size);
}

const isStretched = (style: ElementStyle, from: string, to: string): boolean =>
  isOutOfFlow(style) && computed(style, from) !== "auto" && computed(style, to) !== "auto";

const containerOf = (style: ElementStyle, levels: number): ElementStyle | null =>
  levels < MAX_LEVELS && computed(style, "position") !== "fixed" ? style.parent : null;

export function widthOf(style: ElementStyle, levels = 0): number {
  const container = containerOf(style, levels);
  const available = container ? widthOf(container, levels + 1) : VIEWPORT.width;
  const given = lengthOf(style, "width", available);
  if (given >= 0) return clamp(style, "width", given, available);
  if (!shrinksToFit(style)) return clamp(style, "width", available, available);
  const { width } = contentOf(style);
  return clamp(style, "width", computed(style, "white-space") === "nowrap" ? width : Math.min(width, available), available);
}

function shrinksToFit(style: ElementStyle): boolean {
  if (isOutOfFlow(style)) return !isStretched(style, "left", "right");
  if (computed(style, "display").startsWith("inline") || computed(style, "float") !== "none" || style.element.localName === "button")
    return true;
  return style.parent !== null && isRow(style.parent) && !grows(style);
}

const grows = (style: ElementStyle): boolean => Number(computed(style, "flex-grow")) > 0;

export const scrolls = (style: ElementStyle): boolean => /auto|scroll/.test(computed(style, "overflow-y"));

export function heightOf(style: ElementStyle): number {
  const given = definiteHeight(style, 0);
  if (given >= 0) return given;
  const { height } = contentOf(style);
  return clamp(style, "height", scrolls(style) && style.parent?.parent ? Math.min(height, VIEWPORT.height) : height, VIEWPORT.height);
}

/**
 * NaN where the content decides. A pane that is told to fill its parent gets the screen's height if the parent's is unknown,
 * since a virtual list draws only as many rows as its pane has room for.
 */
function definiteHeight(style: ElementStyle, levels: number): number {
  const value = computed(style, "height");
  const fills = value === "auto" && (isStretched(style, "top", "bottom") || (grows(style) && scrolls(style)));
  if (value === "auto" && !fills) return NaN;
  const container = fills || value.includes("%") ? containerOf(style, levels) : null;
  const whole = (container && definiteHeight(container, levels + 1)) || VIEWPORT.height;
  return clamp(style, "height", fills ? whole : lengthOf(style, "height", whole), whole);
}
