// One browser tab with its cookies and storage. It does one call at a time.
import { setMaxListeners } from "node:events";
import { LecternError } from "../engine/errors.ts";
import type { NetClient } from "../engine/net/client.ts";
import { CookieJar } from "../engine/net/cookie-jar.ts";
import { createRequest, type WholeResponse } from "../engine/net/messages.ts";
import type { Browser } from "./browser.ts";
import type { Call } from "./call.ts";
import { CallClock } from "./call-clock.ts";
import { DurableTab, type Order } from "./durable-tab.ts";
import { RequestWatch } from "./request-watch.ts";
import { emptyStorage } from "./storage.ts";
import type { TabAnswer } from "./tab/commands.ts";

/** Longer than any task of an honest page between calls. */
const MAX_BUSY_MS = 10_000;

export class Session {
  readonly #browser: Browser;
  readonly #watch: RequestWatch;
  readonly #client: NetClient;
  readonly #tab: DurableTab;
  readonly #closing = new AbortController();
  #turn: Promise<unknown> = Promise.resolve();
  /** The document of the latest answer. */
  #document: string | undefined;

  constructor(browser: Browser, call: Call) {
    const { userAgent, limits, debug } = browser.settings;
    const cookies = new CookieJar();
    this.#browser = browser;
    this.#watch = new RequestWatch(browser.settings, call);
    this.#client = browser.gateway.client({ owner: call.run.account, proxy: undefined, cookies, observer: this.#watch });
    setMaxListeners(0, this.#closing.signal);
    this.#tab = new DurableTab(
      browser.pool,
      {
        client: this.#client,
        cookies,
        storage: emptyStorage(),
        userAgent,
        limits: { memoryBytes: limits.memoryBytes, nodes: limits.nodes, frames: limits.frames },
        debug,
        busyMs: Math.min(limits.callMs, MAX_BUSY_MS),
        downloaded: () => {},
        diagnose: (diagnostic) => this.#watch.diagnose(diagnostic),
      },
      this.#closing.signal,
    );
  }

  perform(call: Call, order: Order): Promise<TabAnswer> {
    // Taken now: by its turn, an earlier call may have left the document that this one's numbers came from.
    const numbersOf = this.#document;
    return this.#inTurn(call, async (clock) => {
      const answer = await this.#tab.run({ ...(await this.#fetchedAhead(order, clock)), numbersOf }, clock);
      this.#document = answer.document;
      return answer;
    });
  }

  async close(why = "The session was closed."): Promise<void> {
    this.#closing.abort(new LecternError("session_closed", `${why} Open the page again with web.open.`));
    await this.#tab.close();
    this.#client.close();
  }

  #inTurn<T>(call: Call, work: (clock: CallClock) => Promise<T>): Promise<T> {
    const result = this.#turn.then(async () => {
      this.#closing.signal.throwIfAborted();
      this.#watch.begin(call);
      try {
        return await work(new CallClock(this.#browser.settings.limits.callMs));
      } finally {
        this.#watch.end();
      }
    });
    this.#turn = result.catch(() => {});
    return result;
  }

  /** A first page is fetched while its worker starts, and a slow or failing server then holds no worker. */
  async #fetchedAhead(order: Order, clock: CallClock): Promise<Order> {
    const { action } = order;
    if (action.kind !== "open" || this.#tab.isLive) return order;
    this.#browser.pool.warm();
    return { ...order, action: { kind: "load", response: await this.#fetchDocument(action.url, clock), scripts: action.scripts } };
  }

  #fetchDocument(url: string, clock: CallClock): Promise<WholeResponse> {
    const request = createRequest(url, { destination: "document", mode: "navigate" });
    return clock.within(this.#closing.signal, (signal) => this.#client.fetchWhole(request, signal));
  }
}
