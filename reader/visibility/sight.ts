// What can be seen, decided on the way down the tree. Text can be out of sight and still have a box, and planted instructions hide so.
// Computed values settle what they can. Layout is asked only about content that they put in doubt.
import { LEAST_OPACITY } from "../../base/sight.ts";
import type { Rgba } from "../../base/color.ts";
import type { Generated, PageDocument, PageNode, Rectangle } from "../page/page-node.ts";
import { isNode, likenessOf } from "../page/tree.ts";
import { type Backdrop, backdropUnder, backdropWithin, BLANK, canvasOf, standsOut, UNKNOWN } from "./backdrop.ts";
import { blurOf } from "./blur.ts";
import { vanishesOn } from "./grounds.ts";
import { inkOf } from "./ink.ts";
import { type Place, placeOf } from "./place.ts";
import { facesAway } from "./turning.ts";
import {
  cutsOff,
  hasUnreadableText,
  isAboutToShow,
  isCutOut,
  isDisplaced,
  isFarOff,
  isFlat,
  isFlatDrawing,
  isMovedFarOff,
  isOutOfFlow,
  isSmallFrame,
  LEAST_SIZE,
  mayBeMagnified,
  mayBeOffItsDrawing,
  opacityOf,
} from "./values.ts";

/** "transparent" still takes a click. What is "away" may hold a box that is put back in sight. */
export type Concealment = "gone" | "transparent" | "away";

/** How things stand within an element. Most elements share their parent's. */
export interface Sight {
  readonly concealment: Concealment | null;
  /** Whether a box that is placed absolutely gets out from under what puts this one away. */
  readonly letsAbsoluteOut: boolean;
  /** What only layout can tell to be in reach: all within a box that was moved, or the text in a small frame. */
  readonly inDoubt: "all" | "text" | null;
  /** Its own text cannot be read. That of a descendant may. */
  readonly hidesText: boolean;
  /** The colour of its text, if that is also the colour of its ancestors' background. */
  readonly faintInk: Rgba | null;
  readonly backdrop: Backdrop;
  readonly opacity: number;
  /** In pixels. */
  readonly blur: number;
}

const PLAIN: Sight = {
  concealment: null,
  letsAbsoluteOut: false,
  inDoubt: null,
  hidesText: false,
  faintInk: null,
  backdrop: BLANK,
  opacity: 1,
  blur: 0,
};
const GONE: Sight = { ...PLAIN, concealment: "gone" };
const TRANSPARENT: Sight = { ...PLAIN, concealment: "transparent" };

/** A frame shows what is behind it. */
export function sightOfDocument(document: PageDocument, frame: Sight | undefined): Sight {
  const backdrop = document.root.mayPaint || !frame ? canvasOf(document) : BLANK;
  return { ...PLAIN, backdrop: frame && backdrop.color ? frame.backdrop : backdrop };
}

/** For the root and the body. A page that hides them until a script has run is still worth reading. */
export function sightOfPage(node: PageNode, above: Sight): Sight {
  return node.mayConceal || node.mayPaint ? withPaint(node, above, 1) : above;
}

export function sightWithin(node: PageNode, above: Sight): Sight {
  if (above.concealment === "away") return sightWithinAway(node, above);
  if (node.name === "svg" && isFlatDrawing(node)) return GONE;
  if (node.name === "text" && !above.inDoubt && mayBeOffItsDrawing(node)) return sightWithin(node, { ...above, inDoubt: "all" });
  // What it holds begins outside it, and passes by. So does a ticker's.
  if (node.name === "marquee") return { ...sightOfPage(node, above), inDoubt: null };
  if (above.inDoubt === "text" && isTicker(node)) return sightWithin(node, { ...above, inDoubt: null });
  if (!node.mayConceal && !node.mayPaint && !above.hidesText && !above.faintInk) return above;
  const known = lastSights.get(node.styleKey);
  if (known?.above === above && known.name === node.name) return known.sight;
  const sight = node.mayConceal ? sightByStyle(node, above) : withPaint(node, above, above.opacity);
  lastSights.set(node.styleKey, { above, name: node.name, sight });
  return sight;
}

export const isTicker = (node: PageNode): boolean => node.animates("transform") && node.style("animation-iteration-count") === "infinite";

/** The rows of a table or a list have the same styles, and the same verdict. */
const lastSights = new WeakMap<object, { above: Sight; name: string; sight: Sight }>();

function sightByStyle(node: PageNode, above: Sight): Sight {
  if (isCutOut(node) || facesAway(node)) return GONE;
  const opacity = above.opacity * opacityOf(node);
  if (isFarOff(node) && !mayBeTrack(node)) return { ...above, concealment: "away", letsAbsoluteOut: false };
  if (isFlat(node)) return { ...above, concealment: "away", letsAbsoluteOut: node.style("position") === "static" };
  if (opacity < LEAST_OPACITY) return TRANSPARENT;
  const blur = Math.hypot(above.blur, blurOf(node));
  const within = blur === above.blur ? above : { ...above, blur };
  if (!node.document.isDrawnAsMeant) return isMovedFarOff(node) ? GONE : withPaint(node, within, opacity);
  // One that is clear and still counts as seen is about to slide into its place.
  const slidesIn = node.style("opacity") === "0";
  const inDoubt = isDisplaced(node) && !slidesIn ? "all" : (above.inDoubt ?? (isSmallFrame(node) ? "text" : null));
  return withPaint(node, inDoubt === above.inDoubt ? within : { ...within, inDoubt }, opacity);
}

