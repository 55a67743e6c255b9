// A tab that outlives its worker. When the worker is lost, the page is read again from the bytes it came as, without scripts.
import type { MessagePort, Worker } from "node:worker_threads";
import { LecternError } from "../../base/errors.ts";
import type { Note } from "../../base/notes.ts";
import type { WholeResponse } from "../../engine/net/messages.ts";
import type { CallClock } from "../policy/call-clock.ts";
import type { PageRequest, TabAnswer, TabReply, TabRequest } from "../requests/tab-request.ts";
import type { Asker } from "./pending-request.ts";
import { RemoteTab, type TabOwner } from "./remote-tab.ts";
import { Transcript } from "./transcript.ts";
import { VisitedAddresses } from "./visited-addresses.ts";
import type { WorkerPool } from "./worker-pool.ts";

export type TimedAsker = Asker & { clock: CallClock };

const RECOVERED: Note = {
  text: "The page stopped responding and was ended. This is the page as the server sent it, with no scripts; earlier numbers are stale.",
};

export class DurableTab {
  /** The current document, as it came. */
  kept: WholeResponse | undefined;
  transcript = new Transcript();
  readonly #pool: WorkerPool;
  readonly #owner: TabOwner;
  readonly #closing: AbortSignal;
  readonly #visited = new VisitedAddresses();
  #tab: RemoteTab | undefined;
  /** For the next worker. */
  #driver: MessagePort | undefined;
  #preparing: NodeJS.Immediate | undefined;

  constructor(pool: WorkerPool, closing: AbortSignal, owner: Omit<TabOwner, "committed" | "transcript">, keepsTranscript: boolean) {
    this.#pool = pool;
    this.#owner = {
      ...owner,
      committed: (response) => ([this.kept, this.transcript] = [response, new Transcript()]),
      transcript: () => (keepsTranscript ? this.transcript : undefined),
    };
    this.#closing = closing;
  }

  get isLive(): boolean {
    return this.#tab?.isOpen ?? false;
  }

  /** Has a worker start, and make its tab, while the first page is on its way. The request goes out first. */
  expectPage(): void {
    this.#pool.warm();
    if (this.#tab) return;
    this.#preparing = setImmediate(() => {
      const thread = this.#closing.aborted || this.#driver ? undefined : this.#pool.takeIfQuiet();
      if (thread) this.#moveTo(thread);
    });
  }

  async send(request: TabRequest, asker: TimedAsker): Promise<TabReply> {
    if ("as" in request) return this.#showPage(request, asker);
    const reply = await this.#tab?.send(request, asker);
    this.#closing.throwIfAborted();
    if (!reply) throw new LecternError("stale_number", "The page stopped responding and was ended. Read it again with web.read.");
    return reply;
  }

  /** Ends the page. The next one is in Chromium, through the port, or else in the built-in engine. */
  async changeDriver(driver: MessagePort | undefined): Promise<void> {
    await this.#tab?.close();
    this.#driver = driver;
  }

  async close(): Promise<void> {
    await this.#tab?.close();
  }

  async #showPage(request: PageRequest, asker: TimedAsker): Promise<TabAnswer> {
    const { kind, as } = request;
    if (!this.isLive && kind !== "open" && kind !== "load") return this.#resume(request, asker);
    const url = kind === "back" ? this.#visited.lostPrevious : undefined;
    const answer = await this.#sendToWorker(url ? { kind: "open", url, scripts: "on", as } : request, asker);
    // Nothing is requested again: the action may have had its effect already.
    if (!answer) return this.#restore(request, asker, asker.clock.giveUpAt);
    this.#visited.shown(answer.url, kind === "back");
    return answer;
  }

  /** For a worker that was lost between calls. */
  async #resume(request: PageRequest, asker: TimedAsker): Promise<TabAnswer> {
    await this.#restore(request, asker, asker.clock.killAt);
    const answer = await this.#showPage(request, asker);
    return { ...answer, notes: [...new Set([RECOVERED, ...answer.notes])] };
  }

  async #restore({ as }: PageRequest, asker: TimedAsker, killAt: number): Promise<TabAnswer> {
    const response = this.kept;
    const hurried = { ...asker, clock: { deadline: (Date.now() + killAt) / 2, killAt } };
    const answer = response && (await this.#sendToWorker({ kind: "load", response, scripts: "off", as: { ...as, page: 1 } }, hurried));
    this.#closing.throwIfAborted();
    if (answer) {
      this.#visited.shown(answer.url, false);
      return { ...answer, notes: [RECOVERED] };
    }
    if (Date.now() >= asker.clock.deadline) throw asker.clock.timeout();
    throw new LecternError("limit", "The page brought down its worker, probably by its size. Use another page.");
  }

  async #sendToWorker(request: PageRequest, asker: Asker): Promise<TabAnswer | undefined> {
    this.#closing.throwIfAborted();
    clearImmediate(this.#preparing);
    const tab = this.#tab?.isOpen ? this.#tab : this.#moveTo(await this.#pool.acquire(asker.clock.deadline));
    if (this.#closing.aborted) await tab.close();
    return (await tab.send(request, asker)) as TabAnswer | undefined;
  }

  #moveTo(thread: Worker): RemoteTab {
    this.#tab = new RemoteTab(this.#pool, thread, this.#owner, this.#driver);
    this.#driver = undefined;
    this.#visited.workerLost();
    return this.#tab;
  }
}
