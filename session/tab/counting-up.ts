// A counter may take longer to reach its figure than a changing text is followed, and a clock may be blank until its first tick.
import { hasBegun, isBelowGoal, isUnsetClock } from "../../reader/counters.ts";
import { descendantText } from "../../reader/page/tree.ts";
import { filterBranches, hasContent } from "../../reader/tree/branch.ts";
import { RESTING_MS, type Waiter } from "./waiting.ts";

/** On the page's clock. */
const [STEP_MS, TICK_MS] = [250, 1050];
const MOST_STEPS = 32;

export async function awaitFigures({ driver, look, deadline }: Waiter): Promise<void> {
  const shown = await look();
  const { root } = shown.outline;
  const found = filterBranches(root, (each) => (isBelowGoal(each) && hasBegun(each)) || isUnsetClock(each));
  const hasTime = (): boolean => Date.now() < deadline() - RESTING_MS;
  if (found.length === 0 && hasContent(root)) return;
  const counters = found.filter(hasBegun).map(({ node }) => node);
  if ((counters.length < found.length || !hasContent(root)) && hasTime()) await driver.idle(TICK_MS);
  const figures = (): string => counters.map((node) => descendantText(shown.capture.nodeNow(node) ?? node)).join();
  for (let [steps, stillSteps] = [0, 0]; counters.length > 0 && steps < MOST_STEPS && hasTime(); steps++) {
    const before = figures();
    await driver.idle(STEP_MS);
    if ((await look()) !== shown) break;
    // One that has eased to its end is written a little longer, and would be noted as changing.
    stillSteps = figures() === before ? stillSteps + 1 : 0;
    if (stillSteps > Math.min(steps, 1)) break;
  }
  await driver.settle();
}
