// An agent spends most of a session thinking. Meanwhile a page that does nothing keeps its sandboxes on disk.
import type { Page } from "../../../engine/page/page.ts";
import { collectGarbage } from "./garbage.ts";

/** Waking takes some tens of milliseconds, which a program that calls without pause should not pay. */
const IDLE_MS = 2000;
const NEXT_TIMER_MS = 5000;

/** Gives the function that stops it. A timer or a message wakes the page as a call does, so it misses nothing. */
export function sleepWhenIdle({ agents, loop, tasks }: Page): () => void {
  let { count } = tasks;
  const timer = setInterval(() => {
    const isIdle = count === tasks.count && !loop.hasTasks && (loop.timers.first?.dueAt ?? Infinity) - loop.now() > NEXT_TIMER_MS;
    ({ count } = tasks);
    if (isIdle && agents.sleep()) void collectGarbage();
  }, IDLE_MS);
  return () => clearInterval(timer);
}
