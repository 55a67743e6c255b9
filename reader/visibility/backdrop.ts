// Whether text stands out from what is behind it.
import { parseColor, type Rgba } from "../../base/color.ts";
import type { Layer, PageDocument, PageNode, Rectangle, Styled } from "../page/page-node.ts";
import { closestNode } from "../page/tree.ts";
import { hasSharpShadow } from "./blur.ts";
import { holdsPicture, isPicture } from "./pictures.ts";
import { mayRecolor } from "./recoloring.ts";
import { isDisplaced, isOutOfFlow } from "./values.ts";

/** The colour behind a box, as its ancestors paint it. Null where that is a picture, or cannot be told. */
export type Backdrop = Rgba | null;

export const WHITE: Rgba = [255, 255, 255, 1];
const CLEAR: Rgba = [0, 0, 0, 0];
/** Out of 255, in every channel. */
const LEAST_DIFFERENCE = 16;

export const backgroundOf = (node: Styled): Rgba => plainGradientOf(node) ?? parseColor(node.style("background-color")) ?? CLEAR;

const hasPattern = (node: Styled): boolean =>
  (node.style("background-image") !== "none" && !plainGradientOf(node)) ||
  node.style("box-shadow").includes("inset") ||
  node.style("border-image-source") !== "none";

export function canvasOf(document: PageDocument): Backdrop {
  const stated = document.root.style("color-scheme");
  const meta = stated === "normal" ? document.elementsNamed("meta").find((each) => each.attr("name") === "color-scheme") : undefined;
  const scheme = meta?.attr("content") ?? stated;
  return scheme.includes("dark") && !scheme.includes("light") ? null : WHITE;
}

export function backdropWithin(node: Styled, behind: Backdrop): Backdrop {
  if (hasPattern(node)) return null;
  const own = backgroundOf(node);
  if (own[3] === 1) return own;
  return !behind || mayRecolor(node, behind) ? null : own[3] === 0 ? behind : over(own, behind);
}

/** The colour of a gradient whose stops are all the same, and which fills its box. */
function plainGradientOf(node: Styled): Rgba | null {
  const image = node.style("background-image");
  if (image === "none") return null;
  const color = /^linear-gradient\((?:[^(),]*, )?(rgb\([^)]*\))[^(),]*(?:, \1[^(),]*)+\)$/.exec(image)?.[1];
  return color && node.style("background-size") === "auto" ? parseColor(color) : null;
}

export function over([red, green, blue, alpha]: Rgba, behind: Rgba): Rgba {
  const mixed = (channel: number, at: number): number => channel * alpha + behind[at] * (1 - alpha);
  return [mixed(red, 0), mixed(green, 1), mixed(blue, 2), 1];
}

export const vanishesOn = (color: Rgba, behind: Rgba): boolean =>
  over(color, behind).every((channel, at) => Math.abs(channel - behind[at]) <= LEAST_DIFFERENCE);

/** The colour that its letters are drawn in, at an opacity. Null if they have an outline or a shadow to be seen by. */
export function inkOf(node: Styled, opacity: number): Rgba | null {
  const [red, green, blue, alpha] = parseColor(node.style("-webkit-text-fill-color")) ?? [0, 0, 0, 1];
  // A glow sets off letters that are filled, and is all that there is of clear ones.
  const isOutlined =
    (node.style("text-shadow") !== "none" && (alpha > 0 || hasSharpShadow(node))) || node.style("-webkit-text-stroke-width") !== "0px";
  return isOutlined ? null : [red, green, blue, alpha * opacity];
}

export function isPaintedByBackground(node: PageNode | null): boolean {
  for (let levels = 4; node && levels > 0; node = node.parent, levels--) if (node.style("background-clip").includes("text")) return true;
  return false;
}

/** For text that has the colour of its ancestors' background: whether anything else lies behind it. */
export function standsOut(node: PageNode, ink: Rgba): boolean {
  if (!node.document.isDrawnAsMeant) return backgroundOf(node)[3] < 1;
  const loose = closestNode(node, (each) => backgroundOf(each)[3] === 1 || isOutOfFlow(each) || isDisplaced(each));
  const isLoose = loose !== null && backgroundOf(loose)[3] < 1;
  if (isLoose && holdsPicture(loose.container ?? node.document.root)) return true;
  const [line] = node.textRectangles;
  if (!line) return false;
  const layers = layersAtCentre(node.document, line);
  const own = layers.findIndex((layer) => layer.node === node && layer.kind === "text");
  const shows = own < 0 ? isLoose : showsOn(layers.slice(own + 1), ink, node.document);
  return shows || scrollsOverPaint(node, ink);
}

export const layersAtCentre = (document: PageDocument, { x, y, width, height }: Rectangle): Layer[] =>
  document.layersAt(x + width / 2, y + height / 2);

const setsOff = (layer: Layer, ink: Rgba): boolean =>
  layer.kind !== "text" && (isPicture(layer.node) || hasPattern(layer) || !vanishesOn(backgroundOf(layer), ink));

function showsOn(layers: Layer[], ink: Rgba, document: PageDocument): boolean {
  const last = layers.find((layer) => setsOff(layer, ink) || (layer.kind !== "text" && backgroundOf(layer)[3] === 1));
  if (last) return setsOff(last, ink);
  // The body's background fills the canvas, however low the body is.
  const canvas = document
    .elementsNamed("body")
    .slice(0, 1)
    .reduce((behind, body) => backdropWithin(body, behind), backdropWithin(document.root, canvasOf(document)));
  return !canvas || !vanishesOn(ink, canvas);
}

/** Whether a box that stays where it is would be behind the text, once that was scrolled into view. */
function scrollsOverPaint(node: PageNode, ink: Rgba): boolean {
  const pane = closestNode(node, (each) => each.name !== "body" && each.name !== "html" && /auto|scroll/.test(each.style("overflow-y")));
  const stays = (layer: Layer): boolean =>
    pane
      ? !closestNode(layer.node, (each) => each === pane) && backgroundOf(pane)[3] < 1 && isOutOfFlow(layer)
      : /fixed|sticky/.test(layer.style("position")) || closestNode(layer.node, (each) => each.style("position") === "fixed") !== null;
  const layers = layersAtCentre(node.document, pane?.rectangle ?? node.document.viewport);
  return layers.some((layer) => setsOff(layer, ink) && stays(layer));
}
