// A counter may take longer to reach its figure than a changing text is followed. One that states its goal is sure to end.
import { countersBelowGoal } from "../../reader/awaiting.ts";
import { descendantText } from "../../reader/page/tree.ts";
import { RESTING_MS, type Waiter } from "./waiting.ts";

/** On the page's clock. */
const STEP_MS = 250;
const MOST_STEPS = 32;

export async function awaitCounters({ driver, look, deadline }: Waiter): Promise<void> {
  const shown = await look();
  const counters = countersBelowGoal(shown.outline);
  const figures = (): string => counters.map((node) => descendantText(shown.capture.nodeNow(node) ?? node)).join();
  if (counters.length === 0) return;
  for (let steps = 0; steps < MOST_STEPS && Date.now() < deadline() - RESTING_MS; steps++) {
    const before = figures();
    await driver.idle(STEP_MS);
    if ((await look()) !== shown || figures() === before) break;
  }
  await driver.settle();
}
