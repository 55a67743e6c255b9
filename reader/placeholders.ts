// What stands, without words, in the place of content that is yet to come: a spinner, a skeleton, or three dots.
import { hasClassLike, perClassList } from "../base/class-lists.ts";
import { statedShareOf } from "./drawings/traits.ts";
import type { PageNode, Styled } from "./page/page-node.ts";
import { sideOf } from "./page/pixels.ts";
import { findDescendant, isNode } from "./page/tree.ts";
import { isWaitingText } from "./text/waiting-words.ts";
import type { Branch } from "./tree/branch.ts";
import { isOutOfFlow } from "./visibility/values.ts";

const PLACEHOLDER_WORD = /(^|[-_])(spinner|skeleton|shimmer)($|[-_A-Z])|(Spinner|Skeleton|Shimmer)($|[-_A-Z])/;
/** Such a name may be on a box that would hold a placeholder, or that has had one. */
const ABOUT_PLACEHOLDER = /wrap|container|holder|overlay|hid|done|loaded|(^|[-_])(no|has|with|off)[-_]/i;
const PICTURE_NAME = /(?<![a-z])(load(er|ing)|spinner|throbber)([-_]?(\d+|small|large|big))?\.(gif|svg)(\?|$)/i;
const LAZY_ATTRIBUTES = ["data-src", "data-srcset", "data-original", "data-lazy-src"];
/** In pixels. What turns and is larger, or is slower, is an ornament. */
const MAX_SPINNER_SIZE = 130;
const MAX_TURN_SECONDS = 2.5;
/** In pixels. A narrower thing that pulses is a light. */
const LEAST_SKELETON_WIDTH = 60;
const DOTS = 3;
const MAX_STEPS_TO_LOADER = 4;

const isNamedPlaceholder = perClassList((names) => names.some((name) => PLACEHOLDER_WORD.test(name) && !ABOUT_PLACEHOLDER.test(name)));
/** Pages leave such boxes behind, so they count only while something in them moves. */
const namesLoader = hasClassLike(/(^|[-_])(loader|loading|typing)($|[-_])/i);

export function isPlaceholder(branch: Branch): boolean {
  const { node, tag } = branch;
  if (tag === "" || branch.textLength > 0 || branch.controlCount > 0) return false;
  if (!isMarked(branch) && !movesAsOne(branch)) return false;
  return node.style("visibility") === "visible" && node.rectangle.width > 0 && node.rectangle.height > 0;
}

function isMarked({ node, role }: Branch): boolean {
  if (isNamedPlaceholder(node.classes) || node.attr("aria-busy") === "true" || /-(spinner|skeleton)$/.test(node.name)) return true;
  if (node.name === "progress") return !node.hasAttr("value");
  if (role === "progressbar") return !node.hasAttr("aria-valuenow") && node.attr("aria-hidden") !== "true" && !statedShareOf(node);
  if (role === "status") return isWaitingText(node.attr("aria-label") ?? "");
  return node.name === "img" && PICTURE_NAME.test(node.attr("src")?.slice(-100) ?? "") && !isLazy(node);
}

/** A picture that is loaded lazily may have a spinner for its address until then. */
const isLazy = (image: PageNode): boolean => LAZY_ATTRIBUTES.some((name) => image.hasAttr(name)) || /lazy/i.test(image.attr("class") ?? "");

function movesAsOne(branch: Branch): boolean {
  const { node } = branch;
  if (node.name === "svg" && turnsByItself(node)) return true;
  const moving = movingPartOf(node);
  return moving !== undefined && (isInLoader(branch) || spins(moving, node) || pulses(moving, node) || isFirstOfDots(node));
}

/** By SVG's own animation, which no style tells of. */
function turnsByItself(svg: PageNode): boolean {
  const isTurning = (each: PageNode): boolean =>
    each.attr("type") === "rotate" && each.attr("repeatCount") === "indefinite" && parseFloat(each.attr("dur") ?? "") <= MAX_TURN_SECONDS;
  const isAnimation = (each: PageNode): boolean => each.name === "animateTransform" && isTurning(each);
  return !(sideOf(svg, "width") > MAX_SPINNER_SIZE) && findDescendant(svg, isAnimation) !== null;
}

function isInLoader(branch: Branch): boolean {
  let box: Branch | null = branch;
  for (let steps = 0; box?.textLength === 0 && steps < MAX_STEPS_TO_LOADER; box = box.parent, steps++)
    if (namesLoader(box.node.classes)) return true;
  return false;
}

const movesForever = <Box extends Styled>(box: Box | null): box is Box =>
  box?.style("animation-iteration-count") === "infinite" && box.style("animation-name") !== "none";

const movingPartOf = (node: PageNode): Styled | undefined =>
  node.mayConceal && movesForever(node) ? node : [node.generated("before"), node.generated("after")].find(movesForever);

/** A bouncing arrow slows down at each end, and a spinner does not. */
function spins(moving: Styled, node: PageNode): boolean {
  const isSteady = moving.style("animation-timing-function") === "linear" || /spin|rotat/i.test(moving.style("animation-name"));
  const isQuick = parseFloat(moving.style("animation-duration")) <= MAX_TURN_SECONDS;
  if (!isSteady || !isQuick || !(moving.animates("transform") || moving.animates("rotate"))) return false;
  return moving !== node || Math.max(node.rectangle.width, node.rectangle.height) <= MAX_SPINNER_SIZE;
}

const pulses = (moving: Styled, node: PageNode): boolean =>
  moving === node &&
  !isOutOfFlow(node) &&
  /^(div|span|p|li)$/.test(node.name) &&
  node.animates("opacity") &&
  node.rectangle.width >= LEAST_SKELETON_WIDTH;

function isFirstOfDots(node: PageNode): boolean {
  const siblings = isOutOfFlow(node) ? [] : (node.parent?.children() ?? []);
  const dots = siblings.length <= DOTS * 2 + 1 ? siblings.filter(isNode) : [];
  return dots.length === DOTS && dots[0] === node && dots.every((dot) => movesForever(dot) && dot.children().length === 0);
}
