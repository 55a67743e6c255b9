// Keeps threads warm between tabs, and the process's number of them under the cap.
import { EventEmitter, once } from "node:events";
import type { Worker } from "node:worker_threads";
import { CLOSED_MESSAGE, LecternError } from "../../base/errors.ts";
import type { Limits } from "../policy/limits.ts";
import { endThread, startThread } from "./thread.ts";

/** A used thread is many times faster than a new one, so one that is about to be free is worth this wait. */
const HANDOVER_MS = 50;
const SURPLUS_IDLE_MS = 20_000;

export class WorkerPool {
  /** A host may make many Lecterns. Their threads count together, and a place that one frees may be what another waits for. */
  static readonly #pools = new Set<WorkerPool>();
  static readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #limits: Limits;
  readonly #codeFolder: string | null;
  readonly #threads = new Set<Worker>();
  /** The most recently used is last. */
  #idle: Worker[] = [];
  #returning = 0;
  readonly #surplusTimer = setTimeout(() => this.#endSurplus(), SURPLUS_IDLE_MS).unref();

  constructor(limits: Limits, codeFolder: string | null) {
    this.#codeFolder = codeFolder;
    this.#limits = limits;
    WorkerPool.#pools.add(this);
    this.warm();
  }

  get size(): number {
    return this.#threads.size;
  }

  /** Makes sure that a thread is ready, or on its way, for the next tab. */
  warm(): void {
    if (!this.#idle.length && !this.#returning && this.#hasRoom()) this.#idle.push(this.#start());
  }

  /** A thread that can be held for a page which has yet to come: no tab is at work, and another would find room. */
  takeIfQuiet(): Worker | undefined {
    return this.#idle.length === this.size && this.#hasRoom() ? this.#idle.pop() : undefined;
  }

  async acquire(deadline: number): Promise<Worker> {
    const giveUpAt = Math.min(deadline, Date.now() + this.#limits.workerWaitMs);
    if (this.#returning) await this.#nextChange(HANDOVER_MS);
    while (!this.#idle.length && !this.#hasRoom()) {
      if (this.#isClosed) throw new LecternError("session_closed", CLOSED_MESSAGE);
      if (WorkerPool.#endAnyIdle()) continue;
      if (Date.now() >= giveUpAt) {
        throw new LecternError("limit", `All ${this.#limits.workers} workers are in use. Close a session, or try again in a moment.`);
      }
      await this.#nextChange(giveUpAt - Date.now());
    }
    return this.#idle.pop() ?? this.#start();
  }

  /** Takes a thread back once its tab has gone, or ends it. */
  async release(thread: Worker, isReusable: Promise<boolean>): Promise<void> {
    this.#returning++;
    if ((await isReusable) && this.#threads.has(thread)) this.#idle.push(thread);
    else void this.discard(thread);
    this.#returning--;
    this.#surplusTimer.refresh();
    WorkerPool.#changes.emit("change");
  }

  async discard(thread: Worker): Promise<void> {
    this.#forget(thread);
    await endThread(thread);
  }

  async close(): Promise<void> {
    WorkerPool.#pools.delete(this);
    clearTimeout(this.#surplusTimer);
    // A tab that is closing is writing compiled scripts, which the next process will want.
    while (this.#returning) await this.#nextChange(HANDOVER_MS);
    await Promise.all([...this.#threads].map((thread) => this.discard(thread)));
  }

  /** A thread is never lent to another pool, but one that is only warm gives up its place. */
  static #endAnyIdle(): boolean {
    const owner = [...WorkerPool.#pools].find((pool) => pool.#idle.length > 0);
    if (owner) void owner.discard(owner.#idle[0]);
    return owner !== undefined;
  }

  get #isClosed(): boolean {
    return !WorkerPool.#pools.has(this);
  }

  #hasRoom(): boolean {
    const inProcess = [...WorkerPool.#pools].reduce((count, pool) => count + pool.size, 0);
    return !this.#isClosed && inProcess < this.#limits.workers;
  }

  #start(): Worker {
    const thread = startThread(this.#codeFolder);
    this.#threads.add(thread.once("exit", () => this.#forget(thread)));
    return thread;
  }

  #forget(thread: Worker): void {
    this.#threads.delete(thread);
    this.#idle = this.#idle.filter((other) => other !== thread);
    WorkerPool.#changes.emit("change");
  }

  #endSurplus(): void {
    for (const thread of this.#idle.slice(0, -1)) void this.discard(thread);
  }

  async #nextChange(atMostMs: number): Promise<void> {
    const timer = setTimeout(() => WorkerPool.#changes.emit("change"), atMostMs);
    await once(WorkerPool.#changes, "change");
    clearTimeout(timer);
  }
}
