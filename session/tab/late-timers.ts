// A page at rest may still have a timer some seconds away. Most take a toast down, so one is followed only while the page looks unfinished.
import { valueOf } from "../../reader/controls/state.ts";
import type { Outline } from "../../reader/outline/outline.ts";
import { textOf } from "../../reader/tree/branch.ts";
import { isStillAtWork, isYetToLoad } from "../../reader/unfinished.ts";
import type { Scene } from "../acting/scene.ts";

type Test = (page: Outline) => boolean;

const isNewAndUnfinished: Test = ({ root }) => isYetToLoad(root);

export async function followLateTimers({ driver, look }: Pick<Scene, "driver" | "look">, isUnfinished = isNewAndUnfinished): Promise<void> {
  while (await driver.hasLateTimer()) {
    const shown = await look();
    if (shown.file || !isUnfinished(shown.outline)) return;
    await driver.nearLateTimer();
  }
}

/** Call before an action. A press or a hover is meant to show something, where typing or scrolling need not. */
export function testOfUnfinished(before: Outline, isPress: boolean): Test {
  const controls = isPress && controlsOf(before);
  return (after) => {
    if (after.document.root.id !== before.document.root.id) return isNewAndUnfinished(after);
    return isStillAtWork(before.root, after.root) || (controls === controlsOf(after) && textOf(before.root) === textOf(after.root));
  };
}

/** A button may only turn red, and wait a few seconds to be pressed again. */
const controlsOf = ({ controls }: Outline): string =>
  controls.map((control) => [control.label, valueOf(control), control.node.attr("class"), control.node.attr("style")].join()).join();
