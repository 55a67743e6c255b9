// https://drafts.csswg.org/cssom-view/#scrolling
import { bounded, ORIGIN, type Point } from "../../../base/geometry/points.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { isDocument } from "../../dom/node-types.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { NO_RECT, type Size } from "../../layout/geometry.ts";
import { localBoundsOf, paddingRectOf } from "../../layout/position/location.ts";
import { boxOf, layoutOf, scrollOf, viewportOf } from "../../layout/queries.ts";
import { documentAreaOf, scrollableAreaOf } from "../../layout/view/overflow.ts";
import { hasScrolled, scrollOffsetOf, setScrollOffset } from "../../layout/view/scroll-offsets.ts";
import { framesOf } from "../observers/frames.ts";
import { computedValue, isRendered } from "../rendering.ts";
import { snapped } from "./scroll-snap.ts";

export type ScrollArguments = [options?: { left?: number; top?: number }] | [x: number, y: number];

/** A document stands for its viewport. */
export type Scroller = Element | Document;

const hasOverflow = (element: Element): boolean =>
  /hidden|auto|scroll/.test(computedValue(element, "overflow-x") + computedValue(element, "overflow-y"));

// https://drafts.csswg.org/cssom-view/#dom-document-scrollingelement
export function scrollingElementOf({ quirksMode, documentElement, bodyElement }: Document): Element | null {
  if (quirksMode !== "quirks") return documentElement;
  return bodyElement && isRendered(bodyElement) && hasOverflow(bodyElement) && computedValue(documentElement!, "overflow-x") !== "visible"
    ? null
    : bodyElement;
}

/** What an element's scroll members speak of. */
export function scrollerOf(element: Element): Scroller {
  return element === scrollingElementOf(element.nodeDocument) ? element.nodeDocument : element;
}

/** The nearest that a person can scroll along an axis. */
export function scrollerAround(element: Element, axis: "x" | "y"): Scroller {
  const side = axis === "x" ? "width" : "height";
  const scrolls = (each: Element): boolean =>
    /auto|scroll/.test(computedValue(each, `overflow-${axis}`)) &&
    !!boxOf(each)?.isScroller &&
    scrollSizeOf(each)[side] > clientSizeOf(each)[side];
  return flatAncestry(element).find(scrolls) ?? element.nodeDocument;
}

export function clientSizeOf(element: Element): Size {
  const document = element.nodeDocument;
  if (element === (document.quirksMode === "quirks" ? document.bodyElement : document.documentElement)) {
    return document.defaultView ? viewportOf(document) : NO_RECT;
  }
  const box = boxOf(element);
  if (!box || box.kind === "inline") return NO_RECT;
  return box.kind === "table" ? localBoundsOf(box) : paddingRectOf(box);
}

export function scrollSizeOf(scroller: Scroller): Size {
  if (isDocument(scroller)) return scroller.defaultView ? documentAreaOf(layoutOf(scroller)!) : NO_RECT;
  const box = boxOf(scroller);
  return box && box.kind !== "inline" ? scrollableAreaOf(box) : NO_RECT;
}

export function scrollPositionOf(scroller: Scroller): Point {
  if (isDocument(scroller)) return scrollOf(scroller);
  const box = hasScrolled(scroller) ? boxOf(scroller) : null;
  return box ? scrollOffsetOf(box) : ORIGIN;
}

/** Fires no event. Returns whether it moved. */
export function moveTo(scroller: Scroller, offset: Point): boolean {
  if (offset.x === 0 && offset.y === 0 && !hasScrolled(scroller)) return false;
  if (isDocument(scroller)) return scroller.defaultView !== null && setScrollOffset(layoutOf(scroller)!, null, offset);
  const box = boxOf(scroller);
  return box?.element === scroller && box.isScroller && setScrollOffset(box.tree, box, offset);
}

const lastAnnounced = new WeakMap<Scroller, Point>();

/** The page is not told, and so has drawn nothing for the new place. */
export function moveUnannounced(scroller: Scroller, offset: Point): void {
  const before = scrollPositionOf(scroller);
  if (moveTo(scroller, offset) && !lastAnnounced.has(scroller)) lastAnnounced.set(scroller, before);
}

/** Takes back such moves, so that the next step leaves out none of the rows between. */
export function returnToAnnounced(scroller: Scroller): void {
  if (lastAnnounced.has(scroller)) moveTo(scroller, lastAnnounced.get(scroller)!);
  lastAnnounced.delete(scroller);
}

const awaitingEvent = new WeakSet<Scroller>();

/** Departure: smooth scrolling is instant. */
export function scrollTo(scroller: Scroller, offset: Point, hasDirection = false): void {
  if (offset.x === 0 && offset.y === 0 && !hasScrolled(scroller)) return;
  const place = snapped(scroller, () => scrollPositionOf(scroller), offset, hasDirection);
  if (!moveOpenly(scroller, place) || awaitingEvent.has(scroller)) return;
  awaitingEvent.add(scroller);
  framesOf(scroller.nodeDocument).once(() => {
    awaitingEvent.delete(scroller);
    announce(scroller);
  });
}

/** The page is told before anything else happens, and not in the next frame. */
export function scrollAtOnce(scroller: Scroller, offset: Point): void {
  if (moveOpenly(scroller, offset)) announce(scroller);
}

/** For a move that the page will be told of. Returns whether it moved. */
function moveOpenly(scroller: Scroller, offset: Point): boolean {
  if (!moveTo(scroller, offset)) return false;
  lastAnnounced.delete(scroller);
  framesOf(scroller.nodeDocument).changed();
  return true;
}

function announce(scroller: Scroller): void {
  for (const type of ["scroll", "scrollend"]) fireEvent(scroller, type, { bubbles: isDocument(scroller) });
}

export function scrollWith(scroller: Scroller, args: ScrollArguments, isRelative: boolean): void {
  const { left, top } = typeof args[0] === "number" ? { left: args[0], top: args[1] } : (args[0] ?? {});
  const current = scrollPositionOf(scroller);
  const along = (given: number | undefined, now: number): number =>
    given === undefined ? now : (Number.isFinite(given) ? bounded(given) : 0) + (isRelative ? now : 0);
  scrollTo(scroller, { x: along(left, current.x), y: along(top, current.y) }, isRelative);
}
