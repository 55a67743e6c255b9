import type { Element } from "../../dom/element.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";

export interface PointerState {
  over: Element | null;
  /** In the viewport. */
  x: number;
  y: number;
  isDown: boolean;
  capturedBy: Element | null;
}

export const pointerOf = perDocument((): PointerState => ({ over: null, x: 0, y: 0, isDown: false, capturedBy: null }));

export function isHovered(element: Element): boolean {
  return element.isConnected && flatAncestry(pointerOf(element.nodeDocument).over).includes(element);
}

export function isPressed(element: Element): boolean {
  return pointerOf(element.nodeDocument).isDown && isHovered(element);
}
