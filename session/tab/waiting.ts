import { setTimeout as sleep } from "node:timers/promises";
import { searchable } from "../../reader/text/words.ts";
import { textOf } from "../../reader/tree/branch.ts";
import { holdsText } from "../../reader/views/find.ts";
import type { PageDriver } from "../driver/page-driver.ts";
import type { ShownPage } from "../reading/shown-page.ts";

const MIN_PAUSE_MS = 20;
/** Left for the answer itself. */
const SPARE_MS = 300;

/** Resolves with whether the text came before the deadline. `look` gives the page of the moment. */
export async function waitForText(driver: PageDriver, look: () => Promise<ShownPage>, text: string, deadline: number): Promise<boolean> {
  const [wanted, until] = [searchable(text), deadline - SPARE_MS];
  for (;;) {
    const started = Date.now();
    if (shows(await look(), wanted)) return true;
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
