import { VIEWPORT } from "../../../base/screen.ts";
import type { Element } from "../../dom/element.ts";
import type { Node } from "../../dom/node.ts";
import type { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { DOMRectReadOnly } from "../geometry/dom-rect.ts";
import { hasBox, NO_RECT, rectOf } from "../geometry/positions.ts";
import { shareOf } from "../properties/shorthands.ts";
import { framesOf } from "./frames.ts";
import { TargetObserver } from "./target-observer.ts";

/** After this many frames that revealed something, only what is on the screen intersects. That ends an endless feed. */
const MAX_REVEALING_FRAMES = 6;

interface Options {
  root?: Node | null;
  rootMargin?: string;
  threshold?: number | number[];
}

/**
 * https://w3c.github.io/IntersectionObserver/#intersection-observer-interface
 * Departure: an agent reads the whole page without scrolling, so all that is rendered counts as in view, and lazy content loads.
 */
export class IntersectionObserver extends TargetObserver<boolean> {
  readonly root: Node | null;
  readonly rootMargin: string;
  readonly thresholds: readonly number[];

  constructor(callback: GuestValue, { root = null, rootMargin, threshold = 0 }: Options = {}) {
    super(callback);
    this.root = root;
    this.rootMargin = ["top", "right", "bottom", "left"].map((side) => shareOf("margin", rootMargin || "0px", `margin-${side}`)).join(" ");
    this.thresholds = Object.freeze([threshold].flat().sort((a, b) => a - b));
    if (this.thresholds.some((value) => value < 0 || value > 1)) throw new RangeError("A threshold must be between 0 and 1.");
  }

  /** Entries are delivered as soon as they are made. */
  takeRecords(): IntersectionObserverEntry[] {
    return [];
  }

  protected stateOf(target: Element, last: boolean | undefined): boolean {
    if (!hasBox(target) || last) return hasBox(target);
    const { revealing, sinceAction } = framesOf(this.document);
    if (revealing.size < MAX_REVEALING_FRAMES) revealing.add(sinceAction);
    return revealing.has(sinceAction) || rectOf(target).y < VIEWPORT.height;
  }

  protected entryFor(target: Element, isIntersecting: boolean): IntersectionObserverEntry {
    return new IntersectionObserverEntry(target, isIntersecting, this.document.scope!.now());
  }
}

export class IntersectionObserverEntry extends PlatformObject {
  readonly target: Element;
  readonly isIntersecting: boolean;
  readonly intersectionRatio: number;
  readonly time: number;

  constructor(target: Element, isIntersecting: boolean, time: number) {
    super();
    [this.target, this.isIntersecting, this.intersectionRatio, this.time] = [target, isIntersecting, Number(isIntersecting), time];
  }

  // Few callbacks look at these, and they need the layout of the whole page.

  get boundingClientRect(): DOMRectReadOnly {
    return DOMRectReadOnly.fromRect(rectOf(this.target));
  }

  get intersectionRect(): DOMRectReadOnly {
    return this.isIntersecting ? this.boundingClientRect : DOMRectReadOnly.fromRect(NO_RECT);
  }

  get rootBounds(): DOMRectReadOnly {
    return DOMRectReadOnly.fromRect(VIEWPORT);
  }
}
