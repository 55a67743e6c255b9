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
/** These compute to `rgb()`. The others keep their own notation. */
const LEGACY_FUNCTION = /^(rgba?|hsla?|hwb)$/;
const COLOR_FUNCTION = /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark|contrast-color)$/;

export function isColor(component: Component): boolean {
  return computeColor(component, () => "#000") !== undefined;
}

/** A keyword stays one until it is computed. */
export function specifyColor(component: Component): string | undefined {
  if (component.kind === "ident") return component.name;
  const rgba = (component.kind === "hash" || LEGACY_FUNCTION.test(component.name)) && parseColor(serialize([component]));
  return rgba ? serializeColor(rgba) : undefined;
}

/** Undefined for what is no colour. */
export function computeColor(component: Component, currentColor: () => string): string | undefined {
  const { kind, name, children } = component;
  if (kind !== "hash" && kind !== "ident" && !COLOR_FUNCTION.test(name)) return undefined;
  if (kind === "ident" && name === "currentcolor") return currentColor();
  if (kind === "function" && name === "light-dark") {
    const [light, dark] = splitAt(children, ",");
    return light.length === 1 && dark?.length === 1 ? computeColor(light[0], currentColor) : undefined;
  }
  const text =
    kind === "ident"
      ? (SYSTEM_COLORS.get(name) ?? name)
      : serialize([component], (inner) => (inner === component ? undefined : computeColor(inner, currentColor)));
  const rgba = parseColor(text);
  if (!rgba) return undefined;
  return kind !== "function" || LEGACY_FUNCTION.test(name) || name === "color-mix" ? serializeColor(rgba) : text;
}
