// Many pages fade their sections in, or count their figures up, only as the window is scrolled to them. An observer can be told that all is
// in view, but a script that listens for `scroll` measures for itself. So the window is taken past what seems to wait, and back.
import { type Awaiting, awaitingScrolling, idleCounters } from "../../reader/awaiting.ts";
import type { PageDocument, PageNode } from "../../reader/page/page-node.ts";
import type { PassingMessages } from "../reading/passing-messages.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import type { Visit } from "./visit.ts";
import { endOfPatience, type Waiter } from "./waiting.ts";

/** Of the screen, from its top: where a stop puts what it is made for, and how far down a script is sure to take things as in view. */
const [STOP_SHARE, SURE_SHARE] = [0.1, 0.5];
/** Most of what is clear waits for the pointer or for a press. A page that shows nothing at so many stops is left. */
const MAX_IDLE_STOPS = 4;
const MAX_ROUNDS = 3;
/** A script may look where the window is only so often. */
const STOP_MS = 130;
/** Before a stop is taken for idle, and after the last. A fade may begin late, a script may poll, and a box's content must come from its server. */
const LATE_MS = 400;

const SCROLL_ON = 'To see it, use web.act to scroll "down".';
const CUT_SHORT = { text: `The page shows more as it is scrolled, and what lies far down may be missing or stand at 0. ${SCROLL_ON}` };
const HIDDEN_AGAIN = { text: `Some text shows only while it is on the screen, and is left out. ${SCROLL_ON}` };

interface Target extends Awaiting {
  /** From the top of the page. */
  y: number;
  kind: string | null;
}

export async function scrollPast(waiter: Waiter, passing: PassingMessages, { unmoved }: Visit): Promise<void> {
  const { driver, notes, look } = waiter;
  const shown = await look();
  const awaiting = awaitingScrolling(shown.outline);
  let targets = targetsOf(awaiting.filter(({ node }) => !unmoved.has(node.id) && !isSurelyInView(node)));
  if (targets.length === 0) return;

  passing.remember(shown.outline);
  const [start, until] = [offsetOf(shown.capture.document), endOfPatience(waiter)];
  const known = new Set(awaiting.map(({ node }) => node.id));
  const come: Target[] = [];
  for (let round = 1; targets.length > 0; round++) {
    const newcomers = await stopAtEach(waiter, shown, targets, until);
    come.push(...newcomers);
    for (const target of targets) if (!newcomers.has(target)) unmoved.add(target.node.id);
    if (round === MAX_ROUNDS || newcomers.size === 0 || (await look()) !== shown) break;
    // A section that has come in may hold others that wait. A counter may look for the window less often than the sections do.
    const inner = awaitingScrolling(shown.outline).filter(({ node }) => !known.has(node.id));
    for (const { node } of inner) known.add(node.id);
    targets = targetsOf([...inner, ...(round === 1 ? idleCounters(shown.outline) : [])]);
  }
  if ((await look()) === shown) await driver.scrollWindow(start);
  await driver.settle();
  if ((await look()) === shown && come.some((target) => isStillAwaiting(target, shown))) notes.add(HIDDEN_AGAIN);
}

const offsetOf = ({ viewport, scrollArea }: PageDocument): number => viewport.y - scrollArea.y;

const isSurelyInView = ({ rectangle, document }: PageNode): boolean =>
  rectangle.y >= 0 && rectangle.y <= document.viewport.height * SURE_SHARE;

/** From the top. */
function targetsOf(awaiting: Awaiting[]): Target[] {
  const document = awaiting[0]?.node.document;
  if (!document || document.scrollArea.height <= document.viewport.height) return [];
  const offset = offsetOf(document);
  return awaiting.map((each) => ({ ...each, y: each.node.rectangle.y + offset, kind: each.node.attr("class") })).sort((a, b) => a.y - b.y);
}

function isStillAwaiting({ node, hasCome }: Target, { capture }: ShownPage): boolean {
  const later = capture.nodeNow(node);
  return later !== null && !hasCome(later);
}

/** Gives those that have come into sight on the way. */
async function stopAtEach(waiter: Waiter, shown: ShownPage, targets: Target[], until: number): Promise<Set<Target>> {
  const { driver, notes, look } = waiter;
  const { height } = shown.capture.document.viewport;
  const come = new Set<Target>();
  /** Until anything has come, one stop serves for all of a kind. */
  const idleKinds = new Set<string | null>();
  /** False once the window shows another document. */
  async function lookAfter(ms: number, awaitsRest = false): Promise<boolean> {
    await driver.idle(ms);
    if (awaitsRest) await driver.settle();
    if ((await look()) !== shown) return false;
    for (const target of targets) if (!come.has(target) && !isStillAwaiting(target, shown)) come.add(target);
    return true;
  }
  for (let sureUntil = 0; come.size > 0 || idleKinds.size < MAX_IDLE_STOPS;) {
    const next = targets.find((each) => each.y > sureUntil && !come.has(each) && (come.size > 0 || !idleKinds.has(each.kind)));
    if (!next) break;
    if (Date.now() >= until) {
      notes.add(CUT_SHORT);
      break;
    }
    const top = next.y - height * STOP_SHARE;
    await driver.scrollWindow(top);
    if (!(await lookAfter(STOP_MS))) break;
    if (come.size === 0 && !(await lookAfter(LATE_MS, true))) break;
    idleKinds.add(next.kind);
    sureUntil = top + height * SURE_SHARE;
  }
  if (come.size > 0) await lookAfter(come.size < targets.length ? LATE_MS : 0, true);
  return come;
}
