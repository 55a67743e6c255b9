// Waits for a page to rest, and tells the session what it would otherwise miss.
import type { Note } from "../../../base/notes.ts";
import { revealingOf } from "../../../engine/css/observers/revealing.ts";
import { scrollFeedOf } from "../../../engine/css/observers/scroll-feeds.ts";
import type { Document } from "../../../engine/dom/document.ts";
import { type Onlooker, settle } from "../../../engine/html/scripting/settle.ts";
import type { Page } from "../../../engine/page/page.ts";
import type { DriverHost } from "../../driver/page-driver.ts";
import { type Feed, notesOnPending } from "../../driver/pending.ts";
import { documentOf } from "./builtin-node.ts";
import { watchOf } from "./page-watch.ts";

/** Each costs a reading of the page. */
const MAX_GLIMPSES = 3;
/** After the first glimpse, a message that is fading in or out is left until it stands still for this long. */
const STILL_MS = 100;

/** Call before the user acts. A handler in the markup may be the first script to run. */
export function beginWatching(page: Page): void {
  for (const watch of watchesOf(page)) watch.forgetChanges();
}

/** Of the current window's document and its frames'. */
const watchesOf = ({ windows }: Page) => Array.from(windows.current.navigables(), ({ document }) => watchOf(document));

/** False if the deadline came first. */
export async function settleWatching(
  page: Page,
  host: DriverHost,
  call: Pick<Onlooker, "deadline" | "typedFrom" | "runsUntil">,
  mayJump: boolean,
): Promise<boolean> {
  const watch = () => (page.agents.areRunning ? watchOf(page.windows.current.document) : null);
  let glimpses = 0;
  function pausing(forMs: number): void {
    const mayLook = glimpses === 0 || (glimpses < MAX_GLIMPSES && forMs >= STILL_MS);
    if (!mayLook || !page.agents.areRunning || !watchesOf(page).some((each) => each.takeMessageChange())) return;
    glimpses++;
    host.glimpse(documentOf(page.windows.current.document));
  }
  const onlooker: Onlooker = {
    ...call,
    pausing,
    seesPolling: () => page.requestHolds.isPolled,
    motionWorthMs: () => watch()?.worthWaitingMs ?? 0,
  };
  const rest = () => settle(page.loop, onlooker, mayJump);
  const isRunning = () => !page.loop.isClosed && page.agents.areRunning;
  let rested = await rest();
  if (rested && mayJump && isRunning()) await scrollFeedOf(page.windows.current.document).tryOut(async () => (rested = await rest()));
  host.notePending(isRunning() ? notesOn(page) : []);
  return rested;
}

/** On the page's clock. Nothing in motion is waited for, or given up. */
export function letTimePass({ loop, requestHolds }: Page, deadline: () => number, ms: number): Promise<boolean> {
  const seesPolling = () => requestHolds.isPolled;
  return settle(loop, { deadline, seesPolling, runsUntil: loop.now() + ms, pausing() {}, motionWorthMs: () => 0 }, false);
}

function notesOn({ requestHolds: holds, windows }: Page): Note[] {
  const { document } = windows.current;
  return notesOnPending({ holds, isCounting: watchOf(document).giveUpOnFigures(), feed: feedOf(document) });
}

function feedOf(document: Document): Feed | null {
  if (revealingOf(document).isWithholding) return "loadsMore";
  const { mayLoadMore, mayLoadEarlier } = scrollFeedOf(document);
  return mayLoadMore ? "mayLoadMore" : mayLoadEarlier ? "mayLoadEarlier" : null;
}
