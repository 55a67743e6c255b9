// https://drafts.csswg.org/cssom-view/#resizing-viewports
// Only a frame's viewport can change. It is watched from when something first depends on its size, which takes its parent's layout.
import type { Document } from "../../dom/document.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import type { Size } from "../../layout/geometry.ts";
import { framesOf } from "./frames.ts";

/** A frame may answer each size by changing it. After this many frames since an action, it hears of no more. */
const MAX_FRAMES = 30;

const stateOf = perDocument(() => ({ isWatched: false }));

export function watchViewport(document: Document, measure: () => Size): void {
  const state = stateOf(document);
  if (state.isWatched) return;
  state.isWatched = true;
  const frames = framesOf(document);
  let last = measure();
  frames.watchViewport(() => {
    const size = frames.sinceAction > MAX_FRAMES ? last : measure();
    if (size.width === last.width && size.height === last.height) return;
    last = size;
    if (document.defaultView) fireEvent(document.defaultView, "resize");
  });
}
