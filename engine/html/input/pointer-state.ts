import type { Element } from "../../dom/element.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import type { SliderGrip } from "./slider-grip.ts";

export interface PointerState {
  over: Element | null;
  /** In the viewport. */
  x: number;
  y: number;
  /** Those that are down, as `MouseEvent.buttons` counts them. */
  buttons: number;
  capturedBy: Element | null;
  grip: SliderGrip | null;
}

export const pointerOf = perDocument((): PointerState => ({ over: null, x: 0, y: 0, buttons: 0, capturedBy: null, grip: null }));

export function isHovered(element: Element): boolean {
  return element.isConnected && flatAncestry(pointerOf(element.nodeDocument).over).includes(element);
}

export function isPressed(element: Element): boolean {
  return pointerOf(element.nodeDocument).buttons === 1 && isHovered(element);
}
