import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { NO_RECT, type Rect, type Sides } from "../../layout/geometry.ts";
import { boxOf, frameOwnerOf } from "../../layout/queries.ts";
import { intersectionOf, type Intersection, type IntersectionQuery } from "../../layout/view/intersection.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import type { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { DOMRectReadOnly } from "../geometry/dom-rect.ts";
import { splitComponents } from "../syntax/scan.ts";
import { parseLength, type Length } from "../values/length.ts";
import { FeedEnds } from "./feed-ends.ts";
import { framesOf } from "./frames.ts";
import { revealingOf } from "./revealing.ts";
import { TargetObserver } from "./target-observer.ts";

interface Options {
  root?: Element | Document | null;
  rootMargin?: string;
  scrollMargin?: string;
  threshold?: number | number[];
}

/** Otherwise the state is how many thresholds the target has reached. */
const [OUT_OF_VIEW, REVEALED, PUSHED_AWAY] = [0, -1, -2];

// https://w3c.github.io/IntersectionObserver/#intersection-observer-interface
export class IntersectionObserver extends TargetObserver<number> {
  readonly isResizeObserver = false;
  readonly root: Element | Document | null;
  readonly thresholds: readonly number[];
  private readonly query: IntersectionQuery;
  private readonly feedEnds = new FeedEnds();

  constructor(callback: GuestValue, { root = null, rootMargin = "", scrollMargin = "", threshold = 0 }: Options = {}) {
    super(callback);
    this.root = root;
    this.query = { root, rootMargin: parseMargin(rootMargin, "rootMargin"), scrollMargin: parseMargin(scrollMargin, "scrollMargin") };
    const thresholds = [threshold].flat().sort((a, b) => a - b);
    this.thresholds = Object.freeze(thresholds.length > 0 ? thresholds : [0]);
    if (this.thresholds.some((value) => value < 0 || value > 1)) throw new RangeError("A threshold must be between 0 and 1.");
  }

  get rootMargin(): string {
    return serializeMargin(this.query.rootMargin);
  }

  get scrollMargin(): string {
    return serializeMargin(this.query.scrollMargin);
  }

  /** Entries are delivered as soon as they are made. */
  takeRecords(): IntersectionObserverEntry[] {
    return [];
  }

  protected stateOf(target: Element, last: number | undefined): number {
    const revealing = revealingOf(this.document);
    const isRendered = boxOf(target) !== null;
    if (isRendered && last === REVEALED && this.feedEnds.takePushedAway(target)) {
      framesOf(this.document).request();
      return PUSHED_AWAY;
    }
    if (isRendered && ((last === REVEALED && !revealing.isStrained) || (last !== this.thresholds.length && revealing.allows(target))))
      return REVEALED;
    const found = intersectionOf(target, this.query);
    const reached = found?.shown ? this.thresholds.filter((threshold) => threshold <= ratioOf(found)).length : OUT_OF_VIEW;
    if (!isRendered || reached === this.thresholds.length) return reached;
    revealing.need();
    if (revealing.allows(target)) return REVEALED;
    if (reached === OUT_OF_VIEW) revealing.withhold();
    return reached;
  }

  protected entryFor(target: Element, state: number): IntersectionObserverEntry {
    const found = intersectionOf(target, this.query);
    if (state === REVEALED) this.feedEnds.revealed(target);
    const shown = state === REVEALED ? (found?.target ?? NO_RECT) : null;
    const told = state < 0 ? { root: NO_RECT, target: NO_RECT, ...found, shown } : found;
    const mayKnowRoot = this.root !== null || topOf(target.nodeDocument).origin === target.nodeDocument.origin;
    return new IntersectionObserverEntry(target, told, state > OUT_OF_VIEW || state === REVEALED, mayKnowRoot, this.document.scope!.now());
  }
}

function topOf(document: Document): Document {
  const owner = frameOwnerOf(document);
  return owner ? topOf(owner.nodeDocument) : document;
}

const areaOf = ({ width, height }: Rect): number => width * height;

function ratioOf({ target, shown }: Intersection): number {
  if (!shown || areaOf(target) === 0) return Number(shown !== null);
  // Sums of fractions are not exact, and a threshold of 1 must be reached.
  const ratio = areaOf(shown) / areaOf(target);
  return ratio > 1 - 1e-6 ? 1 : ratio;
}

// https://w3c.github.io/IntersectionObserver/#parse-a-margin
function parseMargin(text: string, name: string): Sides<Length> {
  const values = splitComponents(text.trim() || "0px");
  const lengths = values.map((value) => (/^[-+.\de]+(px|%)?$/i.test(value) ? parseLength(value) : null));
  if (lengths.length > 4 || !lengths.every((length) => length !== null))
    throw new DOMException(`${name} must be one to four lengths in pixels or percent.`, "SyntaxError");
  const [top, right = top, bottom = top, left = right] = lengths;
  return { top, right, bottom, left };
}

function serializeMargin(margin: Sides<Length>): string {
  return Object.values(margin)
    .map(({ px, percent }: Length) => (percent === null ? `${px}px` : `${percent}%`))
    .join(" ");
}

export class IntersectionObserverEntry extends PlatformObject {
  readonly target: Element;
  readonly isIntersecting: boolean;
  readonly intersectionRatio: number;
  readonly time: number;
  readonly boundingClientRect: DOMRectReadOnly;
  readonly intersectionRect: DOMRectReadOnly;
  readonly rootBounds: DOMRectReadOnly | null;

  constructor(target: Element, found: Intersection | null, isIntersecting: boolean, mayKnowRoot: boolean, time: number) {
    super();
    this.target = target;
    this.isIntersecting = isIntersecting;
    this.intersectionRatio = found ? ratioOf(found) : 0;
    this.time = time;
    this.boundingClientRect = DOMRectReadOnly.fromRect(found?.target);
    this.intersectionRect = DOMRectReadOnly.fromRect(found?.shown ?? NO_RECT);
    this.rootBounds = mayKnowRoot ? DOMRectReadOnly.fromRect(found?.root) : null;
  }
}
