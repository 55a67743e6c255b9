// A script may bring a page's parts in one after another, for longer than its animations are followed.
import { isVeiled, VEILING } from "../../reader/awaiting.ts";
import type { PageNode } from "../../reader/page/page-node.ts";
import { inlineStyleOf } from "../../reader/page/tree.ts";
import { filterBranches } from "../../reader/tree/branch.ts";
import { isOutOfFlow } from "../../reader/visibility/values.ts";
import type { PassingMessages } from "../reading/passing-messages.ts";
import type { Visit } from "./visit.ts";
import { endOfPatience, type Waiter } from "./waiting.ts";

/** On the page's clock. */
const STEP_MS = 250;
const [MOST_STEPS, MOST_STILL_STEPS] = [20, 3];
const CLEAR = /opacity: ?0/;

/** A carousel's other slides are veiled too, and say that they are hidden. */
const isSetByScript = (node: PageNode): boolean =>
  [CLEAR, VEILING].some((pattern) => pattern.test(inlineStyleOf(node))) &&
  !(node.attr("aria-hidden") === "true" && node.style("display") === "block");

const isFading = (node: PageNode): boolean => /opacity: ?0?\.\d/.test(inlineStyleOf(node));
/** It may be a curtain that is being drawn. */
const isFixed = (node: PageNode): boolean => node.hasAttr("style") && node.style("position") === "fixed";

/** It goes on while some words are veiled, and anything that may be part of their entrance moves. */
export async function awaitEntrances(waiter: Waiter, passing: PassingMessages, { stayedVeiled }: Visit, isNewPage: boolean): Promise<void> {
  const { driver, look } = waiter;
  const shown = await look();
  const { outline } = shown;
  const veiled = outline.leftOut.boxes.filter((node) => isSetByScript(node) && !stayedVeiled.has(node.id) && isVeiled(node));
  if (veiled.length === 0) return;
  const others = filterBranches(outline.root, ({ node }) => isFading(node) || isFixed(node)).map(({ node }) => node);
  // What is out of the flow is mostly a menu, and what an action has veiled is mostly gone. A fade that is under way says otherwise.
  const patience = isNewPage && !veiled.every(isOutOfFlow) ? MOST_STILL_STEPS : Number(others.some(isFading));
  if (patience === 0) return;
  passing.remember(outline);
  const stylesOf = (nodes: PageNode[]): string[] =>
    nodes.map((node) => shown.capture.nodeNow(node)).map((node) => (node ? inlineStyleOf(node) : ""));
  const [first, until] = [stylesOf(veiled), endOfPatience(waiter)];
  for (let [steps, stillSteps] = [0, 0]; steps < MOST_STEPS && stillSteps < patience && Date.now() < until; steps++) {
    const [before, othersBefore] = [stylesOf(veiled), stylesOf(others).join()];
    await driver.idle(STEP_MS);
    if ((await look()) !== shown) break;
    const after = stylesOf(veiled);
    const areStill = after.join() === before.join();
    if (areStill && after.every((style, at) => style !== first[at])) break;
    stillSteps = areStill && stylesOf(others).join() === othersBefore ? stillSteps + 1 : 0;
  }
  stylesOf(veiled).forEach((style, at) => style === first[at] && stayedVeiled.add(veiled[at].id));
  await driver.settle();
}
