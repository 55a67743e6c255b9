import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "../../engine/page.ts";
import { textOf } from "../../reader/tree/branch.ts";
import { comparable } from "../../reader/text/words.ts";
import { holdsText } from "../../reader/views/find.ts";
import type { ShownPage } from "../reading/shown-page.ts";

const MIN_PAUSE_MS = 20;
/** Left for the answer itself. */
const SPARE_MS = 300;

/** Resolves with whether the text came before the deadline. `current` gives the page of the moment. */
export async function waitForText(page: Page, current: () => Promise<ShownPage>, text: string, deadline: number): Promise<boolean> {
  const [wanted, until] = [comparable(text), deadline - SPARE_MS];
  for (;;) {
    const started = Date.now();
    if (shows(await current(), wanted)) return true;
    if (Date.now() >= until || !mayChange(page, until)) return false;
    const { document } = page;
    const version = document.contentVersion;
    // Looking at a large page takes a while, and must leave it time to run.
    await sleep(Math.min(Math.max(MIN_PAUSE_MS, (Date.now() - started) * 2), until - Date.now()));
    if (page.document === document && document.contentVersion === version) await page.changed(Math.min(until, Date.now() + 500));
  }
}

function shows({ file, outline, secrets }: ShownPage, wanted: string): boolean {
  if (file && "blocks" in file) return file.blocks.some((block) => holdsText(secrets.text(block.text), wanted));
  return [textOf(outline.root), ...outline.controls.map(({ label }) => label)].some((text) =>
    comparable(secrets.text(text)).includes(wanted),
  );
}

/** Without scripts, only a refresh or something still on its way can change a page. */
function mayChange({ isRunningScripts, loop }: Page, until: number): boolean {
  const nextTimerMs = (loop.timers.first?.dueAt ?? Infinity) - loop.now();
  return isRunningScripts || loop.hasTasks || loop.holds.size > 0 || Date.now() + nextTimerMs < until;
}
