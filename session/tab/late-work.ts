// A page at rest may still have a timer some seconds away, or a socket or a stream on which its server has yet to answer. Most such timers
// take a toast down and most such channels stay silent, so either is waited for only while the page looks unfinished.
import { isMostlyVeiled } from "../../reader/awaiting.ts";
import { valueOf } from "../../reader/controls/state.ts";
import type { Outline } from "../../reader/outline/outline.ts";
import { textOf } from "../../reader/tree/branch.ts";
import { isYetToLoad, testOfWork } from "../../reader/unfinished.ts";
import { LATE_TIMER_MS } from "../driver/page-driver.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import { type Waiter, waitUntil } from "./waiting.ts";

interface Signs {
  showsWaiting(page: Outline): boolean;
  /** It shows nothing of a press. Waiting for a timer costs little, but a socket's silence would cost every idle press its time. */
  isUnmoved(page: Outline): boolean;
}

const isYetToShow = (page: Outline): boolean => isYetToLoad(page.root) || isMostlyVeiled(page);

const OF_NEW_PAGE: Signs = { showsWaiting: isYetToShow, isUnmoved: () => false };

export async function awaitLateWork(waiter: Waiter, signs = OF_NEW_PAGE): Promise<void> {
  await followLateTimers(waiter, signs);
  await awaitChannels(waiter, signs);
}

async function followLateTimers({ driver, look }: Waiter, { showsWaiting, isUnmoved }: Signs): Promise<void> {
  while (await driver.hasLateTimer()) {
    const shown = await look();
    if (shown.file || !(showsWaiting(shown.outline) || isUnmoved(shown.outline))) return;
    await driver.nearLateTimer();
  }
}

async function awaitChannels(waiter: Waiter, { showsWaiting }: Signs): Promise<void> {
  const { driver, notes, look } = waiter;
  const isDone = async (shown: ShownPage): Promise<boolean> =>
    Boolean(shown.file) || !showsWaiting(shown.outline) || !(await driver.hasOpenChannel());
  if (!(await driver.hasOpenChannel()) || (await isDone(await look()))) return;
  if (!(await waitUntil(waiter, isDone, LATE_TIMER_MS)))
    return notes.add({ text: "The page seems to be still waiting for its server. Read it again for what that brings." });
  await driver.settle();
}

/** Call before an action. A press or a hover is meant to show something, where typing or scrolling need not. */
export function signsAfter(before: Outline, isPress: boolean): Signs {
  const controls = isPress && controlsOf(before);
  const isAtWork = testOfWork(before.root);
  const isSamePage = (after: Outline): boolean => after.document.root.id === before.document.root.id;
  return {
    showsWaiting: (after) => (isSamePage(after) ? isAtWork(after.root) : isYetToShow(after)),
    isUnmoved: (after) => isSamePage(after) && controls === controlsOf(after) && textOf(before.root) === textOf(after.root),
  };
}

/** A button may only turn red, and wait a few seconds to be pressed again. */
const controlsOf = ({ controls }: Outline): string =>
  controls.map((control) => [control.label, valueOf(control), control.node.attr("class"), control.node.attr("style")].join()).join();
