// https://drafts.csswg.org/cssom-view/: what it adds to elements, documents, ranges and windows.
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import { Document } from "../../dom/document.ts";
import { Element } from "../../dom/element.ts";
import { Node } from "../../dom/node.ts";
import { Range } from "../../dom/ranges/range.ts";
import { retarget } from "../../dom/tree.ts";
import { boundsOf } from "../../layout/geometry.ts";
import { paddingRectOf } from "../../layout/position/location.ts";
import { boxOf, elementsAt, rectOf, rectsOf } from "../../layout/queries.ts";
import { computed } from "../cascade/computed.ts";
import { styleOf, type ElementStyle } from "../cascade/element-style.ts";
import { scrollFeedOf } from "../observers/scroll-feeds.ts";
import { computedValue, isRendered } from "../rendering.ts";
import { DOMRect, DOMRectList } from "./dom-rect.ts";
import { offsetOf, offsetParentOf, offsetSizeOf } from "./offsets.ts";
import { rectsOfRange } from "./range-rects.ts";
import { scrollIntoView, type ScrollAlignment } from "./scroll-into-view.ts";
import {
  clientSizeOf,
  scrollerOf,
  scrollingElementOf,
  scrollPositionOf,
  scrollSizeOf,
  scrollWith,
  type ScrollArguments,
} from "./scrolling.ts";

interface VisibilityOptions {
  checkOpacity?: boolean;
  opacityProperty?: boolean;
  checkVisibilityCSS?: boolean;
  visibilityProperty?: boolean;
}

export class ElementGeometryPartial extends Element {
  getBoundingClientRect(): DOMRect {
    scrollFeedOf(this.nodeDocument).measured(this);
    return DOMRect.fromRect(rectOf(this));
  }

  getClientRects(): DOMRectList {
    return new DOMRectList(rectsOf(this));
  }

  checkVisibility(options: VisibilityOptions = {}): boolean {
    if ((options.checkVisibilityCSS || options.visibilityProperty) && computedValue(this, "visibility") !== "visible") return false;
    const hasBox = this.nodeDocument.defaultView !== null && isRendered(this) && computedValue(this, "display") !== "contents";
    return hasBox && !((options.checkOpacity || options.opacityProperty) && isFadedOut(styleOf(this)));
  }

  get offsetParent(): Element | null {
    return offsetParentOf(this);
  }

  get offsetLeft(): number {
    return Math.round(offsetOf(this).x);
  }

  get offsetTop(): number {
    scrollFeedOf(this.nodeDocument).placed(this);
    return Math.round(offsetOf(this).y);
  }

  get offsetWidth(): number {
    return Math.round(offsetSizeOf(this).width);
  }

  get offsetHeight(): number {
    scrollFeedOf(this.nodeDocument).measured(this);
    return Math.round(offsetSizeOf(this).height);
  }

  get clientLeft(): number {
    return Math.round(clientCornerOf(this).x);
  }

  get clientTop(): number {
    return Math.round(clientCornerOf(this).y);
  }

  get clientWidth(): number {
    return Math.round(clientSizeOf(this).width);
  }

  get clientHeight(): number {
    scrollFeedOf(this.nodeDocument).measuredInside(this);
    return Math.round(clientSizeOf(this).height);
  }

  get scrollWidth(): number {
    return Math.round(scrollSizeOf(scrollerOf(this)).width);
  }

  get scrollHeight(): number {
    scrollFeedOf(this.nodeDocument).measured(this);
    return Math.round(scrollSizeOf(scrollerOf(this)).height);
  }

  get scrollLeft(): number {
    return scrollPositionOf(scrollerOf(this)).x;
  }

  set scrollLeft(left: number) {
    scrollWith(scrollerOf(this), [{ left }], false);
  }

  get scrollTop(): number {
    return scrollPositionOf(scrollerOf(this)).y;
  }

  set scrollTop(top: number) {
    scrollWith(scrollerOf(this), [{ top }], false);
  }

  scroll(...args: ScrollArguments): void {
    scrollWith(scrollerOf(this), args, false);
  }

  scrollTo(...args: ScrollArguments): void {
    scrollWith(scrollerOf(this), args, false);
  }

  scrollBy(...args: ScrollArguments): void {
    scrollWith(scrollerOf(this), args, true);
  }

  scrollIntoView(how?: boolean | Partial<ScrollAlignment>): void {
    scrollIntoView(this, { block: how === false ? "end" : "start", inline: "nearest", ...(typeof how === "object" && how) });
  }

  scrollIntoViewIfNeeded(centres = true): void {
    const alignment = centres ? "if-needed" : "nearest";
    scrollIntoView(this, { block: alignment, inline: alignment });
  }
}

function isFadedOut(style: ElementStyle | null): boolean {
  while (style && parseFloat(computed(style, "opacity")) !== 0) style = style.parent;
  return style !== null;
}

function clientCornerOf(element: Element): Point {
  const box = boxOf(element);
  return box?.isContainer && box.kind !== "table" ? paddingRectOf(box) : ORIGIN;
}

/** For documents and shadow roots. */
export abstract class HitTestPartial extends Node {
  elementFromPoint(x: number, y: number): Node | null {
    const [element] = elementsAt(this.nodeDocument, { x, y });
    return element ? retarget(element, this) : null;
  }

  elementsFromPoint(x: number, y: number): Node[] {
    const elements = elementsAt(this.nodeDocument, { x, y }, { skipsText: true }).map((element) => retarget(element, this));
    return elements.filter((element, at) => element !== elements[at - 1]);
  }
}

export class ScrollingElementPartial extends Document {
  get scrollingElement(): Element | null {
    return scrollingElementOf(this);
  }
}

export class RangeGeometryPartial extends Range {
  getBoundingClientRect(): DOMRect {
    return DOMRect.fromRect(boundsOf(rectsOfRange(this)));
  }

  getClientRects(): DOMRectList {
    return new DOMRectList(rectsOfRange(this));
  }
}
