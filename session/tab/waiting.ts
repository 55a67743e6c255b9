// Waits in real time for a page to show something.
import { setTimeout as sleep } from "node:timers/promises";
import { searchable } from "../../reader/text/words.ts";
import { textOf } from "../../reader/tree/branch.ts";
import { holdsText } from "../../reader/views/find.ts";
import type { Scene } from "../acting/scene.ts";
import type { ShownPage } from "../reading/shown-page.ts";

const MIN_PAUSE_MS = 20;
/** Left for the answer itself. */
const SPARE_MS = 300;
const PATIENCE_MS = 5000;
/** Left for a page to come to rest, after a wait that nobody has asked for. */
export const RESTING_MS = 2000;

export interface Waiter extends Pick<Scene, "driver" | "notes" | "look"> {
  /** The call's, which an approval moves. */
  deadline(): number;
}

/** When to stop a wait that nobody has asked for. */
export const endOfPatience = ({ deadline }: Waiter): number => Math.min(Date.now() + PATIENCE_MS, deadline() - RESTING_MS);

/** Resolves with whether the text came before the deadline. */
export function waitForText(waiter: Waiter, text: string): Promise<boolean> {
  const wanted = searchable(text);
  return waitUntil(waiter, (shown) => shows(shown, wanted));
}

/** Resolves with whether the page passed the test in time. */
export async function waitUntil(
  { driver, look, deadline }: Waiter,
  isReady: (shown: ShownPage) => boolean | Promise<boolean>,
  mostMs = Infinity,
): Promise<boolean> {
  const until = Math.min(deadline() - SPARE_MS, Date.now() + mostMs);
  for (;;) {
    const started = Date.now();
    if (await isReady(await look())) return true;
    if (Date.now() >= until) return false;
    // Looking at a large page takes a while, and must leave it time to run.
    await sleep(Math.min(Math.max(MIN_PAUSE_MS, (Date.now() - started) * 2), until - Date.now()));
    if (!(await driver.nextChange(until))) return false;
  }
}

function shows({ file, outline, secrets }: ShownPage, wanted: string): boolean {
  if (file && "blocks" in file) return file.blocks.some((block) => holdsText(secrets.text(block.text), wanted));
  return [textOf(outline.root), ...outline.controls.map(({ label }) => label)].some((text) =>
    searchable(secrets.text(text)).includes(wanted),
  );
}
