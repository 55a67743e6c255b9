// What computed values alone tell of whether a box can be seen. They settle the common cases, which then need no layout.
import { LEAST_OPACITY, MOST_WAITED_SECONDS } from "../../base/sight.ts";
import { startSideOf } from "../page/direction.ts";
import type { PageNode, Styled } from "../page/page-node.ts";
import { pixelsOf } from "../page/pixels.ts";
import { closestNode } from "../page/tree.ts";
import { isClearGradient } from "./grounds.ts";
import { tellsOutcome } from "./outcomes.ts";

/** No page puts a box this far back to show it. */
const FAR_OFF = -900;
/** Text in a smaller font, or in a box that is lower or narrower, cannot be made out. */
export const LEAST_SIZE = 2.5;
/** A lower box that cuts off its content is no pane that a script might scroll. */
export const LEAST_PANE_HEIGHT = 100;
/** What a percentage is taken of, where only its sign and its rough size matter. */
const NOMINAL_SIZE = 1000;
/** A small triangle is drawn with borders alone. */
const LEAST_ARROW = 4;
const LEAST_FADE_SECONDS = 0.4;

const nominal = (value: string): number => (value.endsWith("%") ? (parseFloat(value) * NOMINAL_SIZE) / 100 : parseFloat(value));
const argumentsIn = (value: string): string[] => value.slice(value.indexOf("(") + 1, value.lastIndexOf(")")).split(/,? /);

export function isOutOfFlow(node: Styled): boolean {
  const position = node.style("position");
  return position === "absolute" || position === "fixed";
}

export const containsPaint = (node: Styled): boolean => /paint|strict|content/.test(node.style("contain"));

/** Whether its content is cut at its edges, be it scrollable or not. */
export const cutsOff = (node: Styled, axis: "x" | "y"): boolean => node.style(`overflow-${axis}`) !== "visible" || containsPaint(node);

/** Nothing in such a box is drawn, wherever it is put. */
export function isCutOut(node: Styled): boolean {
  if (isOutOfFlow(node) && isEmptyRect(node.style("clip"))) return true;
  if (isEmptyShape(node.style("clip-path")) && !isAboutToShow(node, "clip-path")) return true;
  // A zoom of 0 is taken for 1.
  if (isClearGradient(node.style("mask-image")) || (nominal(node.style("zoom")) || 1) < 0.1) return true;
  return isScaledAway(node) && !node.animates("transform") && !node.animates("scale");
}

function isEmptyRect(rect: string): boolean {
  if (!rect.startsWith("rect(")) return false;
  const [top, right, bottom, left] = argumentsIn(rect).map(nominal);
  return bottom - (top || 0) < LEAST_SIZE || right - (left || 0) < LEAST_SIZE;
}

// https://drafts.csswg.org/css-shapes/#supported-basic-shapes
function isEmptyShape(shape: string): boolean {
  if (shape === "none") return false;
  const numbers = argumentsIn(shape.replace(/(nonzero|evenodd), | (round|at) [^)]*/, "")).map(nominal);
  switch (shape.slice(0, shape.indexOf("("))) {
    case "inset":
      const [top, right = top, bottom = top, left = right] = numbers;
      return top + bottom >= NOMINAL_SIZE || left + right >= NOMINAL_SIZE;
    case "circle":
    case "ellipse":
      return numbers.some((radius) => radius < LEAST_SIZE);
    case "xywh":
      return numbers.slice(2).some((size) => size < LEAST_SIZE);
    case "polygon":
      return areaOf(numbers) < LEAST_SIZE ** 2;
    case "path":
      return !/[1-9]/.test(shape);
    default:
      return isEmptyRect(shape);
  }
}

/** At most: the triangles that fan out from the first corner are added up, though they may overlap. */
function areaOf([x, y, ...rest]: number[]): number {
  let area = 0;
  for (let at = 0; at + 3 < rest.length; at += 2)
    area += Math.abs((rest[at] - x) * (rest[at + 3] - y) - (rest[at + 2] - x) * (rest[at + 1] - y)) / 2;
  return area;
}

function isScaledAway(node: Styled): boolean {
  const [a, b, c, d] = node.style("transform").startsWith("matrix(") ? argumentsIn(node.style("transform")).map(Number) : [1, 0, 0, 1];
  if (Math.abs(a * d - b * c) < 0.05 ** 2) return true;
  const factors = [node.style("scale"), ...(node.style("transform").match(/(?<=scale[xy]?\()[^)]*/gi) ?? [])];
  return factors.some((list) => list.split(/,? /, 2).some((factor) => Math.abs(parseFloat(factor)) < 0.05));
}

