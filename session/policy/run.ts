// One piece of an agent's work. Its sessions close when it ends.
import { LecternError } from "../../base/errors.ts";
import { formatBytes, formatDuration } from "../../base/units.ts";

export interface Usage {
  calls: number;
  /** Each redirect and each answer from the cache counts as one. */
  requests: number;
  /** Sent and received, after decompression. */
  bytes: number;
  /** Time spent in calls, less waits for approval. */
  ms: number;
}

/** What one run may spend. */
export interface Budget {
  /** Calls, other than `web.close`. Each address of `web.fetch_many` is one. */
  actions?: number;
  /** From the run's first call, less waits for approval. */
  ms?: number;
  requests?: number;
  bytes?: number;
}

/** All of a run that adds up. */
export type Spending = Record<keyof Usage | "actions" | "waitedMs" | "readings", number>;

export class Run {
  readonly account: string;
  /** Undefined for the calls of an account that name no run. */
  readonly id: string | undefined;
  readonly egress: string | undefined;
  readonly usage: Usage = { calls: 0, requests: 0, bytes: 0, ms: 0 };
  readonly approvedSites = new Set<string>();
  /** Questions about sites that are still open, so that two calls ask once. */
  readonly askedSites = new Map<string, Promise<void>>();
  hasReadWeb = false;
  waitedMs = 0;
  began = Date.now();
  readonly #ending = new AbortController();
  readonly #budget: Budget;
  #actions = 0;

  constructor(account: string, id: string | undefined, egress: string | undefined, budget: Budget) {
    this.account = account;
    this.id = id;
    this.egress = egress;
    this.#budget = budget;
  }

  /** Aborts when the run ends. */
  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  get spending(): Spending {
    return { ...this.usage, actions: this.#actions, waitedMs: this.waitedMs, readings: Number(this.hasReadWeb) };
  }

  /** Takes in what the run has spent in another process. */
  absorb({ actions, waitedMs, readings, ...usage }: Spending, began: number): void {
    for (const key of Object.keys(usage) as (keyof Usage)[]) this.usage[key] += usage[key];
    this.#actions += actions;
    this.waitedMs += waitedMs;
    this.hasReadWeb ||= readings > 0;
    this.began = Math.min(this.began, began);
  }

  spendAction(): void {
    const { actions = Infinity, ms = Infinity } = this.#budget;
    if (Date.now() - this.began - this.waitedMs > ms) throw overBudget(formatDuration(ms));
    if (this.#actions >= actions) throw overBudget(`${actions} actions`);
    this.#actions++;
  }

  spendRequest(): void {
    const { requests = Infinity, bytes = Infinity } = this.#budget;
    if (this.usage.requests >= requests) throw overBudget(`${requests} requests`);
    if (this.usage.bytes >= bytes) throw overBudget(formatBytes(bytes));
    this.usage.requests++;
  }

  end(why: string): void {
    this.#ending.abort(new LecternError("session_closed", why));
  }
}

function overBudget(amount: string): LecternError {
  return new LecternError("limit", `This run has used its budget of ${amount}. Stop, and report what you have so far.`);
}
