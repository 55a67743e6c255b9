import { LecternError } from "../../base/errors.ts";
import { GuestError } from "../webidl/guest-value.ts";
import type { Page } from "./page.ts";

/** Runs each of a page's tasks under its budget, and keeps what one throws from ending the rest. */
export class TaskRunner {
  /** While this stays the same, no script has run. */
  count = 0;
  private readonly page: Page;
  private failure: LecternError | null = null;

  constructor(page: Page) {
    this.page = page;
  }

  run(work: () => void): void {
    const { budget, agents } = this.page;
    this.count++;
    budget.beginTask();
    try {
      agents.beforeTask();
      work();
      agents.afterTask();
    } catch (error) {
      this.failed(error);
    }
    budget.endTask();
  }

  /** For what keeps the user from getting where they asked to go. */
  fail(error: LecternError): void {
    this.failure = error;
  }

  takeFailure(): LecternError | null {
    const { failure } = this;
    this.failure = null;
    return failure;
  }

  private failed(error: unknown): void {
    const { embedder } = this.page;
    if (error instanceof GuestError) return this.page.windows.current.root.window.reportException(error);
    if (error instanceof LecternError) return void (this.failure ??= error);
    const { message, stack = "" } = error instanceof Error ? error : new Error(String((error as Error | null)?.message));
    embedder.diagnose({ kind: "error", message, place: "the engine", stack });
    embedder.report({ kind: "task-failed", message });
  }
}
