// Whether text stands out from what is behind it.
import { isDarkOnly, type Rgba } from "../../base/color.ts";
import type { Layer, PageDocument, PageNode, Rectangle, Styled } from "../page/page-node.ts";
import { pixelsOf } from "../page/pixels.ts";
import { closestNode } from "../page/tree.ts";
import { backgroundOf, groundOf, over, vanishesOn, WHITE } from "./grounds.ts";
import { holdsPicture, isPicture } from "./pictures.ts";
import { addsPaint, blendOf, blends, blendsToItself, filtersOf, isolates, MAX_FILTERS, recolored, type Recoloring } from "./recoloring.ts";
import { isDisplaced, isOutOfFlow } from "./values.ts";

/** What text is drawn on. */
export interface Backdrop {
  /** On the screen, as the ancestors paint it. Null where that is a picture, or cannot be told. */
  readonly color: Rgba | null;
  /** What becomes of a colour that is painted on it. */
  readonly filters: readonly Recoloring[];
  readonly blend: Recoloring | null;
}

/** In pixels. A ribbon may be all border, with its words over that. */
const LEAST_RIBBON = 12;
const BORDERS = ["border-top-width", "border-bottom-width"];

export const BLANK: Backdrop = { color: WHITE, filters: [], blend: null };
export const UNKNOWN: Backdrop = { ...BLANK, color: null };

export const shownOn = ({ filters, blend }: Backdrop, color: Rgba): Rgba => recolored(color, blend ? [...filters, blend] : filters);

export function canvasOf(document: PageDocument): Backdrop {
  const stated = document.root.style("color-scheme");
  const meta = stated === "normal" ? document.elementsNamed("meta").find((each) => each.attr("name") === "color-scheme") : undefined;
  return isDarkOnly(meta?.attr("content") ?? stated) ? UNKNOWN : BLANK;
}

/** A filter on the root or the body is meant for the whole screen, and so hides nothing. */
const isPage = ({ name }: PageNode): boolean => name === "html" || name === "body";

export function backdropWithin(node: PageNode, behind: Backdrop): Backdrop {
  const own = isPage(node) ? [] : filtersOf(node);
  if (own.length + behind.filters.length > MAX_FILTERS) return UNKNOWN;
  const filtered = own.length > 0 ? { ...behind, filters: [...own, ...behind.filters] } : behind;
  const blend = blends(node) && behind.color && behind.filters.length === 0 && liesOnGround(node) ? blendOf(node, behind.color) : null;
  return blend ? painted(node, { ...filtered, blend }) : backdropUnder(node, filtered);
}

/** For a box whose blend mode is not worked out, since what it blends with is not known. */
export function backdropUnder(box: Styled, behind: Backdrop): Backdrop {
  const isLost = behind.color && blends(box) && !blendsToItself(box, behind.color);
  return painted(box, isLost ? { ...behind, color: null, blend: null } : behind);
}

function painted(box: Styled, behind: Backdrop): Backdrop {
  const own = groundOf(box);
  const under = addsPaint(box) ? null : behind.color;
  if (own?.[3] === 0 || clipsToText(box)) return under === behind.color ? behind : { ...behind, color: null };
  // Letters that are cut out of a blended box show whatever is behind that, which may be no ancestor.
  const shown = own && recolored(own, behind.filters);
  const color = shown?.[3] === 1 ? shown : shown && under && !behind.blend ? over(shown, under) : null;
  return color === behind.color && !behind.blend ? behind : { color, filters: behind.filters, blend: null };
}

export const clipsToText = (box: Styled): boolean => box.style("background-clip").includes("text");

/** The bare canvas is no ground to blend with. */
function liesOnGround(node: PageNode): boolean {
  const end = closestNode(node.parent, (each) => backgroundOf(each)[3] === 1 || isolates(each));
  return end !== null && backgroundOf(end)[3] === 1;
}

