import { outOfMemory, setAudit } from "../budget.ts";
import { LecternError } from "../../base/errors.ts";
import type { Page } from "./page.ts";
import { safeThreadBytes, shrinkTo, threadBytes } from "./thread-memory.ts";
import { MB } from "../../base/units.ts";

/** A task that began just before the deadline gets this long, so that an honest page is not stopped by bad luck. */
const LEAST_TASK_MS = 400;
/** The longest that one task may run between calls. */
const UNATTENDED_TASK_MS = 5000;

const CROSSINGS_BETWEEN_LOOKS = 16;
const MS_BETWEEN_MEASURES = 2;
const MS_BETWEEN_VAIN_COLLECTIONS = 100;
/** The most that a thread's own code and caches come to. What earlier pages left beyond it counts, or each could add to the last. */
const MOST_BASE_BYTES = 128 * MB;
/** For code that is loaded only when a page needs it, such as the PDF reader. */
const LATE_CODE_BYTES = 32 * MB;

// Multiples of the limit.
/** Or a page just under its limit would do nothing but collect. */
const GROWTH_BETWEEN_COLLECTIONS = 1 / 8;
/** A page whose scripts have used up its memory must still be parsed to its end, and read. */
const ROOM_TO_READ = 1.25;
const OVERRUN = 1.5;

export type Overrun = "scripts" | "document";

let inForce: PageBudget | null = null;

export const budgetInForce = (): PageBudget | null => inForce;

/** Holds a page to its time, its memory and its number of nodes. */
export class PageBudget {
  /** The current call's, as a `Date.now()` time. Null between calls. */
  deadline: number | null = null;
  /** How long the current document's tasks have run since it had a script, and how long they may. */
  scriptMs = 0;
  mostScriptMs = Infinity;
  private readonly page: Page;
  /** Zero between tasks. */
  private taskBegan = 0;
  private readonly mostBytes = safeThreadBytes();
  /** What the thread holds that is not the page's. */
  private baseBytes = 0;
  /** What the page held after the last collection that was asked for. */
  private liveBytes = 0;
  /** Something has been refused. */
  private hasOverflowed = false;
  /** The host's side is full. It cannot be told whose scripts filled it, so all of them stop. */
  private isSpent = false;
  private crossings = 0;
  private measuredAt = 0;
  private collectedAt = 0;

  constructor(page: Page) {
    this.page = page;
  }

  /** A new top-level document begins in the only window. */
  reset(): void {
    this.baseBytes = Math.min(threadBytes(), MOST_BASE_BYTES);
    this.renew();
    inForce = this;
    setAudit((comingBytes) => this.audit(comingBytes));
  }

  /** A new top-level document begins beside other windows, whose memory still counts. */
  renew(): void {
    this.liveBytes = this.crossings = this.scriptMs = 0;
    this.hasOverflowed = this.isSpent = false;
  }

  get isHalfSpent(): boolean {
    return !this.fits(0, this.limit / 2);
  }

  /** The page has closed. */
  end(): void {
    inForce = null;
    setAudit(null);
  }

  beginTask(): void {
    this.taskBegan = Date.now();
  }

  endTask(): void {
    if (this.taskBegan && this.page.agents.areRunning) this.scriptMs += Math.max(Date.now() - this.taskBegan, 0.1);
    this.taskBegan = 0;
  }

  /** Waits on something synchronous. The wait is not held against the running script. */
  excuse<T>(wait: () => T): T {
    const began = Date.now();
    try {
      return wait();
    } finally {
      if (this.taskBegan) this.taskBegan += Date.now() - began;
    }
  }

  /** Whether work that began at `began`, or with the task around it, must now be stopped. */
  isOverdue(began: number): boolean {
    const now = Date.now();
    const ranMs = now - (this.taskBegan || began);
    if (this.deadline === null) return ranMs > UNATTENDED_TASK_MS;
    return (now > this.deadline || this.scriptMs + ranMs > this.mostScriptMs) && ranMs > LEAST_TASK_MS;
  }

  /** Whether a sandbox may grow by so much. */
  mayGrow(bytes: number): boolean {
    if (this.fits(bytes, this.limit)) return true;
    this.hasOverflowed = true;
    return false;
  }

  /**
   * Asked whenever the host turns to a script. It measures what the thread holds, so it also sees what no `charge` told of.
   * Taking much memory takes time, so the clock says when to look.
   */
  allowsScripts(): boolean {
    if (++this.crossings % CROSSINGS_BETWEEN_LOOKS === 0 && !this.isSpent && Date.now() - this.measuredAt >= MS_BETWEEN_MEASURES) {
      if (!this.fits(0, this.limit)) this.isSpent = this.hasOverflowed = true;
      this.measuredAt = Date.now();
    }
    return !this.isSpent;
  }

  /** What has taken the page so far past its limit that only ending the thread will help, if anything has. */
  overrun(): Overrun | null {
    const hasScripts = this.crossings > 0;
    if (this.fits(0, this.limit * (hasScripts ? OVERRUN : 1) + LATE_CODE_BYTES)) return null;
    return hasScripts ? "scripts" : "document";
  }

  private get limit(): number {
    return Math.min(this.page.embedder.limits.memoryBytes, this.mostBytes);
  }

  private get usedBytes(): number {
    const bytes = threadBytes();
    this.baseBytes = Math.min(this.baseBytes, bytes);
    return bytes - this.baseBytes;
  }

  /** No page is refused for its garbage. */
  private fits(comingBytes: number, ceiling: number): boolean {
    if (comingBytes > ceiling) return false;
    const tolerated = this.liveBytes > ceiling ? ceiling : Math.max(ceiling, this.liveBytes + this.limit * GROWTH_BETWEEN_COLLECTIONS);
    if (this.usedBytes + comingBytes <= tolerated) return true;
    // Work that was already under way when the scripts stopped may ask a thousand times in a row.
    const isHopeless =
      this.isSpent && this.liveBytes + comingBytes > ceiling && Date.now() - this.collectedAt < MS_BETWEEN_VAIN_COLLECTIONS;
    if (isHopeless) return false;
    shrinkTo(this.baseBytes + ceiling - comingBytes);
    this.collectedAt = Date.now();
    this.liveBytes = this.usedBytes;
    return this.liveBytes + comingBytes <= ceiling;
  }

  private audit(comingBytes: number): void {
    const nodes = [...this.page.windows.all].reduce((sum, { document }) => sum + document.connectedCount, 0);
    if (nodes > this.page.embedder.limits.nodes) {
      throw new LecternError("limit", "The page has more nodes than the limit allows. Try a smaller page, or raise limits.nodes.");
    }
    if (!this.fits(comingBytes, this.limit * (this.hasOverflowed ? ROOM_TO_READ : 1))) {
      this.isSpent = this.hasOverflowed = true;
      throw outOfMemory();
    }
    if (this.taskBegan && this.isOverdue(0)) throw new LecternError("timeout", "The page took too long to build. Try a smaller page.");
  }
}
