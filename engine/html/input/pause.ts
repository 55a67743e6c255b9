import type { Document } from "../../dom/document.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import { runAnimationFrame } from "../scripting/frame-callbacks.ts";

/** Gives the page what it would get in the moment between two of a person's movements. Editors rely on it to follow the caret. */
export function pause(document: Document): void {
  document.defaultView?.agent.checkpoint();
  selectionStateOf(document).announceChange();
}

/** For the steps between which an editor redraws itself. */
export function pauseForFrame(document: Document): void {
  pause(document);
  if (document.defaultView) runAnimationFrame(document.defaultView);
  pause(document);
}
