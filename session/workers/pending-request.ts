// A request that a worker is working on, with the watchdog that ends a worker which cannot be interrupted.
import type { Click } from "../approvals/types.ts";
import type { TabReply, TabRequest, Terms } from "../requests/tab-request.ts";

/** The session's side of one request. */
export interface Asker {
  terms: Terms;
  /** `Date.now()` times, which an approval moves: when to answer with the page as it stands, and when to end a worker that has not. */
  clock: { readonly deadline: number; readonly killAt: number };
  signal: AbortSignal;
  /** Throws unless the click may be made. Says whether a person approved it. */
  approve(click: Click): Promise<boolean>;
}

export interface Watchdog {
  atDeadline(deadline: number): void;
  atKillTime(): void;
}

export class PendingRequest {
  readonly request: TabRequest;
  readonly asker: Asker;
  /** Undefined if the worker is lost first. */
  readonly reply: Promise<TabReply | undefined>;
  resolve!: (reply: TabReply | undefined) => void;
  reject!: (error: unknown) => void;
  isAwaitingApproval = false;
  /** The request then ends with this very error, and not with its echo from the worker. */
  denial: unknown;
  readonly #watchdog: Watchdog;
  #timers: NodeJS.Timeout[] = [];
  #isOver = false;

  constructor(request: TabRequest, asker: Asker, watchdog: Watchdog) {
    this.request = request;
    this.asker = asker;
    this.#watchdog = watchdog;
    const reply = new Promise<TabReply | undefined>((resolve, reject) => Object.assign(this, { resolve, reject }));
    this.reply = reply.finally(() => ((this.#isOver = true), this.#disarm()));
    this.#arm();
  }

  /** The watchdog waits meanwhile. */
  async approve(click: Click): Promise<boolean> {
    this.#disarm();
    this.isAwaitingApproval = true;
    try {
      return await this.asker.approve(click);
    } catch (error) {
      throw (this.denial = error);
    } finally {
      this.isAwaitingApproval = false;
      if (!this.#isOver) this.#arm();
    }
  }

  #arm(): void {
    const { deadline, killAt } = this.asker.clock;
    this.#timers = [
      setTimeout(() => this.#watchdog.atDeadline(deadline), deadline + 1 - Date.now()),
      setTimeout(() => this.#watchdog.atKillTime(), killAt - Date.now()),
    ];
  }

  #disarm(): void {
    this.#timers.forEach(clearTimeout);
  }
}
