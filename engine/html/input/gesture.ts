// What a person does takes time, in which the page runs on: its frames are drawn, and its short timers fire.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Page } from "../../page/page.ts";
import type { EventLoop } from "../scripting/event-loop.ts";

/** Each step is a task. It yields the milliseconds that pass before the next. */
export type Gesture = Generator<number, void>;

/** A page that always has another task does not keep the person waiting. */
const MOST_REAL_MS = 100;

export async function perform(page: Page, gesture: Gesture, isOver: () => boolean): Promise<void> {
  do {
    let pauseMs: number | void = undefined;
    page.actAsUser(() => (pauseMs = gesture.next().value));
    if (pauseMs === undefined) return;
    await letTimePass(page.loop, pauseMs);
  } while (!isOver());
}

async function letTimePass(loop: EventLoop, milliseconds: number): Promise<void> {
  const [until, giveUpAt] = [loop.now() + milliseconds, performance.now() + MOST_REAL_MS];
  while (!loop.isClosed && performance.now() < giveUpAt) {
    await nextTurn();
    if (loop.hasTasks) continue;
    const dueAt = loop.timers.first?.dueAt ?? Infinity;
    loop.jump(Math.max(0, Math.min(dueAt, until) - loop.now()));
    if (dueAt > until) return;
    loop.runSlice();
  }
}
