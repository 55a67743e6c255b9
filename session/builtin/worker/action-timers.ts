// Which of a page's timers an action has set. Only those move the page's clock.
import type { EventLoop } from "../../../engine/html/scripting/event-loop.ts";
import { nextLoneTimer } from "../../../engine/html/scripting/settle.ts";
import { LATE_TIMER_MS } from "../../driver/page-driver.ts";

/** Each is the `order` of the first timer that it could have set. */
export interface Unsettled {
  actedFrom?: number;
  typedFrom?: number;
}

export class ActionTimers {
  readonly #loop: EventLoop;
  #unsettled: Unsettled = {};
  #late: { from: number; until: number } | undefined;

  constructor(loop: EventLoop) {
    this.#loop = loop;
  }

  acting(): void {
    this.#unsettled.actedFrom ??= this.#loop.timerCount;
  }

  typing(): void {
    this.#unsettled.typedFrom = this.#loop.timerCount;
  }

  /** What has been done since this was last asked. */
  take(): Unsettled {
    const unsettled = this.#unsettled;
    this.#unsettled = {};
    return unsettled;
  }

  /** Call when the page has come to rest after an action. */
  followLate(from: number): void {
    this.#late = { from, until: this.#loop.now() + LATE_TIMER_MS };
  }

  forgetLate(): void {
    this.#late = undefined;
  }

  get nextLateAt(): number | undefined {
    return this.#late && nextLoneTimer(this.#loop, this.#late.from, this.#late.until);
  }
}
