// A feed watches one marker at its end, and loads more each time that it comes into view. One that stayed in view would stop the feed.
import { LAZY_LOADING } from "../../../base/lazy-loading.ts";
import type { Element } from "../../dom/element.ts";
import { scrollerAround, scrollSizeOf } from "../geometry/scrolling.ts";

export const mayBeMarker = (target: Element): boolean =>
  !/^(img|picture|iframe|video)$/.test(target.localName) && (target.textContent ?? "").trim().length <= LAZY_LOADING.mostMarkerText;
const extentAround = (target: Element): number => scrollSizeOf(scrollerAround(target, "y")).height;

/** One observer's targets that may be such markers. */
export class FeedEnds {
  /** How far each could be scrolled when it was last said to be in view. */
  private readonly extents = new WeakMap<Element, number>();

  revealed(target: Element): void {
    if (mayBeMarker(target)) this.extents.set(target, Math.max(extentAround(target), this.extents.get(target) ?? 0));
    else this.extents.delete(target);
  }

  /** Whether so much has come since that it would have left the screen. */
  takePushedAway(target: Element): boolean {
    const known = this.extents.get(target);
    if (known === undefined || extentAround(target) < known + LAZY_LOADING.leastGrowth) return false;
    this.revealed(target);
    return this.extents.has(target);
  }
}
