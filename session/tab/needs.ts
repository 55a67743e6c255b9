// Tells when a page plainly needs more than the built-in engine has.
import { filterBranches } from "../../reader/tree/branch.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import type { Need } from "../driver/engines.ts";

/** With more text than this, the page has something to say without what it lacks. */
const [NEXT_TO_NO_TEXT, SOME_TEXT] = [100, 2000];
/** Of the screen. */
const CANVAS_SHARE = 0.3;

export function needOf(shown: ShownPage): Need | undefined {
  const { scripts } = shown.capture;
  if (!scripts || shown.file) return undefined;
  if (scripts.ranOutOfTime) return "time";
  // What did not come from the network would not come in Chromium either.
  if (scripts.ms === 0 || scripts.lostRequest) return undefined;
  const { root, document } = shown.outline;
  if (root.textLength >= SOME_TEXT) return undefined;
  if (scripts.lacksFeature) return "feature";
  const areaOf = ({ width, height }: { width: number; height: number }): number => width * height;
  const canvases = filterBranches(root, ({ tag }) => tag === "canvas");
  if (canvases.some(({ node }) => areaOf(node.rectangle) >= areaOf(document.viewport) * CANVAS_SHARE)) return "canvas";
  return scripts.hasThrown && root.textLength < NEXT_TO_NO_TEXT && root.controlCount === 0 ? "blank" : undefined;
}
