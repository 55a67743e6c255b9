// A tab that outlives its worker. When the worker is lost, the page is read again from the bytes it came as, without scripts.
import type { Note } from "../../../base/notes.ts";
import { LecternError } from "../../../base/errors.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import type { CallClock } from "../../policy/call-clock.ts";
import { sharingSignal } from "../../cancellation.ts";
import { RemoteTab, type TabOwner } from "./remote-tab.ts";
import type { WorkerPool } from "./worker-pool.ts";
import type { Findings, Inquiry, TabAnswer, TabCommand } from "../../requests/tab-request.ts";
import { VisitedAddresses } from "./visited-addresses.ts";

export type Order = Omit<TabCommand, "deadline" | "cancellation">;

const RECOVERED: Note = {
  text: "The page stopped responding and was ended. This is the page as the server sent it, with no scripts; earlier numbers are stale.",
};

export class DurableTab {
  readonly #pool: WorkerPool;
  readonly #owner: TabOwner;
  readonly #closing: AbortSignal;
  readonly #visited = new VisitedAddresses();
  #tab: RemoteTab | undefined;
  #kept: WholeResponse | undefined;

  constructor(pool: WorkerPool, closing: AbortSignal, owner: Omit<TabOwner, "committed">) {
    this.#pool = pool;
    this.#owner = { ...owner, committed: (response) => (this.#kept = response) };
    this.#closing = closing;
  }

  get isLive(): boolean {
    return this.#tab?.isOpen ?? false;
  }

  async run(order: Order, clock: CallClock, signal: AbortSignal): Promise<TabAnswer> {
    const { kind } = order.action;
    if (!this.isLive && kind !== "open" && kind !== "load") return this.#resume(order, clock, signal);
    const url = kind === "back" ? this.#visited.lostPrevious : undefined;
    const answer = await this.#send(
      url ? { ...order, action: { kind: "open", url, scripts: "on" } } : order,
      clock.deadline,
      clock.killAt,
      signal,
    );
    // Nothing is requested again: the action may have had its effect already.
    if (!answer) return this.#restore(order, clock, clock.giveUpAt);
    this.#visited.shown(answer.url, kind === "back");
    return answer;
  }

  async inquire<Kind extends keyof Findings>(inquiry: Inquiry & { kind: Kind }, numbersOf: string | undefined, clock: CallClock) {
    const { deadline, killAt } = clock;
    const findings = await this.#tab?.order<Findings[Kind]>({ type: "inquire", inquiry, deadline, numbersOf }, deadline, killAt);
    this.#closing.throwIfAborted();
    if (!findings) throw new LecternError("stale_number", "The page stopped responding and was ended. Read it again with web.read.");
    return findings;
  }

  async close(): Promise<void> {
    await this.#tab?.close();
  }

  /** For a worker that was lost between calls. */
  async #resume(order: Order, clock: CallClock, signal: AbortSignal): Promise<TabAnswer> {
    await this.#restore(order, clock, clock.killAt);
    const answer = await this.run(order, clock, signal);
    return { ...answer, notes: [...new Set([RECOVERED, ...answer.notes])] };
  }

  async #restore(order: Order, clock: CallClock, killAt: number): Promise<TabAnswer> {
    const response = this.#kept;
    const again: Order | undefined = response && {
      ...order,
      page: 1,
      resume: undefined,
      action: { kind: "load", response, scripts: "off" },
    };
    const answer = again && (await this.#send(again, (Date.now() + killAt) / 2, killAt));
    this.#closing.throwIfAborted();
    if (answer) {
      this.#visited.shown(answer.url, false);
      return { ...answer, notes: [RECOVERED] };
    }
    if (Date.now() >= clock.deadline) throw clock.timeout();
    throw new LecternError("limit", "The page brought down its worker, probably by its size. Use another page.");
  }

  async #send(order: Order, deadline: number, killAt: number, signal?: AbortSignal): Promise<TabAnswer | undefined> {
    this.#closing.throwIfAborted();
    if (!this.#tab?.isOpen) {
      this.#tab = new RemoteTab(this.#pool, await this.#pool.acquire(deadline), this.#owner);
      this.#visited.workerLost();
    }
    if (this.#closing.aborted) await this.#tab.close();
    const tab = this.#tab;
    return sharingSignal(signal, (cancellation) =>
      tab.order<TabAnswer>({ type: "run", command: { ...order, deadline, cancellation } }, deadline, killAt),
    );
  }
}