/** Slides overflow their track, which is moved far back to bring a later one into the frame. */
function mayBeTrack(node: PageNode): boolean {
  const [first, second] = node.document.isDrawnAsMeant ? node.children().filter(isNode) : [];
  const isFrame = (box: PageNode | null | undefined): boolean => Boolean(box && box.name !== "body" && cutsOff(box, "x"));
  return second !== undefined && likenessOf(first) === likenessOf(second) && [node.parent, node.parent?.parent].some(isFrame);
}

function sightWithinAway(node: PageNode, above: Sight): Sight {
  const position = node.style("position");
  if (position === "static") return above;
  const comesBack = (): boolean => ["left", "top", "right"].some((side) => parseFloat(node.style(side)) >= 900);
  if (position === "fixed" || (position === "absolute" && above.letsAbsoluteOut) || comesBack())
    return sightWithin(node, { ...above, concealment: null, inDoubt: "all" });
  return above.letsAbsoluteOut ? { ...above, letsAbsoluteOut: false } : above;
}

function withPaint(node: PageNode, above: Sight, opacity: number): Sight {
  const backdrop = node.name === "svg" ? UNKNOWN : backdropWithin(node, above.backdrop);
  const ink = node.isInSvg ? null : inkOf(node, node, opacity, backdrop);
  const isClear = node.isInSvg ? hasClearFill(node) : ink !== null && ink[3] < LEAST_OPACITY;
  const isUnreadable = hasUnreadableText(node);
  const isMeasured = isUnreadable && mayBeMagnified(node);
  const hidesText = (isUnreadable && !isMeasured) || (isClear && !isAboutToShow(node, "color"));
  const faintInk = ink && backdrop.color && vanishesOn(ink, backdrop.color) && !node.animates("color") ? ink : null;
  const isSame = backdrop === above.backdrop && opacity === above.opacity && hidesText === above.hidesText && faintInk === above.faintInk;
  const inDoubt = above.inDoubt ?? (isMeasured ? "text" : null);
  return isSame && inDoubt === above.inDoubt ? above : { ...above, backdrop, opacity, hidesText, faintInk, inDoubt };
}

function hasClearFill(node: PageNode): boolean {
  const isClear = /^(none|rgba\(.*, 0\))$/.test(node.style("fill")) || Number(node.style("fill-opacity")) < LEAST_OPACITY;
  return isClear && node.style("stroke") === "none" && node.name !== "foreignObject";
}

/** Of an element that is a thing in itself, as a control, a picture or a table is. */
export function placeOfBox(node: PageNode, sight: Sight): Place {
  if (sight.inDoubt !== "all" || !node.document.isDrawnAsMeant) return "in reach";
  const { rectangle } = node;
  // Its content may overflow it, or be in a font that we do not have.
  const [width, height] = [Math.max(rectangle.width, 10), Math.max(rectangle.height, 10)];
  return node.style("display") === "contents" ? "in reach" : placeOf(node, { ...rectangle, width, height }, false);
}

/** Of an element that has text of its own. */
export function placeOfText(node: PageNode, sight: Sight): Place {
  if (sight.hidesText) return "nowhere";
  if (!sight.faintInk && !sight.inDoubt) return "in reach";
  if (sight.faintInk && !standsOut(node, sight.faintInk)) return "nowhere";
  const lines = sight.inDoubt && node.document.isDrawnAsMeant ? node.textRectangles : [];
  let place: Place = "in reach";
  for (const line of lines) if ((place = placeOfLine(node, line)) === "in reach") break;
  return place;
}

/** A counter's drum has a line for each digit, and its frame shows one. Gives a place for each child, or null for any other element. */
export function placesOfDigits(node: PageNode, children: readonly (PageNode | string)[], sight: Sight): Place[] | null {
  const isText = (child: PageNode | string): child is string => typeof child === "string" && /\S/.test(child);
  const texts = children.filter(isText);
  if (texts.length < 2 || !texts.every((text) => /^\s*\d\d?\s*$/.test(text))) return null;
  const lines = sight.inDoubt && !sight.hidesText && !sight.faintInk && node.document.isDrawnAsMeant ? node.textRectangles : [];
  let at = 0;
  return lines.length === texts.length ? children.map((child) => (isText(child) ? placeOfLine(node, lines[at++]) : "nowhere")) : null;
}

/** The letters stand in the middle of their line, whose edges may reach into a frame that shows nothing of them. */
function placeOfLine(node: PageNode, line: Rectangle): Place {
  const margin = Math.max(0, Math.min(line.height / 4, line.height / 2 - LEAST_SIZE));
  return placeOf(node, { ...line, y: line.y + margin, height: line.height - 2 * margin }, true);
}

export function showsGenerated(generated: Generated, holder: PageNode, sight: Sight): boolean {
  if (generated.style("visibility") !== "visible" || isCutOut(generated) || isFarOff(generated) || isFlat(generated)) return false;
  const backdrop = isOutOfFlow(generated) || generated.style("filter") !== "none" ? UNKNOWN : backdropUnder(generated, sight.backdrop);
  const ink = inkOf(generated, holder, sight.opacity * opacityOf(generated), backdrop);
  return !hasUnreadableText(generated) && !(ink && (ink[3] < LEAST_OPACITY || (backdrop.color && vanishesOn(ink, backdrop.color))));
}
