// A page at rest may still have a timer some seconds away. Most take a toast down, so one is followed only while the page looks unfinished.
import type { Outline } from "../../reader/outline/outline.ts";
import { textOf } from "../../reader/tree/branch.ts";
import { isStillAtWork, isYetToLoad } from "../../reader/unfinished.ts";
import type { Scene } from "../acting/scene.ts";

/** An action that was made in a page. */
export interface Deed {
  /** The page as it was. */
  before: Outline;
  /** A press, or a hover, is meant to show something. Typing or scrolling need not. */
  isPress: boolean;
}

export async function followLateTimers({ driver, look }: Pick<Scene, "driver" | "look">, deed?: Deed): Promise<void> {
  while (await driver.hasLateTimer()) {
    const shown = await look();
    if (shown.file || !isUnfinished(shown.outline, deed)) return;
    await driver.nearLateTimer();
  }
}

function isUnfinished({ root, document }: Outline, deed: Deed | undefined): boolean {
  if (deed?.before.document.root.id !== document.root.id) return isYetToLoad(root);
  return isStillAtWork(deed.before.root, root) || (deed.isPress && textOf(deed.before.root) === textOf(root));
}
