// Decides when a page has done what a call set going. docs/architecture.md gives the rules.
import { setImmediate as nextTurn } from "node:timers/promises";
import { REQUEST_HOLD_MS } from "../../../base/request-holds.ts";
import type { EventLoop, Task, Timer } from "./event-loop.ts";

/** Every timer due this soon after an action runs, even one that repeats. */
const CERTAIN_MS = 300;
/** The clock jumps only to a timer that is due sooner than this. A toast of one second is then still there. */
const NEAR_MS = 990;
/** A field may wait longer for the next key before it searches or saves. */
const DEBOUNCE_MS = 1500;
const JUMP_BUDGET_MS = 2000;
/** This many timers in a row make a poll or an animation. */
const CHAIN_DEPTH = 5;
/** A poll or an animation is followed for this long from its start, which sees a slow fade to its end. */
const CHAIN_MS = 700;
/** The real time that may go on polls and animations alone. */
const CHAIN_REAL_MS = 400;
/** Polls and animations may come faster than they can be run. A page that has had no pause for this long is not waited for on their account. */
const BUSY_MS = 2000;

/** A module loader takes a few long steps through timers. Up to this depth, no step counts for more than this. */
const LOADER_DEPTH = 16;
const LOADER_STEP_MS = 40;
/** An animation that the onlooker waits for is followed for this long. */
const AWAITED_MS = 4000;
/** The real time that may go on polls and animations while a later timer is waited for. */
const AWAITED_REAL_MS = 1000;

/** Whoever waits for the page. */
export interface Onlooker {
  /** When to stop, as a `Date.now()` time. */
  deadline(): number;
  /** The page will stay as it is for this long, or until something arrives. */
  pausing(forMs: number): void;
  /** How much real time it is worth to see the end of what is in motion. */
  motionWorthMs(): number;
  /** Whether the page has kept repeating a request for longer than is waited. */
  seesPolling(): boolean;
  /** A time on the page's clock, up to which every timer should run. */
  readonly runsUntil?: number;
  /** If text has just been typed, the `order` of the first timer that it could have set. */
  readonly typedFrom?: number;
}

const isChain = (timer: Timer): boolean => timer.repeats || timer.cause.depth > CHAIN_DEPTH;
const isEndless = (task: Task): boolean => task.repeats || task.cause.depth > LOADER_DEPTH;

/** When the first timer is due, by `time`, that is no poll and whose `order` is `from` or later. */
export function nextLoneTimer({ timers }: EventLoop, from: number, time: number): number | undefined {
  let first: number | undefined;
  timers.someDueBy(time, (timer) => {
    if (timer.order >= from && !isChain(timer)) first = Math.min(first ?? Infinity, timer.dueAt);
    return false;
  });
  return first;
}

/** Runs the page until it rests, and gives false if the deadline or its end came first. Without `mayJump` no timer runs early. */
export async function settle(loop: EventLoop, onlooker: Onlooker, mayJump: boolean): Promise<boolean> {
  const awaitedUntil = mayJump ? loop.now() + AWAITED_MS : 0;
  const certainUntil = loop.now() + CERTAIN_MS;
  const pollsUntil = Date.now() + REQUEST_HOLD_MS;
  let budget = mayJump ? JUMP_BUDGET_MS : 0;
  let chainRealMs = 0;
  let pausedAt = Date.now();

  function timerMatters(timer: Timer): boolean {
    if (!isChain(timer)) return true;
    return chainRealMs < CHAIN_REAL_MS && (timer.dueAt <= certainUntil || timer.cause.waitedMs <= CHAIN_MS);
  }

  function isDebounceAwaited(): boolean {
    const { typedFrom } = onlooker;
    if (typedFrom === undefined) return false;
    return loop.timers.someDueBy(loop.now() + Math.min(DEBOUNCE_MS, budget), (timer) => timer.order >= typedFrom && !isChain(timer));
  }

  const isAnimationAwaited = (): boolean =>
    loop.now() < awaitedUntil && loop.timers.someDueBy(loop.now() + CERTAIN_MS, isChain) && chainRealMs < onlooker.motionWorthMs();

  const isTimeAwaited = (): boolean => loop.timers.someDueBy(onlooker.runsUntil ?? -Infinity, () => chainRealMs < AWAITED_REAL_MS);

  while (Date.now() < onlooker.deadline() && !loop.isClosed) {
    // A whole turn lets the engine's own promises run on, and they may queue more.
    await nextTurn();
    if (!loop.hasTasks) pausedAt = Date.now();
    else if (Date.now() - pausedAt < BUSY_MS || !(onlooker.seesPolling() || loop.everyTask(isEndless))) continue;
    const heldUntil = earliestExpiry(loop, pollsUntil);
    if (heldUntil !== null) {
      onlooker.pausing(Infinity);
      await progress(loop, Math.min(heldUntil, onlooker.deadline()));
      continue;
    }
    if (loop.hasTasks) return true;
    const horizon = loop.now() + Math.min(NEAR_MS, budget);
    if (!loop.timers.someDueBy(horizon, timerMatters) && !isDebounceAwaited() && !isAnimationAwaited() && !isTimeAwaited()) return true;

    const first = loop.timers.first!;
    const gap = Math.max(0, first.dueAt - loop.now());
    onlooker.pausing(gap);
    const began = performance.now();
    budget -= gap;
    loop.jump(gap);
    loop.runSlice();
    const mayBeLoader = !first.repeats && first.cause.depth <= LOADER_DEPTH;
    if (isChain(first)) chainRealMs += Math.min(performance.now() - began, mayBeLoader ? LOADER_STEP_MS : Infinity);
  }
  return false;
}

/** Drops the holds that have run out, and gives when the next will. Null if there are none. Those of a poll all end at `pollsUntil`. */
function earliestExpiry(loop: EventLoop, pollsUntil: number): number | null {
  let earliest: number | null = null;
  for (const hold of loop.holds) {
    // A window's own navigation has neither an end nor a note, and is waited for whatever began it.
    const isOfPoll = hold.cause.depth > LOADER_DEPTH && (hold.until < Infinity || hold.onExpiry);
    const until = Math.min(hold.until, isOfPoll ? pollsUntil : Infinity);
    if (until > Date.now()) earliest = Math.min(earliest ?? Infinity, until);
    else if (loop.holds.delete(hold)) hold.onExpiry?.();
  }
  return earliest;
}

/** Resolves when the loop has done something, or at `until`. */
export function progress(loop: EventLoop, until: number): Promise<void> {
  return new Promise((resolve) => {
    const timeout = setTimeout(done, Math.min(until - Date.now(), 2 ** 30));
    function done(): void {
      clearTimeout(timeout);
      loop.onProgress = null;
      resolve();
    }
    loop.onProgress = done;
  });
}
