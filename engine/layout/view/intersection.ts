// https://w3c.github.io/IntersectionObserver/#compute-the-intersection
import { ORIGIN } from "../../../base/geometry/points.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import type { Length } from "../../css/values/length.ts";
import { boundsOf, IDENTITY, intersection, inverted, mapRect, multiplied, outset, translated, type Rect, type Sides } from "../geometry.ts";
import { containerOf } from "../position/containing-block.ts";
import { contentRectOf, localBoundsOf, matrixOf } from "../position/location.ts";
import { boxOf, frameOwnerOf, rectsOfBox } from "../queries.ts";
import { edgesOf } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";
import { overflowClipOf, ownClipOf } from "./clipping.ts";

export interface IntersectionQuery {
  /** Null for the viewport of the topmost window. */
  readonly root: Element | Document | null;
  readonly rootMargin: Sides<Length>;
  readonly scrollMargin: Sides<Length>;
}

/** `target` and `shown` are in the target's viewport, and `root` is in the root's. */
export interface Intersection {
  readonly target: Rect;
  readonly root: Rect;
  readonly shown: Rect | null;
}

const grown = (rect: Rect, margin: Sides<Length>): Rect => outset(rect, edgesOf(margin, rect.width, rect.height));

/** Null if the target has no box, or is not within the root. */
export function intersectionOf(element: Element, { root, rootMargin, scrollMargin }: IntersectionQuery): Intersection | null {
  let box = boxOf(element);
  if (!box || element === root) return null;
  const target = boundsOf(rectsOfBox(box));
  let shown: Rect | null = target;
  /** From the target's viewport to that of the document which the climb has reached. */
  let outward = IDENTITY;
  const cutTo = (rect: Rect | null, of: Box | null): void => {
    if (rect && shown) shown = intersection(shown, of ? mapRect(matrixOf(of), rect) : rect);
  };
  const endAt = (rect: Rect): Intersection => {
    cutTo(rect, null);
    return { target, root: rect, shown: shown && mapRect(inverted(outward) ?? IDENTITY, shown) };
  };

  while (box) {
    cutTo(ownClipOf(box), box);
    for (let above = containerOf(box); above; above = containerOf(above)) {
      const clip = overflowClipOf(above);
      const widened = clip && above.isScroller ? grown(clip, scrollMargin) : clip;
      if (root && above.element === root) return endAt(mapRect(matrixOf(above), grown(widened ?? localBoundsOf(above), rootMargin)));
      cutTo(widened, above);
      cutTo(ownClipOf(above), above);
    }
    const { document, viewport } = box.tree;
    const [view, owner] = [grown({ ...ORIGIN, ...viewport }, scrollMargin), frameOwnerOf(document)];
    if (root ? root === document : !owner) return endAt(grown(view, rootMargin));
    if (root) return null;
    cutTo(view, null);
    box = boxOf(owner!);
    const step = box ? translated(matrixOf(box), contentRectOf(box).x, contentRectOf(box).y) : IDENTITY;
    outward = multiplied(step, outward);
    shown &&= mapRect(step, shown);
  }
  return null;
}
