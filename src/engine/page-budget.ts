import { getHeapStatistics } from "node:v8";
import { setAudit } from "./budget.ts";
import { LecternError } from "./errors.ts";
import type { Page } from "./page.ts";

/** A task that began just before the deadline gets this long, so that an honest page is not stopped by bad luck. */
const LEAST_TASK_MS = 400;
/** The longest that one task may run between calls. */
const UNATTENDED_TASK_MS = 5000;

/** Holds a page to its time, its memory and its number of nodes. */
export class PageBudget {
  /** The current call's, as a `Date.now()` time. Null between calls. */
  deadline: number | null = null;
  private readonly page: Page;
  /** Zero between tasks. */
  private taskBegan = 0;
  private hostBytesAtStart = 0;

  constructor(page: Page) {
    this.page = page;
  }

  /** A new top-level document begins. */
  reset(): void {
    this.hostBytesAtStart = hostBytes();
    setAudit((comingBytes) => this.audit(comingBytes));
  }

  beginTask(): void {
    this.taskBegan = Date.now();
  }

  endTask(): void {
    this.taskBegan = 0;
  }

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
    return this.deadline === null ? ranMs > UNATTENDED_TASK_MS : now > this.deadline && ranMs > LEAST_TASK_MS;
  }

  /** What the page may still take. The host's part counts garbage too, so it is taken at half its size. */
  get freeBytes(): number {
    let used = Math.max(0, hostBytes() - this.hostBytesAtStart) / 2;
    for (const agent of this.page.agents.values()) used += agent.memoryBytes;
    return this.page.embedder.limits.memoryBytes - used;
  }

  private audit(comingBytes: number): void {
    if (this.page.document.connectedCount > this.page.embedder.limits.nodes) {
      throw new LecternError("limit", "The page has more nodes than the limit allows. Try a smaller page, or raise limits.nodes.");
    }
    if (comingBytes > this.freeBytes) {
      throw new LecternError("limit", "The page needs more memory than the limit allows. Try a smaller page, or raise limits.memoryBytes.");
    }
    if (this.taskBegan && this.isOverdue(0)) throw new LecternError("timeout", "The page took too long to build. Try a smaller page.");
  }
}

function hostBytes(): number {
  return getHeapStatistics().used_heap_size + process.memoryUsage().arrayBuffers;
}
