// https://drafts.csswg.org/css-color/#resolving-color-values
import { parseColor, serializeColor } from "../../../base/color.ts";
import { type Component, serialize, splitAt } from "../syntax/components.ts";

/** Chromium's, in a light colour scheme. */
const SYSTEM_COLORS = new Map(
  Object.entries({
    "#fff": "canvas field highlighttext accentcolortext selecteditemtext window background menu infobackground",
    "#000": "canvastext fieldtext buttontext buttonborder marktext windowtext menutext infotext captiontext",
    "#00e": "linktext -webkit-link",
    "#551a8b": "visitedtext",
    "#f00": "activetext",
    "#efefef": "buttonface threedface",
    "#808080": "graytext",
    "#0075ff": "highlight accentcolor selecteditem",
    "#ff0": "mark",
  }).flatMap(([value, names]) => names.split(" ").map((name) => [name, value] as const)),
);
const DARK_SYSTEM_COLORS = new Map(
  Object.entries({
    canvas: "#121212",
    field: "#3b3b3b",
    buttonface: "#6b6b6b",
    canvastext: "#fff",
    fieldtext: "#fff",
    buttontext: "#fff",
    linktext: "#9e9eff",
  }),
);
/** These compute to `rgb()`. The others keep their own notation. */
const LEGACY_FUNCTION = /^(rgba?|hsla?|hwb)$/;
const COLOR_FUNCTION = /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark|contrast-color)$/;

/** What an element's colours depend on. */
export interface ColorContext {
  currentColor(): string;
  /** Its `color-scheme` allows no light one. */
  isDark(): boolean;
}

const ANY_CONTEXT: ColorContext = { currentColor: () => "#000", isDark: () => false };

export function isColor(component: Component): boolean {
  return computeColor(component, ANY_CONTEXT) !== undefined;
}

/** A keyword stays one until it is computed. */
export function specifyColor(component: Component): string | undefined {
  if (component.kind === "ident") return component.name;
  const rgba = (component.kind === "hash" || LEGACY_FUNCTION.test(component.name)) && parseColor(serialize([component]));
  return rgba ? serializeColor(rgba) : undefined;
}

/** Undefined for what is no colour. */
export function computeColor(component: Component, context: ColorContext): string | undefined {
  const { kind, name, children } = component;
  if (kind !== "hash" && kind !== "ident" && !COLOR_FUNCTION.test(name)) return undefined;
  if (kind === "ident" && name === "currentcolor") return context.currentColor();
  if (kind === "function" && name === "light-dark") {
    const [light, dark] = splitAt(children, ",");
    return light.length === 1 && dark?.length === 1 ? computeColor((context.isDark() ? dark : light)[0], context) : undefined;
  }
  const text =
    kind === "ident"
      ? ((DARK_SYSTEM_COLORS.has(name) && context.isDark() ? DARK_SYSTEM_COLORS : SYSTEM_COLORS).get(name) ?? name)
      : serialize([component], (inner) => (inner === component ? undefined : computeColor(inner, context)));
  const rgba = parseColor(text);
  if (!rgba) return undefined;
  return kind !== "function" || LEGACY_FUNCTION.test(name) || name === "color-mix" ? serializeColor(rgba) : text;
}
