// Waits for a page to rest. Chromium's clock is real, so a timer costs what it says, and fewer are waited for after a load.
import { setTimeout as sleep } from "node:timers/promises";
import { orAbort } from "../../../base/abort.ts";
import { headerValue } from "../../../engine/net/messages.ts";
import { STILL_BUSY } from "../../driver/incident-notes.ts";
import { notesOnPending } from "../../driver/pending.ts";
import { type Work, workOfPage } from "../page/looking.js";
import { refreshOf } from "./refreshes.ts";
import type { Stage } from "./stage.ts";
import type { Window } from "./window.ts";

const POLL_MS = 4;
const MOMENT_MS = 15;
/** The longest timer that is waited for, and how long changes and animations are. */
const AFTER_LOAD = { timerMs: 300, motionMs: 300 };
const AFTER_ACTION = { timerMs: 999, motionMs: 700 };
const AFTER_TYPING = { timerMs: 1500, motionMs: 700 };
/** Neither counts the time in which a request is waited for. */
const [TIMERS_MS, COUNTING_MS] = [2000, 3000];
/** For a page that makes one request after another. */
const REQUESTS_MS = 10_000;
const FRAME_PATIENCE_MS = 500;
const MAX_FRAMES = 12;
const MAX_GLIMPSES = 3;
const IDLE: Work = {
  awaitsTimer: false,
  isMoving: false,
  nextTimerMs: Infinity,
  isCounting: false,
  feed: null,
  copied: null,
  printed: null,
  invalid: [],
  refresh: null,
  runsScripts: false,
};

export interface Action {
  at: number;
  isTyping: boolean;
}

/** Gives when the action's next timer is due. `glimpse` is called while a message may show that will not last. */
export async function rest(stage: Stage, action: Action | undefined, signal: AbortSignal, glimpse?: () => Promise<void>): Promise<number> {
  const { windows, traffic } = stage;
  const [began, actedAt] = [Date.now(), action?.at];
  let [disturbances, disturbedAt, glimpses, hasChanged] = [0, began, 0, true];
  let [top, lookedAt, requestsMs, isCounting] = [IDLE, began, 0, false];
  for (; ; await sleep(POLL_MS, undefined, { signal })) {
    const { current } = windows;
    const sinceLook = Date.now() - lookedAt;
    lookedAt = Date.now();
    if (current.isLoading || windows.isOpening) {
      requestsMs = 0;
      continue;
    }
    const isNew = current.parsedAt > (actedAt ?? began);
    const waited = Date.now() - (isNew ? Math.min(current.parsedAt, Date.now()) : began);
    if (disturbances > 3 && (waited > REQUESTS_MS || traffic.requestHolds.isPolled)) {
      stage.note(STILL_BUSY);
      break;
    }
    if (traffic.isBusy) {
      [disturbedAt, requestsMs] = [Date.now(), requestsMs + sinceLook];
      continue;
    }
    const { timerMs, motionMs } = isNew ? AFTER_LOAD : action?.isTyping ? AFTER_TYPING : AFTER_ACTION;
    const awaitsTimers = actedAt !== undefined && waited - requestsMs < TIMERS_MS;
    const [events, askedAt] = [windows.events + traffic.events, Date.now()];
    const asking = workIn(current, [stage.signal, actedAt ?? Infinity, awaitsTimers ? timerMs : -1]);
    const all = await orAbort(asking, signal);
    top = all?.[0] ?? IDLE;
    for (const { copied, printed } of all && actedAt !== undefined && !isNew ? all : []) {
      if (copied) stage.report({ kind: "copied", text: (stage.copied = copied) });
      if (printed) stage.report({ kind: "printed", text: printed });
    }
    for (const fault of all?.flatMap(({ invalid }) => invalid) ?? []) stage.report({ kind: "invalid-field", ...fault });
    if (!all || windows.events + traffic.events !== events || traffic.isBusy || windows.current.isLoading || windows.isOpening) {
      [disturbances, disturbedAt, hasChanged] = [disturbances + 1, Date.now(), true];
      continue;
    }
    if (noteRefreshes(stage, current, all)) continue;
    const some = (kind: keyof Work): boolean => actedAt !== undefined && all.some((work) => work[kind]);
    hasChanged ||= some("isMoving");
    isCounting = all.some((work) => work.isCounting);
    if (isCounting && waited - requestsMs >= COUNTING_MS) break;
    const isInMotion = (some("isMoving") && Math.min(waited, Date.now() - disturbedAt) < motionMs) || askedAt < current.animatedUntil;
    if (some("isCounting") || (awaitsTimers && isInMotion)) continue;
    if (!awaitsTimers || !some("awaitsTimer")) break;
    if (glimpse && hasChanged && !isNew && glimpses++ < MAX_GLIMPSES) await orAbort(glimpse(), signal);
    hasChanged = false;
  }
  stage.notePending(notesOnPending({ holds: traffic.requestHolds, isCounting, feed: top.feed }));
  return isCounting ? Infinity : Date.now() + top.nextTimerMs;
}

/** Says whether one is about to happen. A sandbox that allows no scripts allows no refresh. */
function noteRefreshes({ report }: Stage, window: Window, all: Work[]): boolean {
  const header = headerValue(window.response?.headers ?? [], "refresh");
  const refreshes = all.map((work, at) =>
    work.runsScripts === window.runsScripts ? refreshOf(work.refresh, at === 0 ? header : null) : null,
  );
  const [top] = refreshes;
  if (top && !top.isImminent && !window.isRefreshNoted) {
    window.isRefreshNoted = true;
    report({ kind: "refresh-pending", seconds: top.seconds, url: top.url });
  }
  return refreshes.some((refresh) => refresh?.isImminent);
}

/** Null if the document went while it was asked. */
async function workIn(window: Window, args: Parameters<typeof workOfPage>): Promise<Work[] | null> {
  try {
    const [top, ...others] = (await window.frames.list()).slice(0, MAX_FRAMES);
    // Its opener may be about to fill it.
    const { opener } = window;
    if (window.page.url() === "about:blank" && opener && !opener.page.isClosed()) others.push((await opener.frames.list())[0]);
    // A link's or a form's navigation takes a moment to begin.
    const moment = sleep(MOMENT_MS);
    const askingOthers = others.map((frame) =>
      Promise.race([frame.run(workOfPage, ...args).catch(() => IDLE), sleep(FRAME_PATIENCE_MS, IDLE)]),
    );
    const all = await Promise.all([top.run(workOfPage, ...args), ...askingOthers]).finally(() => moment);
    return all.map((work) => ({ ...IDLE, ...work }));
  } catch {
    return null;
  }
}
