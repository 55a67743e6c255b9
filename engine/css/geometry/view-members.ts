// https://drafts.csswg.org/cssom-view/: what it adds to elements, documents, ranges and windows.
import { Document } from "../../dom/document.ts";
import { Element } from "../../dom/element.ts";
import { isElement } from "../../dom/node-types.ts";
import { Range } from "../../dom/ranges/range.ts";
import { flatParent } from "../../dom/slots.ts";
import { retarget } from "../../dom/tree.ts";
import { Node } from "../../dom/node.ts";
import { styleOf, type ElementStyle } from "../cascade/element-style.ts";
import { computed } from "../cascade/computed.ts";
import { computedValue } from "../rendering.ts";
import { DOMRect, DOMRectList } from "./dom-rect.ts";
import { CHARACTER_WIDTH, LINE_HEIGHT, type Point } from "./flow.ts";
import { elementsAt, hasBox, NO_RECT, offsetParentOf, ORIGIN, positionOf, rectOf, sizeOf, type Rect } from "./positions.ts";
import { clientSizeOf, scrollElement, scrollIntoView, scrollOffsetOf, scrollSizeOf, type ScrollArguments } from "./scrolling.ts";

interface VisibilityOptions {
  checkOpacity?: boolean;
  opacityProperty?: boolean;
  checkVisibilityCSS?: boolean;
  visibilityProperty?: boolean;
}

export class ElementGeometryPartial extends Element {
  getBoundingClientRect(): DOMRect {
    return DOMRect.fromRect(rectOf(this));
  }

  getClientRects(): DOMRectList {
    return new DOMRectList(hasBox(this) ? [rectOf(this)] : []);
  }

  checkVisibility(options: VisibilityOptions = {}): boolean {
    if ((options.checkVisibilityCSS || options.visibilityProperty) && computedValue(this, "visibility") !== "visible") return false;
    return hasBox(this) && !((options.checkOpacity || options.opacityProperty) && isFadedOut(styleOf(this)));
  }

  get offsetParent(): Element | null {
    return offsetParentOf(this);
  }

  get offsetLeft(): number {
    return offsetOf(this, "x");
  }

  get offsetTop(): number {
    return offsetOf(this, "y");
  }

  get offsetWidth(): number {
    return Math.round(sizeOf(this).width);
  }

  get offsetHeight(): number {
    return Math.round(sizeOf(this).height);
  }

  get clientLeft(): number {
    return hasBox(this) ? parseInt(computedValue(this, "border-left-width")) || 0 : 0;
  }

  get clientTop(): number {
    return hasBox(this) ? parseInt(computedValue(this, "border-top-width")) || 0 : 0;
  }

  get clientWidth(): number {
    return Math.round(clientSizeOf(this).width);
  }

  get clientHeight(): number {
    return Math.round(clientSizeOf(this).height);
  }

  get scrollWidth(): number {
    return Math.round(scrollSizeOf(this).width);
  }

  get scrollHeight(): number {
    return Math.round(scrollSizeOf(this).height);
  }

  get scrollLeft(): number {
    return scrollOffsetOf(this).x;
  }

  set scrollLeft(left: number) {
    scrollElement(this, [{ left }], false);
  }

  get scrollTop(): number {
    return scrollOffsetOf(this).y;
  }

  set scrollTop(top: number) {
    scrollElement(this, [{ top }], false);
  }

  scroll(...args: ScrollArguments): void {
    scrollElement(this, args, false);
  }

  scrollTo(...args: ScrollArguments): void {
    scrollElement(this, args, false);
  }

  scrollBy(...args: ScrollArguments): void {
    scrollElement(this, args, true);
  }

  scrollIntoView(how?: boolean | { block?: string }): void {
    scrollIntoView(this, typeof how === "object" ? (how.block ?? "start") : how === false ? "end" : "start");
  }

  scrollIntoViewIfNeeded(): void {
    this.scrollIntoView();
  }
}

function isFadedOut(style: ElementStyle | null): boolean {
  while (style && parseFloat(computed(style, "opacity")) !== 0) style = style.parent;
  return style !== null;
}

function offsetOf(element: Element, axis: keyof Point): number {
  if (!hasBox(element)) return 0;
  const parent = offsetParentOf(element);
  return Math.round(positionOf(element, false)[axis] - (parent ? positionOf(parent, false) : ORIGIN)[axis]);
}

/** For documents and shadow roots. */
export abstract class HitTestPartial extends Node {
  elementFromPoint(x: number, y: number): Node | null {
    return this.elementsFromPoint(x, y)[0] ?? null;
  }

  elementsFromPoint(x: number, y: number): Node[] {
    return [...new Set(elementsAt(this.nodeDocument, { x, y }).map((element) => retarget(element, this)))];
  }
}

export class ScrollingElementPartial extends Document {
  get scrollingElement(): Element | null {
    return this.documentElement;
  }
}

export class RangeGeometryPartial extends Range {
  getBoundingClientRect(): DOMRect {
    return DOMRect.fromRect(rectOfRange(this) ?? NO_RECT);
  }

  getClientRects(): DOMRectList {
    const rect = rectOfRange(this);
    return new DOMRectList(rect ? [rect] : []);
  }
}

function rectOfRange({ commonAncestorContainer: node, startOffset, endOffset, collapsed }: Range): Rect | null {
  const element = isElement(node) ? node : flatParent(node);
  if (!element || !hasBox(element)) return null;
  const rect = rectOf(element);
  if (element === node && !collapsed) return rect;
  return { x: rect.x + startOffset * CHARACTER_WIDTH, y: rect.y, width: (endOffset - startOffset) * CHARACTER_WIDTH, height: LINE_HEIGHT };
}
