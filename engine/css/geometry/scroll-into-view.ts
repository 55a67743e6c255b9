// https://drafts.csswg.org/cssom-view/#scroll-a-target-into-view
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import type { Element } from "../../dom/element.ts";
import { flatParent } from "../../dom/slots.ts";
import { boundsOf, IDENTITY, inset, intersection, inverted, mapRect, moved, outset, type Rect } from "../../layout/geometry.ts";
import { containerOf } from "../../layout/position/containing-block.ts";
import { contentRectOf, matrixOf, paddingRectOf } from "../../layout/position/location.ts";
import { boxOf, frameOwnerOf, rectsOfBox } from "../../layout/queries.ts";
import { edgesOf } from "../../layout/style/box-style.ts";
import type { Box } from "../../layout/tree/box.ts";
import { framesOf } from "../observers/frames.ts";
import { moveUnannounced, scrollAtOnce, scrollPositionOf, scrollTo, type Scroller } from "./scrolling.ts";

/** Each is `start`, `center`, `end` or `nearest`, or our own `if-needed`, which centres what is not wholly in view. */
export interface ScrollAlignment {
  block: string;
  inline: string;
  container?: string;
}

type Move = (scroller: Scroller, offset: Point) => unknown;

export function scrollIntoView(element: Element, alignment: ScrollAlignment, move: Move = scrollTo): void {
  const box = boxOf(element);
  if (box) reveal(box, outset(boundsOf(rectsOfBox(box)), edgesOf(box.style.sidesOf("scroll-margin"), 0)), alignment, move);
}

/** `target` is in the viewport. */
function reveal(box: Box, target: Rect, alignment: ScrollAlignment, move: Move): void {
  const { document, viewport, root } = box.tree;
  const isRtl = box.style.isRtl;
  /** Gives what then shows of the rectangle, which is in the same coordinates as the scrollport. */
  const show = (scroller: Scroller, { style }: Box, port: Rect, rect: Rect): Rect => {
    const view = inset(port, edgesOf(style.sidesOf("scroll-padding"), port.width, port.height));
    const inline = isRtl && /start|end/.test(alignment.inline) ? (alignment.inline === "start" ? "end" : "start") : alignment.inline;
    const from = scrollPositionOf(scroller);
    const [x, y] = [
      distanceOf(inline, rect.x - view.x, rect.width, view.width),
      distanceOf(alignment.block, rect.y - view.y, rect.height, view.height),
    ];
    move(scroller, { x: from.x + x, y: from.y + y });
    const shown = moved(rect, from.x - scrollPositionOf(scroller).x, from.y - scrollPositionOf(scroller).y);
    return intersection(shown, port) ?? shown;
  };

  let outermost = box;
  for (let above = containerOf(box); above; above = containerOf((outermost = above))) {
    if (!above.isScroller || !above.element) continue;
    const matrix = matrixOf(above);
    target = mapRect(matrix, show(above.element, above, paddingRectOf(above), mapRect(inverted(matrix) ?? IDENTITY, target)));
    if (alignment.container === "nearest") return;
  }
  if (outermost.style.position !== "fixed") target = show(document, root!, { ...ORIGIN, ...viewport }, target);
  const owner = alignment.container === "nearest" ? null : frameOwnerOf(document);
  const frame = owner?.nodeDocument.origin === document.origin ? boxOf(owner) : null;
  if (frame) reveal(frame, mapRect(matrixOf(frame), moved(target, contentRectOf(frame).x, contentRectOf(frame).y)), alignment, move);
}

// https://drafts.csswg.org/cssom-view/#determine-the-scroll-into-view-position
function distanceOf(alignment: string, start: number, size: number, room: number): number {
  const end = start + size - room;
  if (alignment === "start" || alignment === "end") return alignment === "start" ? start : end;
  if (alignment !== "center" && start * end <= 0) return 0;
  return alignment !== "nearest" ? (start + end) / 2 : Math.abs(start) < Math.abs(end) ? start : end;
}

/**
 * Has the element on the screen, as it is when a person acts on it, so that a menu which it opens is placed on the screen too.
 * Mostly no event tells of it: pages close their menus on one, and draw a grid's rows anew.
 */
export function bringOnScreen(element: Element): void {
  const document = element.nodeDocument;
  if (!document.scriptingEnabled) return;
  const moves = opensListOnPage(element) ? scrollAtOnce : moveUnannounced;
  scrollIntoView(element, { block: "if-needed", inline: "if-needed" }, moves);
  framesOf(document).userActed();
}

/** A pane that keeps to its end, as a chat's does, goes back there unless it hears of a move, and takes the list off the screen. */
function opensListOnPage(element: Element): boolean {
  if (!element.hasAttr("aria-haspopup") && element.attr("role") !== "combobox") return false;
  for (let above = flatParent(element); above; above = flatParent(above)) {
    if (above.localName === "tr" || /^(row|menu|listbox)$/.test(above.attr("role") ?? "")) return false;
  }
  return true;
}
