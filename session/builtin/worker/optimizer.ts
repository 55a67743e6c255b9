// Has V8's optimiser compile this thread's functions one by one. Left alone it folds callees into their callers, and each page
// brings some new kind of element or value that voids the whole: it then takes as much processor time as the pages, and never catches up.
import { askV8 } from "./own-inspector.ts";

/** It costs a thread about 2 MB, which one that shows a single page would never earn back. */
const LEAST_DOCUMENTS = 2;

let documents = 0;
let hasStopped = false;

export function countDocument(): void {
  documents++;
}

/**
 * A flag would hold for the host's whole process. But V8 inlines no function whose coverage it has yet to report, and that holds for
 * one thread. Call it while nobody waits: it drops all optimised code.
 */
export async function stopInlining(): Promise<void> {
  if (hasStopped || documents < LEAST_DOCUMENTS) return;
  hasStopped = true;
  await askV8("Profiler.enable");
  await askV8("Profiler.startPreciseCoverage", { callCount: false, detailed: false });
}
