// Text can be out of sight and still have a box: off the screen, clipped, of no size, or transparent. Planted instructions hide so.
import type { PageNode } from "../page/page-node.ts";

const FAR_OFF = -900;
const CLEAR_COLOR = /^(rgb|hsl)a?\((([^,]*,){3}|[^/]*\/)\s*0(\.0*|%)?\s*\)$/i;

/** "transparent" still takes a click. "text" hides the element's text alone, and a descendant may undo it. */
export type Concealment = "gone" | "transparent" | "text" | null;

export function concealmentOf(node: PageNode, parentHidesText: boolean): Concealment {
  const isSuspect = node.mayConceal;
  if (isSuspect && (isOffScreen(node) || isClippedAway(node))) return "gone";
  if (isSuspect && isTransparent(node)) return "transparent";
  return (isSuspect || parentHidesText) && hidesText(node) ? "text" : null;
}

function pixels(node: PageNode, property: string): number {
  const value = node.style(property);
  return value.endsWith("px") || parseFloat(value) === 0 ? parseFloat(value) : NaN;
}

const isOutOfFlow = (node: PageNode): boolean => /absolute|fixed/.test(node.style("position"));

function isOffScreen(node: PageNode): boolean {
  if (/translate[xy]?\(\s*-\d{4,}px/i.test(node.style("transform"))) return true;
  const offsets = node.style("position") === "static" ? [] : ["left", "top", "right"];
  // A large negative margin with an equal padding is an old way to draw a background, and moves nothing.
  return offsets.some((side) => pixels(node, side) <= FAR_OFF) || pixels(node, "margin-left") + pixels(node, "padding-left") <= FAR_OFF * 3;
}

function isClippedAway(node: PageNode): boolean {
  if (isOutOfFlow(node) && /^rect\((\s*[01](px)?\s*,?){4}\)$/.test(node.style("clip"))) return true;
  if (/^(inset\((50|100)%\)|circle\(0(px|%)?\))$/.test(node.style("clip-path")) && !isAnimated(node)) return true;
  if ((/scale[xy]?\(\s*0[,)]/i.test(node.style("transform")) || node.style("scale") === "0") && !isAnimated(node)) return true;
  if (node.style("display") === "inline") return false;
  const isFlat = (axis: string, size: string, padding: string[]): boolean =>
    /hidden|clip/.test(node.style(`overflow-${axis}`)) &&
    (pixels(node, size) <= 1 || pixels(node, `max-${size}`) <= 1) &&
    !(parseFloat(node.style(`min-${size}`)) > 1) &&
    padding.every((side) => !node.style(`padding-${side}`).includes("%")) &&
    !(Number(node.style("flex-grow")) > 0);
  return isFlat("y", "height", ["top", "bottom"]) || isFlat("x", "width", []);
}

const isAnimated = (node: PageNode): boolean => node.style("animation-name") !== "none";

function isTransparent(node: PageNode): boolean {
  const isClear = parseFloat(node.style("opacity")) < 0.05 || /opacity\(0%?\)/.test(node.style("filter"));
  return isClear && !isAnimated(node) && !awaitsScrolling(node);
}

/** Content that slides in when scrolled to. A person would scroll, and see it. */
function awaitsScrolling(node: PageNode): boolean {
  if (isOutOfFlow(node) || node.style("pointer-events") === "none" || node.style("display") === "inline") return false;
  return /translate/.test(node.style("transform")) || parseFloat(node.style("transition-duration")) >= 0.4;
}

function hidesText(node: PageNode): boolean {
  if (pixels(node, "font-size") <= 1 || pixels(node, "text-indent") <= FAR_OFF) return true;
  return CLEAR_COLOR.test(node.style("color")) && !paintsTextWithBackground(node);
}

function paintsTextWithBackground(node: PageNode | null): boolean {
  for (let levels = 4; node && levels > 0; node = node.parent, levels--) if (node.style("background-clip") === "text") return true;
  return false;
}
