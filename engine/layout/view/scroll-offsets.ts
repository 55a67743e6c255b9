// How far each scroller has been scrolled. Scrollbars take no room, as in a headless Chromium.
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { isDocument } from "../../dom/node-types.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { bottomOf, clamp, rightOf, type Rect } from "../geometry.ts";
import { paddingRectOf } from "../position/location.ts";
import type { BoxTree } from "../tree/box-tree.ts";
import type { Box } from "../tree/box.ts";
import { documentAreaOf, scrollableAreaOf } from "./overflow.ts";

/** With the version of the tree in which it was last found to be within range. */
export interface ScrollOffset extends Point {
  readonly version: number;
}

const viewportHolderOf = perDocument((): { scrollOffset?: ScrollOffset } => ({}));
const holderOf = (scroller: Element | Document): { scrollOffset?: ScrollOffset } =>
  isDocument(scroller) ? viewportHolderOf(scroller) : scroller;

/** Asks nothing of layout. A document stands for its viewport. */
export const hasScrolled = (scroller: Element | Document): boolean => holderOf(scroller).scrollOffset !== undefined;

export function scrollOffsetOf(box: Box): Point {
  return box.element && box.isScroller ? offsetOf(box.tree, box) : ORIGIN;
}

export const viewportScrollOf = (tree: BoxTree): Point => offsetOf(tree, null);

function offsetOf(tree: BoxTree, box: Box | null): Point {
  const offset = holderOf(box?.element ?? tree.document).scrollOffset;
  return !offset ? ORIGIN : offset.version === tree.version ? offset : store(tree, box, offset);
}

/** Scrolls a box, or for null the viewport, as near to the offset as it goes. Returns whether it moved. */
export function setScrollOffset(tree: BoxTree, box: Box | null, wanted: Point): boolean {
  const old = offsetOf(tree, box);
  if (wanted.x === old.x && wanted.y === old.y) return false;
  const { x, y } = store(tree, box, wanted);
  tree.viewVersion++;
  return x !== old.x || y !== old.y;
}

function store(tree: BoxTree, box: Box | null, wanted: Point): Point {
  const port: Rect = box ? paddingRectOf(box) : { ...ORIGIN, ...tree.viewport };
  const area = box ? scrollableAreaOf(box) : documentAreaOf(tree);
  const x = Math.round(clamp(wanted.x, area.x - port.x, rightOf(area) - rightOf(port))) || 0;
  const y = Math.round(clamp(wanted.y, area.y - port.y, bottomOf(area) - bottomOf(port))) || 0;
  holderOf(box?.element ?? tree.document).scrollOffset = x === 0 && y === 0 ? undefined : { x, y, version: tree.version };
  return { x, y };
}
