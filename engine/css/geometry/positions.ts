// Where an element's box is.
import { VIEWPORT } from "../../../base/screen.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { computed } from "../cascade/computed.ts";
import { styleOf, type ElementStyle } from "../cascade/element-style.ts";
import { isRendered } from "../rendering.ts";
import { contentOf, isOutOfFlow, type Point } from "./flow.ts";
import { heightOf, lengthOf, widthOf } from "./sizes.ts";

export interface Rect extends Point {
  width: number;
  height: number;
}

export const NO_RECT: Rect = { x: 0, y: 0, width: 0, height: 0 };
export const ORIGIN: Point = { x: 0, y: 0 };

/** The root element's offset is the viewport's. */
export const scrollOffsets = new WeakMap<Element, Point>();

export function hasBox(element: Element): boolean {
  return element.nodeDocument.defaultView !== null && isRendered(element) && computed(styleOf(element), "display") !== "contents";
}

export function sizeOf(element: Element): Pick<Rect, "width" | "height"> {
  return hasBox(element) ? { width: widthOf(styleOf(element)), height: heightOf(styleOf(element)) } : NO_RECT;
}

function placeInParent(style: ElementStyle, parent: ElementStyle): Point {
  const inFlow = (): Point => (style.element.localName === "body" ? ORIGIN : (contentOf(parent).places.get(style.element) ?? ORIGIN));
  if (!isOutOfFlow(style)) return inFlow();
  const [x, y] = [lengthOf(style, "left", VIEWPORT.width), lengthOf(style, "top", VIEWPORT.height)];
  return { x: x || 0, y: Number.isNaN(y) && computed(style, "position") !== "fixed" ? inFlow().y : y || 0 };
}

/** Relative to the viewport if `isScrolled`, and otherwise to the top of the document. */
export function positionOf(element: Element, isScrolled: boolean): Point {
  const position = { ...ORIGIN };
  let style = styleOf(element);
  for (; style.parent; style = style.parent) {
    const place = placeInParent(style, style.parent);
    const isFixed = computed(style, "position") === "fixed";
    const scroll = (isScrolled && !isFixed && scrollOffsets.get(style.parent.element)) || ORIGIN;
    position.x += place.x - scroll.x;
    position.y += place.y - scroll.y;
    if (isFixed) break;
  }
  const own = (isScrolled && !styleOf(element).parent && scrollOffsets.get(element)) || ORIGIN;
  return { x: position.x - own.x, y: position.y - own.y };
}

export function rectOf(element: Element): Rect {
  if (!hasBox(element)) return NO_RECT;
  return { ...positionOf(element, true), ...sizeOf(element) };
}

// https://drafts.csswg.org/cssom-view/#dom-htmlelement-offsetparent
export function offsetParentOf(element: Element): Element | null {
  if (!hasBox(element) || element.localName === "body" || computed(styleOf(element), "position") === "fixed") return null;
  let above = styleOf(element).parent;
  while (above && computed(above, "position") === "static" && !/^(body|table|td|th)$/.test(above.element.localName)) above = above.parent;
  return above?.element ?? null;
}

/** The innermost first. */
export function elementsAt(document: Document, { x, y }: Point): Element[] {
  const holdsPoint = (element: Element): boolean => {
    const rect = { ...positionOf(element, true), width: widthOf(styleOf(element)), height: heightOf(styleOf(element)) };
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
  };
  const found: Element[] = [];
  const isInViewport = x >= 0 && y >= 0 && x <= VIEWPORT.width && y <= VIEWPORT.height;
  for (let element = isInViewport ? document.documentElement : null; element;) {
    found.unshift(element);
    element = [...contentOf(styleOf(element)).places.keys()].findLast(holdsPoint) ?? null;
  }
  return found;
}
