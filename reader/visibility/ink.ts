// The colour by which letters are seen.
import { parseColor, type Rgba } from "../../base/color.ts";
import { LEAST_OPACITY } from "../../base/sight.ts";
import type { PageNode, Styled } from "../page/page-node.ts";
import { type Backdrop, clipsToText, shownOn } from "./backdrop.ts";
import { isIllegible } from "./blur.ts";
import { groundOf, shadowsIn, vanishesOn } from "./grounds.ts";

const BLACK: Rgba = [0, 0, 0, 1];
/** How far above its text a background that is cut to the letters is looked for. */
const MOST_LEVELS = 4;

/**
 * On the screen, at an opacity: their fill if that shows, or else the best of their outline, their shadows and a background that
 * is cut to their shape. Null if that is a picture, or may be in a lost sheet. `holder` is the element that the letters are in.
 */
export function inkOf(box: Styled, holder: PageNode, opacity: number, backdrop: Backdrop): Rgba | null {
  const shown = ([red, green, blue, alpha]: Rgba): Rgba => shownOn(backdrop, [red, green, blue, alpha * opacity]);
  const shows = (ink: Rgba): boolean => ink[3] >= LEAST_OPACITY && !(backdrop.color && vanishesOn(ink, backdrop.color));
  const fill = parseColor(box.style("-webkit-text-fill-color")) ?? BLACK;
  const shownFill = shown(fill);
  if (shows(shownFill)) return shownFill;
  const cutout = cutoutOf(box, holder);
  if (cutout === null || (cutout && !holder.document.isDrawnAsMeant)) return null;
  // A glow sets off letters that are filled, and is all that there is of clear ones. Its radius is twice its deviation.
  const shadows = shadowsIn(box.style("text-shadow")).filter(({ lengths }) => fill[3] > 0 || !isIllegible(box, lengths[2] / 2));
  const outline = box.style("-webkit-text-stroke-width") === "0px" ? undefined : parseColor(box.style("-webkit-text-stroke-color"));
  const inks = [fill, cutout, outline, ...shadows.map(({ color }) => color)].flatMap((ink) => (ink ? [shown(ink)] : []));
  return inks.find(shows) ?? inks.reduce((best, ink) => (ink[3] > best[3] ? ink : best));
}

function cutoutOf(box: Styled, holder: PageNode): Rgba | null | undefined {
  if (clipsToText(box)) return groundOf(box);
  let node: PageNode | null = holder;
  for (let levels = MOST_LEVELS; node && levels > 0; node = node.parent, levels--) if (clipsToText(node)) return groundOf(node);
  return undefined;
}