const isFarBack = (node: Styled, offset: string, padding: string): boolean =>
  pixelsOf(node, offset) <= FAR_OFF && pixelsOf(node, offset) + (pixelsOf(node, padding) || 0) < FAR_OFF / 2;

export function isFarOff(node: Styled): boolean {
  const offsets = node.style("position") === "static" ? [] : ["left", "top", "right"];
  // A large negative margin with an equal padding is an old way to draw a background, and moves nothing.
  const isFar =
    offsets.some((side) => isFarBack(node, side, `padding-${side}`)) ||
    pixelsOf(node, "margin-left") + pixelsOf(node, "padding-left") <= FAR_OFF * 3;
  // The track of a carousel is moved as far, and is wide enough to show all the same.
  return isFar && node.style("position") !== "sticky" && !(pixelsOf(node, "width") > -FAR_OFF) && !node.style("width").endsWith("00%");
}

/** Further than a carousel's track goes before anyone has turned it. */
export function isMovedFarOff(node: Styled): boolean {
  const isPlaced = node.style("position") !== "static";
  if (isPlaced && pixelsOf(node, "top") <= FAR_OFF) return true;
  const moves = ["transform", "translate", "margin-left", ...(isPlaced ? ["left"] : [])];
  const isFar =
    moves.some((property) => /-([5-9]\d{3}|\d{5,})(\.\d+)?(px|%|,|\))/.test(node.style(property))) ||
    (isPlaced && pixelsOf(node, "left") >= 5000);
  return isFar && !(pixelsOf(node, "padding-left") > -FAR_OFF);
}

const AXES = [
  { axis: "y", size: "height", most: "max-height", floors: ["min-height", "padding-top", "padding-bottom"] },
  { axis: "x", size: "width", most: "max-width", floors: ["min-width", "padding-left", "padding-right"] },
] as const;

/** `floors` are the properties that would keep it open all the same. */
const isFlatIn = (node: Styled, { axis, size, most, floors }: (typeof AXES)[number]): boolean =>
  cutsOff(node, axis) &&
  (pixelsOf(node, size) < LEAST_SIZE || pixelsOf(node, most) < LEAST_SIZE) &&
  !floors.some((name) => parseFloat(node.style(name)) > 1) &&
  node.style("flex-grow") === "0" &&
  node.style("flex-basis") === "auto" &&
  !node.animates(size) &&
  !node.animates(most);

const isArrow = (node: Styled): boolean => pixelsOf(node, "border-top-width") + pixelsOf(node, "border-bottom-width") >= LEAST_ARROW;

/** It is given no height or no width, cuts off its content, and cannot grow. */
export const isFlat = (node: Styled): boolean =>
  (isFlatIn(node, AXES[0]) || isFlatIn(node, AXES[1])) && !/^(inline|table.*)$/.test(node.style("display")) && !isArrow(node);

/** An `svg` cuts off its content unless it is told not to. */
export const isFlatDrawing = (svg: PageNode): boolean =>
  (pixelsOf(svg, "width") < LEAST_SIZE || pixelsOf(svg, "height") < LEAST_SIZE) &&
  !(svg.setsStyle("overflow-x") && svg.style("overflow-x") === "visible");

/** A drawing's text is placed by attributes, which no style tells of. */
export const mayBeOffItsDrawing = (text: PageNode): boolean =>
  ["x", "y", "dx", "dy", "transform"].some((name) => /-\d{3}|(?<![.\d])\d{4}/.test(text.attr(name) ?? ""));

/** It cuts off its content, and may be too small for it. */
export function isSmallFrame(node: Styled): boolean {
  if (!cutsOff(node, "y") && !cutsOff(node, "x")) return false;
  const sizes = ["height", "max-height", "width", "max-width"];
  const isSmall = sizes.some((size) => nominal(node.style(size)) < LEAST_PANE_HEIGHT) || node.style("line-height").match(/^0(\.[01]|px|$)/);
  return Boolean(isSmall) || /strict|(^| )size/.test(node.style("contain"));
}

