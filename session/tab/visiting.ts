// Much of a page may wait for what any visitor does without a thought: to move the pointer, to look on for a moment, and to scroll.
import { modalDialogs } from "../../reader/views/dialogs.ts";
import type { PassingMessages } from "../reading/passing-messages.ts";
import { awaitFigures } from "./counting-up.ts";
import { awaitEntrances } from "./entrances.ts";
import { wakeHeldScripts } from "./held-scripts.ts";
import { scrollPast } from "./scrolling-past.ts";
import { visitOf } from "./visit.ts";
import type { Waiter } from "./waiting.ts";

/** The pointer and the window are moved once for an address, since later a menu may be open that they would close. An open list or dialog puts the scrolling off. */
export async function actAsVisitor(waiter: Waiter, passing: PassingMessages, hasActed: boolean): Promise<void> {
  const shown = await waiter.look();
  const { document, scripts } = shown.capture;
  const visit = visitOf(shown);
  const [route, isFirst] = [document.url.replace(/#(?![/!]).*/s, ""), visit.route === null];
  const isStill = shown.file !== null || !document.runsScripts || scripts?.ms === 0;
  if (visit.route !== route) {
    [visit.route, visit.isOver] = [route, isStill];
    if (isStill) return;
    if (isFirst) await wakeHeldScripts(waiter);
    await awaitEntrances(waiter, passing, visit, true);
  } else if (hasActed && !isStill) await awaitEntrances(waiter, passing, visit, false);
  if (visit.isOver || (await waiter.look()) !== shown) return;
  const isHeard = await waiter.driver.hearsScrolling();
  if (isHeard && (shown.capture.focused?.attr("aria-expanded") === "true" || modalDialogs(shown.outline.root).length > 0)) return;
  visit.isOver = true;
  if (isHeard) await scrollPast(waiter, passing, visit);
  await awaitFigures(waiter);
}