/** For text that has the colour of its ancestors' background: whether anything else lies behind it. */
export function standsOut(node: PageNode, ink: Rgba): boolean {
  if (!node.document.isDrawnAsMeant) return backgroundOf(node)[3] < 1;
  const loose = closestNode(node, (each) => isSolid(each) || isOutOfFlow(each) || isDisplaced(each));
  const isLoose = loose !== null && !isSolid(loose);
  if (isLoose && holdsPicture(loose.container ?? node.document.root)) return true;
  // A modal dialog's backdrop is no box.
  const ground = closestNode(node, (each) => isSolid(each) || each.is("modal"));
  if (ground && !isSolid(ground)) return true;
  const [line] = node.textRectangles;
  if (!line) return false;
  const layers = layersAtCentre(node.document, line);
  const own = layers.findIndex((layer) => layer.node === node && layer.kind === "text");
  const shows = own >= 0 ? showsOn(layers.slice(own + 1), ink, node.document) : isLoose && mayShowIn(loose, paneOf(node), ink);
  return shows || scrollsOverPaint(node, ink);
}

export const layersAtCentre = (document: PageDocument, { x, y, width, height }: Rectangle): Layer[] =>
  document.layersAt(x + width / 2, y + height / 2);

const isSolid = (box: Styled): boolean => groundOf(box)?.[3] === 1 && !clipsToText(box);

function setsOff(layer: Layer, ink: Rgba): boolean {
  if (layer.kind === "text" || clipsToText(layer)) return false;
  let ground = groundOf(layer);
  if (!ground || isPicture(layer.node) || BORDERS.some((side) => pixelsOf(layer, side) >= LEAST_RIBBON)) return true;
  if (layer.animates("background-color") || layer.animates("background-image")) return true;
  if (ground[3] === 0) return false;
  for (let each: PageNode | null = layer.node; each && !isPage(each); each = each.parent) ground = recolored(ground, filtersOf(each));
  return !vanishesOn(ground, [ink[0], ink[1], ink[2], 1]);
}

function showsOn(layers: Layer[], ink: Rgba, document: PageDocument): boolean {
  const last = layers.find((layer) => setsOff(layer, ink) || (layer.kind !== "text" && isSolid(layer)));
  if (last) return setsOff(last, ink);
  // The body's background fills the canvas, however low the body is, unless the root has one.
  const { color } = document
    .elementsNamed("body")
    .slice(0, groundOf(document.root)?.[3] === 0 ? 1 : 0)
    .reduce((behind, body) => backdropWithin(body, behind), backdropWithin(document.root, canvasOf(document)));
  return !color || !vanishesOn(ink, color);
}

const paneOf = (node: PageNode): PageNode | null =>
  closestNode(node, (each) => !isPage(each) && /auto|scroll/.test(each.style("overflow-y")));

/** For text that is scrolled out of its pane. If the box that is `loose` holds the pane, the text will lie on what the pane does. */
function mayShowIn(loose: PageNode, pane: PageNode | null, ink: Rgba): boolean {
  if (!pane || !closestNode(pane, (each) => each === loose)) return true;
  const layers = layersAtCentre(pane.document, pane.rectangle);
  const own = layers.findLastIndex(({ node }) => node === pane);
  return own < 0 || showsOn(layers.slice(own), ink, pane.document);
}

/** Whether a box that stays where it is would be behind the text, once that was scrolled into view. */
function scrollsOverPaint(node: PageNode, ink: Rgba): boolean {
  const pane = paneOf(node);
  const stays = (layer: Layer): boolean =>
    pane
      ? !closestNode(layer.node, (each) => each === pane) && backgroundOf(pane)[3] < 1 && isOutOfFlow(layer)
      : /fixed|sticky/.test(layer.style("position")) || closestNode(layer.node, (each) => each.style("position") === "fixed") !== null;
  const layers = layersAtCentre(node.document, pane?.rectangle ?? node.document.viewport);
  return layers.some((layer) => setsOff(layer, ink) && stays(layer));
}