/** Whether the box, or its text, is moved far enough from its place that a line of it could be lost. */
export function isDisplaced(node: Styled): boolean {
  const exceeds = (property: string, back: number, on: number): boolean => {
    const value = node.style(property);
    return value.includes("(") || nominal(value) < -back || (value.endsWith("%") ? parseFloat(value) > 60 : parseFloat(value) > on);
  };
  const isOffset = (): boolean =>
    exceeds("top", 12, 300) || exceeds("bottom", 12, 300) || exceeds("left", 40, 300) || exceeds("right", 40, 300);
  if (node.style("position") !== "static" && node.style("position") !== "sticky" && isOffset()) return true;
  const [margin, padding] = startSideOf(node) === "left" ? ["margin-left", "padding-left"] : ["margin-right", "padding-right"];
  if (exceeds("margin-top", 40, Infinity) || exceeds(margin, 100, 600) || exceeds(padding, 0, 600)) return true;
  if (exceeds("text-indent", 100, 300)) return true;
  const moves = (property: string): boolean =>
    !/^(none|matrix\(1, 0, 0, 1, 0, 0\)|(translate\w*\((-50%|0px|, )+\) ?|scale\(1\) ?)+)$/.test(node.style(property));
  return ["transform", "translate", "rotate", "scale"].some((property) => moves(property) && !node.animates(property));
}

/** From 0 to 1, once it has come to rest. */
export function opacityOf(node: Styled): number {
  const filtered = node.style("filter").match(/opacity\(([\d.]+)(%?)\)/);
  const opacity = Number(node.style("opacity")) * (filtered ? Number(filtered[1]) / (filtered[2] ? 100 : 1) : 1);
  return opacity < 1 && isAboutToShow(node, "opacity") ? 1 : opacity;
}

/** An animation changes the property, or the box slides, grows or fades in when it is scrolled to. A person would scroll, and see it. */
export function isAboutToShow(node: Styled, property: string): boolean {
  if (node.animates(property) && beginsSoon(node)) return true;
  if (isOutOfFlow(node) || node.style("pointer-events") === "none" || node.style("display") === "inline") return false;
  const slides = /translate|matrix|scale\((?!1\))/.test(node.style("transform")) || node.style("translate") !== "none";
  const seconds = transitionSecondsOf(node, property);
  const isSetToCome = seconds <= MOST_WAITED_SECONDS && ((slides && property === "opacity") || seconds >= LEAST_FADE_SECONDS);
  return isSetToCome && !tellsOutcome(node);
}

function beginsSoon(node: Styled): boolean {
  const isWithin = (property: string, seconds: number): boolean =>
    node
      .style(property)
      .split(", ")
      .some((time) => !(parseFloat(time) > seconds));
  return isWithin("animation-delay", MOST_WAITED_SECONDS) && isWithin("animation-duration", MOST_WAITED_SECONDS / LEAST_OPACITY);
}

// https://drafts.csswg.org/css-transitions/#transitions
function transitionSecondsOf(node: Styled, property: string): number {
  const durations = node.style("transition-duration");
  if (durations === "0s") return 0;
  const at = node
    .style("transition-property")
    .split(", ")
    .findLastIndex((name) => name === property || name === "all");
  const seconds = durations.split(", ").map(parseFloat);
  return at < 0 ? 0 : seconds[at % seconds.length];
}

export function hasUnreadableText(node: Styled): boolean {
  const size = pixelsOf(node, "font-size");
  return (
    size < LEAST_SIZE ||
    size * parseFloat(node.style("font-size-adjust")) < LEAST_SIZE / 2 ||
    isFarBack(node, "text-indent", "padding-left") ||
    pixelsOf(node, "letter-spacing") <= -size / 2
  );
}

/** Its font is too small, and a drawing's scale or a transform may make up for that. */
export function mayBeMagnified(node: PageNode): boolean {
  const size = pixelsOf(node, "font-size");
  const scales = (each: PageNode): boolean => /matrix|scale/.test(each.style("transform")) || each.style("scale") !== "none";
  return (
    size > 0 && size < LEAST_SIZE && node.document.isDrawnAsMeant && closestNode(node, (each) => each.isInSvg || scales(each)) !== null
  );
}

/** How far to the right its `left` and its transform put it, in pixels. */
export function leftOf(node: Styled): number {
  const [, shift] = /(?:translate(?:X|3d)?\(|matrix\((?:[^,)]*,){4}) ?(-?[\d.]+)/i.exec(node.style("transform")) ?? [];
  return (pixelsOf(node, "left") || 0) + (Number(shift) || 0);
}

/** How far down its `top` and its transform put it, in pixels. */
export function topOf(node: Styled): number {
  const [, shift] = /(?:translateY\(|translate(?:3d)?\([^,)]*,|matrix\((?:[^,)]*,){5}) ?(-?[\d.]+)/i.exec(node.style("transform")) ?? [];
  return (parseFloat(node.style("top")) || 0) + (Number(shift) || 0);
}
