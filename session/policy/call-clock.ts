// The times within one call. However the page behaves, the call answers within a second and a half of its limit.
import { withTimeLimit } from "../../base/abort.ts";
import { LecternError } from "../../base/errors.ts";
import { formatDuration } from "../../base/units.ts";

/** The share of a call that is kept for reading the page once its scripts have been stopped. */
const READING_SHARE = 0.1;
const GRACE_MS = 400;
const RECOVERY_MS = 900;

export class CallClock {
  readonly #limitMs: number;
  #endsAt: number;
  #pauses = 0;
  #pausedAt = 0;

  constructor(limitMs: number) {
    this.#limitMs = limitMs;
    this.#endsAt = Date.now() + limitMs;
  }

  /** One page of a call may go on while another waits for approval. */
  get #end(): number {
    return this.#endsAt + (this.#pauses ? Date.now() - this.#pausedAt : 0);
  }

  /** When the page is to be answered as it stands. */
  get deadline(): number {
    return this.#end - this.#limitMs * READING_SHARE;
  }

  /** When a worker that has not answered is ended. */
  get killAt(): number {
    return this.#end + GRACE_MS;
  }

  /** When the attempt to answer from the kept bytes is given up too. */
  get giveUpAt(): number {
    return this.killAt + RECOVERY_MS;
  }

  async paused<T>(work: () => Promise<T>): Promise<T> {
    if (this.#pauses++ === 0) this.#pausedAt = Date.now();
    try {
      return await work();
    } finally {
      if (--this.#pauses === 0) this.#endsAt += Date.now() - this.#pausedAt;
    }
  }

  /** Runs work on this thread, with a signal that aborts at the deadline or along with `outer`. */
  within<T>(outer: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return withTimeLimit(outer, this.deadline - Date.now(), () => this.timeout(), work);
  }

  timeout(): LecternError {
    return new LecternError(
      "timeout",
      `The page could not be read within ${formatDuration(this.#limitMs)}. Try again, or use another page.`,
    );
  }
}
