// A script may fade a page's parts in one after another, for longer than its animations are followed when it loads.
import { clearWordsIn } from "../../reader/awaiting.ts";
import type { PageNode } from "../../reader/page/page-node.ts";
import { filterBranches } from "../../reader/tree/branch.ts";
import type { PassingMessages } from "../reading/passing-messages.ts";
import type { Waiter } from "./waiting.ts";

/** On the page's clock. */
const STEP_MS = 250;
const [MOST_STEPS, MOST_STILL_STEPS] = [20, 3];
const FADING = /opacity: ?0?\.\d/;

/** A carousel's other slides are clear too, and say that they are hidden. */
const isClearByScript = (node: PageNode): boolean =>
  /opacity: ?0/.test(node.attr("style") ?? "") && !(node.attr("aria-hidden") === "true" && node.style("display") === "block");

const hasFadedIn = (node: PageNode): boolean => Number(node.style("opacity")) >= 0.5;

/** It goes on while some words are clear, and any of the fades moves. */
export async function awaitEntrances({ driver, look }: Waiter, passing: PassingMessages): Promise<void> {
  const shown = await look();
  const { outline } = shown;
  const clear = clearWordsIn(outline).filter(isClearByScript);
  if (clear.length === 0) return;
  passing.remember(outline);
  const fading = filterBranches(outline.root, ({ node }) => FADING.test(node.attr("style") ?? "")).map(({ node }) => node);
  const now = (nodes: PageNode[]): PageNode[] => nodes.flatMap(({ id }) => shown.capture.node(id) ?? []);
  const stylesNow = (): string =>
    now([...clear, ...fading])
      .map((node) => node.attr("style"))
      .join();
  for (let [steps, stillSteps] = [0, 0]; steps < MOST_STEPS && stillSteps < MOST_STILL_STEPS && !now(clear).every(hasFadedIn); steps++) {
    const before = stylesNow();
    await driver.idle(STEP_MS);
    if ((await look()) !== shown) break;
    stillSteps = stylesNow() === before ? stillSteps + 1 : 0;
  }
  await driver.settle();
}
