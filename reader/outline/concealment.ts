// Text can be out of sight and still have a box: off the screen, clipped, of no size, or transparent. Planted instructions hide so.
import { computed, fontSizeOf } from "../../engine/css/cascade/computed.ts";
import type { ElementStyle } from "../../engine/css/cascade/element-style.ts";
import { MAY_CONCEAL } from "../../engine/css/cascade/traits.ts";
import { isOutOfFlow } from "../../engine/css/geometry/flow.ts";

const FAR_OFF = -900;
const CLEAR_COLOR = /^(rgb|hsl)a?\((([^,]*,){3}|[^/]*\/)\s*0(\.0*|%)?\s*\)$/i;

/** "transparent" still takes a click. "text" hides the element's text alone, and a descendant may undo it. */
export type Concealment = "gone" | "transparent" | "text" | null;

export function concealmentOf(style: ElementStyle, parentHidesText: boolean): Concealment {
  const isSuspect = style.has(MAY_CONCEAL);
  if (isSuspect && (isOffScreen(style) || isClippedAway(style))) return "gone";
  if (isSuspect && isTransparent(style)) return "transparent";
  return (isSuspect || parentHidesText) && hidesText(style) ? "text" : null;
}

function pixels(style: ElementStyle, property: string): number {
  const value = computed(style, property);
  return value.endsWith("px") || parseFloat(value) === 0 ? parseFloat(value) : NaN;
}

function isOffScreen(style: ElementStyle): boolean {
  if (/translate[xy]?\(\s*-\d{4,}px/i.test(computed(style, "transform"))) return true;
  const offsets = computed(style, "position") === "static" ? [] : ["left", "top", "right"];
  // A large negative margin with an equal padding is an old way to draw a background, and moves nothing.
  return (
    offsets.some((side) => pixels(style, side) <= FAR_OFF) || pixels(style, "margin-left") + pixels(style, "padding-left") <= FAR_OFF * 3
  );
}

function isClippedAway(style: ElementStyle): boolean {
  if (isOutOfFlow(style) && /^rect\((\s*[01](px)?\s*,?){4}\)$/.test(computed(style, "clip"))) return true;
  if (/^(inset\((50|100)%\)|circle\(0(px|%)?\))$/.test(computed(style, "clip-path")) && !isAnimated(style)) return true;
  if ((/scale[xy]?\(\s*0[,)]/i.test(computed(style, "transform")) || computed(style, "scale") === "0") && !isAnimated(style)) return true;
  if (computed(style, "display") === "inline") return false;
  const isFlat = (axis: string, size: string, padding: string[]): boolean =>
    /hidden|clip/.test(computed(style, `overflow-${axis}`)) &&
    (pixels(style, size) <= 1 || pixels(style, `max-${size}`) <= 1) &&
    !(parseFloat(computed(style, `min-${size}`)) > 1) &&
    padding.every((side) => !computed(style, `padding-${side}`).includes("%")) &&
    !(Number(computed(style, "flex-grow")) > 0);
  return isFlat("y", "height", ["top", "bottom"]) || isFlat("x", "width", []);
}

const isAnimated = (style: ElementStyle): boolean => computed(style, "animation-name") !== "none";

function isTransparent(style: ElementStyle): boolean {
  const isClear = parseFloat(computed(style, "opacity")) < 0.05 || /opacity\(0%?\)/.test(computed(style, "filter"));
  return isClear && !isAnimated(style) && !awaitsScrolling(style);
}

/** Content that slides in when scrolled to. A person would scroll, and see it. */
function awaitsScrolling(style: ElementStyle): boolean {
  if (isOutOfFlow(style) || computed(style, "pointer-events") === "none" || computed(style, "display") === "inline") return false;
  return /translate/.test(computed(style, "transform")) || parseFloat(computed(style, "transition-duration")) >= 0.4;
}

function hidesText(style: ElementStyle): boolean {
  if (fontSizeOf(style) <= 1 || pixels(style, "text-indent") <= FAR_OFF) return true;
  return CLEAR_COLOR.test(computed(style, "color")) && !paintsTextWithBackground(style);
}

function paintsTextWithBackground(style: ElementStyle | null): boolean {
  for (let levels = 4; style && levels > 0; style = style.parent, levels--) if (computed(style, "background-clip") === "text") return true;
  return false;
}
