// https://drafts.csswg.org/cssom-view/#scrolling
import { VIEWPORT } from "../../../base/screen.ts";
import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { isDocument } from "../../dom/node-types.ts";
import { styleOf } from "../cascade/element-style.ts";
import { framesOf } from "../observers/frames.ts";
import { contentOf, wrapsLines, type Point } from "./flow.ts";
import { hasBox, ORIGIN, rectOf, scrollOffsets, sizeOf, type Rect } from "./positions.ts";
import { scrolls } from "./sizes.ts";

type Size = Pick<Rect, "width" | "height">;

export type ScrollArguments = [options?: { left?: number; top?: number }] | [x: number, y: number];

const isRoot = (element: Element): boolean => isDocument(element.parentNode);

export function clientSizeOf(element: Element): Size {
  const { quirksMode, bodyElement } = element.nodeDocument;
  return isRoot(element) || (quirksMode === "quirks" && element === bodyElement) ? VIEWPORT : sizeOf(element);
}

export function scrollSizeOf(element: Element): Size {
  const client = clientSizeOf(element);
  if (!hasBox(element)) return client;
  const style = styleOf(element);
  const content = contentOf(style);
  return { width: Math.max(client.width, wrapsLines(style) ? 0 : content.width), height: Math.max(client.height, content.height) };
}

export const scrollOffsetOf = (element: Element | null): Point => (element && scrollOffsets.get(element)) ?? ORIGIN;

/** Returns whether it moved. */
function moveTo(element: Element, { x, y }: Point): boolean {
  const old = scrollOffsetOf(element);
  if (x === old.x && y === old.y) return false;
  const [client, whole] = [clientSizeOf(element), scrollSizeOf(element)];
  const within = (value: number, most: number): number => Math.max(0, Math.min(Number.isFinite(value) ? value : 0, most));
  const offset = { x: within(x, whole.width - client.width), y: within(y, whole.height - client.height) };
  scrollOffsets.set(element, offset);
  return offset.x !== old.x || offset.y !== old.y;
}

const awaitingEvent = new WeakSet<Element>();

export function scrollElement(element: Element | null, args: ScrollArguments, isRelative: boolean): void {
  const { left, top } = typeof args[0] === "number" ? { left: args[0], top: args[1] } : (args[0] ?? {});
  const { x, y } = scrollOffsetOf(element);
  const target = isRelative ? { x: x + (left ?? 0), y: y + (top ?? 0) } : { x: left ?? x, y: top ?? y };
  if (!element || !moveTo(element, target) || awaitingEvent.has(element)) return;
  awaitingEvent.add(element);
  framesOf(element.nodeDocument).once(() => {
    awaitingEvent.delete(element);
    for (const type of ["scroll", "scrollend"])
      fireEvent(isRoot(element) ? element.nodeDocument : element, type, { bubbles: isRoot(element) });
  });
}

/** How far a scroller must move to show the element. With "nearest" it stays put if the element is in view. */
function distanceTo(element: Element, scroller: Element, block: string): number {
  const { y, height } = rectOf(element);
  const top = y - (isRoot(scroller) ? 0 : rectOf(scroller).y);
  const bottom = top + height - clientSizeOf(scroller).height;
  if (block === "nearest") return top < 0 ? top : Math.max(0, Math.min(top, bottom));
  return block === "end" ? bottom : block === "center" ? (top + bottom) / 2 : top;
}

export function scrollIntoView(element: Element, block: string): void {
  for (let above = hasBox(element) ? styleOf(element).parent : null; above; above = above.parent) {
    if (!above.parent || scrolls(above)) scrollElement(above.element, [0, distanceTo(element, above.element, block)], true);
  }
}

/**
 * Has the element on the screen, as it is when a person acts on it, so that a menu which it opens is placed on the screen too.
 * No event tells of it: pages close their menus on one.
 */
export function bringOnScreen(element: Element): void {
  const root = element.nodeDocument.documentElement;
  if (!root || !element.nodeDocument.scriptingEnabled) return;
  const { x, y } = scrollOffsetOf(root);
  if (hasBox(element) && distanceTo(element, root, "nearest") !== 0) moveTo(root, { x, y: y + distanceTo(element, root, "center") });
  framesOf(element.nodeDocument).userActed();
}
