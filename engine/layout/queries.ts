// What the rest of the engine, and the reader, ask of layout. Rectangles are border boxes in the viewport, after transforms.
import { ORIGIN, type Point } from "../../base/geometry/points.ts";
import { VIEWPORT } from "../../base/screen.ts";
import { frameViewportOf } from "../css/observers/viewport-changes.ts";
import { isRendered } from "../css/rendering.ts";
import type { Document } from "../dom/document.ts";
import type { Element } from "../dom/element.ts";
import { flatParent } from "../dom/slots.ts";
import type { Text } from "../dom/text.ts";
import { isInert } from "../html/focus/focusable.ts";
import { boundsOf, holdsPoint, mapRect, NO_RECT, type Rect, type Size } from "./geometry.ts";
import { contentRectOf, localRectsOf, matrixOf } from "./position/location.ts";
import { svgPartTakesPointer } from "./svg/svg.ts";
import { boxTreeOf, type BoxTree } from "./tree/box-tree.ts";
import type { Box } from "./tree/box.ts";
import { MAX_DEPTH } from "./tree/children.ts";
import { boxesAt } from "./view/hit-testing.ts";
import { hasScrolled, viewportScrollOf } from "./view/scroll-offsets.ts";
import { rectsOfText, textBoxOf } from "./view/text-rects.ts";

/** The element that shows a frame's document. */
export const frameOwnerOf = (document: Document): Element | null => document.defaultView?.navigable.container ?? null;

export function viewportOf(document: Document): Size {
  const owner = frameOwnerOf(document);
  if (!owner) return VIEWPORT;
  const size = sizeOfFrame(owner);
  frameViewportOf(document).measured(size);
  return size;
}

function sizeOfFrame(owner: Element): Size {
  const box = boxOf(owner);
  const { width, height } = box ? contentRectOf(box) : NO_RECT;
  return { width: Math.round(width), height: Math.round(height) };
}

/** The document's boxes, up to date. Null if no window shows it. */
export function layoutOf(document: Document): BoxTree | null {
  if (!document.defaultView) return null;
  const tree = boxTreeOf(document);
  tree.update(viewportOf(document));
  return tree;
}

export function boxOf(element: Element): Box | null {
  const box = isRendered(element) ? layoutOf(element.nodeDocument)?.nearestBoxOf(element) : null;
  return box && (box.element === element || box.depth >= MAX_DEPTH) ? box : null;
}

export function rectsOfBox(box: Box): Rect[] {
  return localRectsOf(box).map((rect) => mapRect(matrixOf(box), rect));
}

/** One for each line of an inline element. None if it has no box, as with `display: contents` or an `option`. */
export function rectsOf(element: Element): Rect[] {
  const box = boxOf(element);
  return box ? rectsOfBox(box) : [];
}

export const rectOf = (element: Element): Rect => boundsOf(rectsOf(element));

/** The viewport's scroll offset. */
export function scrollOf(document: Document): Point {
  const tree = hasScrolled(document) ? layoutOf(document) : null;
  return tree ? viewportScrollOf(tree) : ORIGIN;
}

/** One for each line that has any of the text from `start` to `end`. */
export function textRectsOf(node: Text, start = 0, end = node.data.length): Rect[] {
  const parent = flatParent(node);
  const owner = parent && isRendered(parent) ? layoutOf(node.nodeDocument)?.nearestBoxOf(parent) : null;
  if (!owner) return [];
  if (owner.depth >= MAX_DEPTH) return rectsOfBox(owner);
  const box = textBoxOf(owner, node);
  return box ? rectsOfText(box, start, end) : [];
}

export interface HitOptions {
  /** Lists an element where its box is painted, though its text is painted later. */
  skipsText?: boolean;
}

/** https://drafts.csswg.org/cssom-view/#dom-document-elementsfrompoint: the one in front first, and the root element last. */
export function elementsAt(document: Document, point: Point, { skipsText }: HitOptions = {}): Element[] {
  const tree = layoutOf(document);
  if (!tree?.root || !holdsPoint({ ...ORIGIN, ...tree.viewport }, point)) return [];
  const takesPointer = (box: Box): boolean =>
    box.style.get("pointer-events") !== "none" && !isInert(box.nearestElement) && (box.kind !== "svg-part" || svgPartTakesPointer(box));
  const boxes = boxesAt(tree, point).filter((box) => box.style.get("visibility") === "visible" && takesPointer(box));
  // A pointer goes to a table or its cells, and never to a row.
  const targets = boxes.filter(({ kind }) => kind !== "table-part");
  const withBoxes = new Set(skipsText ? targets.map(({ element }) => element) : []);
  const elements = targets.filter((box) => box.kind !== "text" || !withBoxes.has(box.nearestElement)).map((box) => box.nearestElement);
  return elements.concat(tree.root.element!).filter((element, at, all) => element !== all[at - 1]);
}
