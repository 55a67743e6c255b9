// One Chromium for all of a Lectern's sessions and pictures. It starts on first need, and ends when nothing has used it for a while.
import { once } from "node:events";
import { type MessagePort, Worker } from "node:worker_threads";
import { CLOSED_MESSAGE, LecternError } from "../../../base/errors.ts";
import type { Guard } from "../../../engine/net/guard.ts";
import type { Passage } from "../../../engine/net/passage.ts";
import type { ContextSetUp, FromThread, Launch, ToThread } from "../protocol.ts";
import { GuardedProxy } from "./guarded-proxy.ts";

/** An agent may think, or read other sites, for a good while between two visits. */
const IDLE_MS = 120_000;
const CLOSING_MS = 3000;
/** Chromium's own process does little, and never runs a page's scripts. One that takes this long has hung. */
export const ANSWER_MS = 10_000;

/** Its thread, its process and its proxy. Chromium ends by itself when its pipe closes, so it outlives no Lectern that is killed. */
export class ChromiumProcess {
  hasEnded = false;
  /** One of its contexts has failed since the last check. */
  isInDoubt = false;
  readonly #thread: Worker;
  readonly #proxy: GuardedProxy;
  readonly #ended: Promise<unknown>;
  #pid: number | undefined;
  #checking: Promise<void> | undefined;
  #checked = (): void => {};

  constructor(launch: Launch, guard: Guard) {
    this.#proxy = new GuardedProxy(guard);
    this.#thread = new Worker(new URL("chromium.js", import.meta.url), { workerData: launch, execArgv: [] });
    this.#thread.on("message", ({ pid }: FromThread) => ((this.#pid = pid), this.#checked()));
    this.#thread.on("error", (error) => process.emitWarning(`Lectern's thread for Chromium ended: ${error.stack}`)).unref();
    this.#ended = new Promise((resolve) => this.#thread.once("exit", resolve)).then(() => {
      this.hasEnded = true;
      this.#checked();
      return this.#proxy.close();
    });
  }

  /** Brings `hasEnded` up to date: a session may hear of a crash before the thread has ended. */
  async check(): Promise<void> {
    if (this.hasEnded || !this.isInDoubt || !this.#pid) return;
    await (this.#checking ??= new Promise((resolve) => {
      const timer = setTimeout(() => this.kill(), ANSWER_MS);
      this.#checked = () => {
        clearTimeout(timer);
        [this.#checking, this.isInDoubt] = [undefined, false];
        resolve();
      };
      this.#thread.postMessage("check" satisfies ToThread);
    }));
  }

  async open(passage: Passage, setUp: Omit<ContextSetUp, "proxy">): Promise<void> {
    const ports = [setUp.owner, setUp.driver].filter((port): port is MessagePort => port !== undefined);
    this.#thread.postMessage({ ...setUp, proxy: await this.#proxy.admit(passage) } satisfies ToThread, ports);
  }

  async close(): Promise<void> {
    const timer = setTimeout(() => this.kill(), CLOSING_MS);
    this.hasEnded = true;
    this.#thread.postMessage("close" satisfies ToThread);
    await this.#ended;
    clearTimeout(timer);
  }

  /** For one that no longer answers. */
  kill(): void {
    this.hasEnded = true;
    try {
      if (this.#pid) process.kill(this.#pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
    void this.#thread.terminate();
  }
}

export class Chromium {
  readonly #launch: Launch;
  readonly #guard: Guard;
  #process: ChromiumProcess | undefined;
  #users = 0;
  #idleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(launch: Launch, guard: Guard) {
    this.#launch = launch;
    this.#guard = guard;
  }

  /** It is kept running until the signal aborts. */
  async use(until: AbortSignal): Promise<ChromiumProcess> {
    await this.#process?.check();
    if (this.#isClosed || until.aborted) throw new LecternError("session_closed", CLOSED_MESSAGE);
    if (!this.#process || this.#process.hasEnded) this.#process = new ChromiumProcess(this.#launch, this.#guard);
    clearTimeout(this.#idleTimer);
    this.#users++;
    void once(until, "abort").then(() => {
      if (--this.#users === 0) this.#idleTimer = setTimeout(() => this.#process?.close(), IDLE_MS).unref();
    });
    return this.#process;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#idleTimer);
    await this.#process?.close();
  }
}
