// Much of a page may wait for what any visitor does without a thought: to move the pointer, to look on for a moment, and to scroll.
import { modalDialogs } from "../../reader/views/dialogs.ts";
import type { PassingMessages } from "../reading/passing-messages.ts";
import { awaitEntrances } from "./entrances.ts";
import { wakeHeldScripts } from "./held-scripts.ts";
import { scrollPast } from "./scrolling-past.ts";
import type { Waiter } from "./waiting.ts";

/** Each is done once for an address, since later a menu may be open that it would close. A modal dialog puts the scrolling off. */
export async function visit(waiter: Waiter, passing: PassingMessages): Promise<void> {
  const shown = await waiter.look();
  if (shown.file || !shown.capture.document.runsScripts) return;
  const address = shown.capture.document.url.replace(/#(?![/!]).*/s, "");
  if (shown.visit?.address !== address) {
    if (!shown.visit) await wakeHeldScripts(waiter);
    shown.visit = { address, hasScrolled: false };
    await awaitEntrances(waiter, passing);
    if ((await waiter.look()) !== shown) return;
  }
  if (shown.visit.hasScrolled) return;
  const isHeard = await waiter.driver.hearsScrolling();
  if (isHeard && modalDialogs(shown.outline.root).length > 0) return;
  shown.visit.hasScrolled = true;
  if (isHeard) await scrollPast(waiter, passing);
}
