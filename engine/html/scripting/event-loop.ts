// https://html.spec.whatwg.org/multipage/webappapis.html#event-loops
import { charge } from "../../budget.ts";
import { LONGEST_TIMER_MS } from "../../../base/units.ts";
import { TimerQueue, type Timed } from "./timer-queue.ts";

/** How a task came about: through how many timers in a row, and after how much waiting in all. */
export interface Cause {
  readonly depth: number;
  readonly waitedMs: number;
}

export const NO_CAUSE: Cause = { depth: 0, waitedMs: 0 };

/** Tasks and timers end with their owner. */
export interface Owner {
  readonly isActive: boolean;
}

export interface Task {
  readonly owner: Owner;
  readonly work: () => void;
  readonly cause: Cause;
  readonly repeats?: boolean;
}

export interface Timer extends Task, Timed {
  readonly repeats: boolean;
}

/** Something on its way that an answer should wait for. */
export interface Hold {
  /** When to stop waiting for it, as a `Date.now()` time. */
  until: number;
  /** That of the task which made it. */
  readonly cause: Cause;
  onExpiry?: () => void;
  release(): void;
}

/** Nothing is drawn, so a frame is a timer of this length. */
export const FRAME_MS = 16;

const TASK_BYTES = 200;
/** The thread hears its messages between slices. */
const SLICE_MS = 10;
/** Between calls a page may use this share of a core, after a first burst. */
const IDLE_SHARE = 0.2;
const IDLE_BURST_MS = 2000;

/** One page's tasks and timers, on a clock that can jump ahead. */
export class EventLoop {
  /** The cause of the task that is running. */
  cause = NO_CAUSE;
  readonly timers = new TimerQueue<Timer>();
  readonly holds = new Set<Hold>();
  /** While a call waits on the page it runs at full speed. */
  isAttended = false;
  isClosed = false;
  /** Called after each slice of work, and when a hold ends. */
  onProgress: (() => void) | null = null;
  private readonly runTask: (work: () => void) => void;
  private tasks: Task[] = [];
  private nextTask = 0;
  /** The `order` of the next timer. */
  timerCount = 0;
  private jumpedMs = 0;
  private cancelWake: (() => void) | null = null;
  private wakeAt = Infinity;
  /** The real time until which the page has used up its share of the processor. */
  private spentUntil = 0;

  constructor(runTask: (work: () => void) => void) {
    this.runTask = runTask;
  }

  /** Milliseconds since the epoch, by the page's clock. */
  now(): number {
    return performance.timeOrigin + performance.now() + this.jumpedMs;
  }

  jump(milliseconds: number): void {
    this.jumpedMs += milliseconds;
    this.wakeAt -= milliseconds;
    this.schedule();
  }

  get hasTasks(): boolean {
    return this.nextTask < this.tasks.length;
  }

  everyTask(test: (task: Task) => boolean): boolean {
    return this.tasks.every((task, at) => at < this.nextTask || test(task));
  }

  queueTask(owner: Owner, work: () => void, cause = this.cause): void {
    charge(TASK_BYTES);
    this.tasks.push({ owner, work, cause });
    this.wake(0);
  }

  setTimer(owner: Owner, work: () => void, delayMs: number, repeats = false): Timer {
    charge(TASK_BYTES);
    const cause = { depth: this.cause.depth + 1, waitedMs: this.cause.waitedMs + delayMs };
    const timer = { owner, work, cause, repeats, dueAt: this.now() + delayMs, order: this.timerCount++, cancelled: false };
    this.timers.add(timer);
    this.wake(delayMs);
    return timer;
  }

  hold(forMs = Infinity, onExpiry?: () => void): Hold {
    const hold: Hold = { until: Date.now() + forMs, cause: this.cause, onExpiry, release: () => this.holds.delete(hold) && this.wake(0) };
    this.holds.add(hold);
    return hold;
  }

  /** Releases `earlier` for a new hold. Null for a time that has passed. */
  renewHold(earlier: Hold | null, time: number): Hold | null {
    earlier?.release();
    return time > Date.now() ? this.hold(time - Date.now()) : null;
  }

  /** Runs what is ready, for one slice at most. */
  runSlice(): void {
    const began = performance.now();
    do this.queueDueTimers();
    while (this.runNextTask() && performance.now() - began < SLICE_MS);
    this.cause = NO_CAUSE;
    if (this.nextTask * 2 >= this.tasks.length) [this.tasks, this.nextTask] = [this.tasks.slice(this.nextTask), 0];
    const ended = performance.now();
    if (!this.isAttended) this.spentUntil = Math.max(this.spentUntil, began - IDLE_BURST_MS / IDLE_SHARE) + (ended - began) / IDLE_SHARE;
  }

  /** Sets the next wake-up from what is queued. */
  schedule(): void {
    this.cancelWake?.();
    this.wakeAt = Infinity;
    const dueAt = this.hasTasks ? 0 : this.timers.first?.dueAt;
    if (dueAt !== undefined) this.wake(dueAt - this.now());
  }

  close(): void {
    this.isClosed = true;
    this.cancelWake?.();
    this.onProgress?.();
  }

  private queueDueTimers(): void {
    const now = this.now();
    for (let timer = this.timers.first; timer && timer.dueAt <= now; timer = this.timers.first) {
      this.timers.removeFirst();
      this.tasks.push(timer);
    }
  }

  private runNextTask(): boolean {
    if (!this.hasTasks || this.isClosed) return false;
    const task = this.tasks[this.nextTask++];
    this.cause = task.cause;
    if (task.owner.isActive && !(task as Timer).cancelled) this.runTask(task.work);
    return true;
  }

  private wake(inMs: number): void {
    const delay = Math.max(0, inMs, this.isAttended ? 0 : this.spentUntil - performance.now());
    const at = this.now() + delay;
    if (this.isClosed || at >= this.wakeAt) return;
    this.cancelWake?.();
    this.wakeAt = at;
    const turn = (): void => {
      this.runSlice();
      this.schedule();
      this.onProgress?.();
    };
    if (delay === 0) {
      const immediate = setImmediate(turn);
      this.cancelWake = () => clearImmediate(immediate);
    } else {
      const timeout = setTimeout(turn, Math.min(delay, LONGEST_TIMER_MS));
      this.cancelWake = () => clearTimeout(timeout);
    }
  }
}
