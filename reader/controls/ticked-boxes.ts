// A checkbox or a radio may have no input and no role. It is then a small box beside some words, which is empty or has a tick or a dot.
import { hasClassLike } from "../../base/class-lists.ts";
import type { PageNode, Styled } from "../page/page-node.ts";
import { perNode } from "../page/per-node.ts";
import { pixelsOf } from "../page/pixels.ts";
import { descendantText, findDrawnDescendant, isNode } from "../page/tree.ts";
import { colorNameOf, shadeNameOf } from "../text/color-names.ts";
import { verdictOf } from "../text/verdicts.ts";
import { hasWords } from "../text/words.ts";
import { opacityOf } from "../visibility/values.ts";
import { iconOrSignIn, mayBeIcon } from "./icons.ts";

/** In pixels. */
const [LEAST_SIDE, MAX_SIDE] = [12, 26];
const MAX_ITEMS = 24;
const TICKING = /check|tick|mark|select|toggle|complete|done/i;

export const namesRadio = hasClassLike(/(^|[-_])radio($|[-_](btn|button|circle|dot)$)/i);
const namesCheckbox = hasClassLike(/(^|[-_])(check-?box|check|cb)$/i);
const namesTicked = hasClassLike(/(?<!\b(not|un|in))(^|[-_])(checked|selected|done|completed|active|on)$/i);

/** Whether the box is ticked. Null if the element is no such box. */
export function stateOfBox(box: PageNode): boolean | null {
  const side = pixelsOf(box, "width");
  if (!(side >= LEAST_SIDE && side <= MAX_SIDE && Math.abs(side - pixelsOf(box, "height")) <= 1)) return null;
  const text = descendantText(box).trim();
  if (!(pixelsOf(box, "border-top-width") > 0) || !/^([✓✔]\ufe0f?|check|done)?$/.test(text) || !standsByWords(box)) return null;
  const inner = findDrawnDescendant(box, (each) => isSeen(each) && (mayBeIcon(each) || isFilled(each)));
  if (inner && mayBeIcon(inner) && verdictOf(iconOrSignIn(box)) !== "✓") return null;
  const hasMark = inner
    ? !mayBeIcon(inner) || showsInk(inner, box)
    : text !== "" && box.children().some((child) => !isNode(child)) && showsInk(box, box);
  if (namesCheckbox(box.classes) || namesRadio(box.classes)) return namesTicked(box.classes) || hasMark || isFilled(box) || hasDot(box);
  // With a colour and no mark it is a swatch, and with anything else in it a button.
  const isBlank = !isFilled(box) && !box.generated("before") && !box.generated("after") && box.style("background-image") === "none";
  const label = box.attr("aria-label") ?? box.attr("title");
  return (hasMark || isBlank) && (label === null || TICKING.test(label)) ? hasMark : null;
}

const isSeen = (node: PageNode): boolean => node.style("visibility") === "visible" && opacityOf(node) > 0.5;
const isFilled = (box: Styled): boolean => !/^(|white|light grey)$/.test(shadeNameOf(box.style("background-color")));

/** A tick may always be there, clear or white, and show only once its box is filled. */
const showsInk = (tick: PageNode, box: PageNode): boolean => isFilled(box) || !/^(|white)$/.test(shadeNameOf(inkOfTick(tick)));

const inkOfTick = (tick: PageNode): string =>
  tick.name === "svg" && colorNameOf(tick.style("stroke")) ? tick.style("stroke") : tick.style("-webkit-text-fill-color");

function hasDot(box: PageNode): boolean {
  const dot = box.generated("after");
  return dot !== null && isFilled(dot) && dot.style("opacity") === "1" && !/scale\(0\)|matrix\(0,/.test(dot.style("transform"));
}

/** Its elements and texts, or none if it has many. */
const fewChildrenOf = perNode((node) => {
  const children = node.children();
  return children.length <= MAX_ITEMS ? children : [];
});

/** Not the squares of a board, the dots under a carousel, or the face of a real input. */
function standsByWords(box: PageNode): boolean {
  const itemsBeside = (node: PageNode | null) => (node?.parent ? fewChildrenOf(node.parent).filter((item) => item !== node) : []);
  const isWorded = (item: PageNode | string): boolean => hasWords(isNode(item) ? descendantText(item) : item);
  const isRival = (each: PageNode): boolean =>
    /^(checkbox|radio)$/.test(each.attr("type") ?? "") ||
    (pixelsOf(each, "width") === pixelsOf(box, "width") && pixelsOf(each, "border-top-width") > 0);
  const own = itemsBeside(box);
  const items = own.some((item) => isNode(item) || isWorded(item)) ? own : itemsBeside(box.parent);
  return !items.filter(isNode).some(isRival) && items.some(isWorded);
}
