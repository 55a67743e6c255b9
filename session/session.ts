// One browser tab with its cookies and storage. It does one call at a time.
import { LecternError } from "../base/errors.ts";
import { onAbort } from "../base/abort.ts";
import type { NetClient } from "../engine/net/client.ts";
import { CookieJar } from "../engine/net/cookie-jar.ts";
import { createRequest, type NetRequest, type WholeResponse } from "../engine/net/messages.ts";
import type { Route } from "../engine/net/route.ts";
import { Denial } from "./approvals/approvals.ts";
import type { Browser } from "./browser.ts";
import type { Call } from "./call.ts";
import { CallClock } from "./policy/call-clock.ts";
import { DurableTab, type Order } from "./builtin/main/durable-tab.ts";
import { suggestedName } from "./files/names.ts";
import { ProfileLink } from "./profiles/profile-link.ts";
import { Repeats } from "./repeats.ts";
import { RequestWatch } from "./request-watch.ts";
import { emptyStorage } from "./requests/storage.ts";
import type { Findings, Inquiry, Scripts, TabAnswer } from "./requests/tab-request.ts";
import { HeldClick } from "./tab/held-click.ts";
import { takingTurns } from "../base/turns.ts";

/** Something that `web.save` can keep. */
export interface SaveableFile {
  bytes: Uint8Array;
  /** As the page or the server suggested it. */
  name: string;
  url: string;
}

/** Longer than any task of an honest page between calls. */
const MAX_BUSY_MS = 10_000;

export class Session {
  /** The latest download or picture. */
  latest: SaveableFile | undefined;
  readonly #browser: Browser;
  readonly #proxy: Route | undefined;
  readonly #profile: ProfileLink | undefined;
  readonly #watch: RequestWatch;
  readonly #client: NetClient;
  readonly #tab: DurableTab;
  readonly #repeats = new Repeats();
  readonly #closing = new AbortController();
  readonly #takeTurn = takingTurns(1);
  /** The document of the latest answer. */
  #document: string | undefined;
  /** The call whose turn it is. Its signal aborts when it is cancelled, or the session closes. */
  #turn: { call: Call; signal: AbortSignal } | undefined;

  constructor(browser: Browser, call: Call) {
    const { userAgent, limits, secrets, debug } = browser.settings;
    const [cookies, storage] = [new CookieJar(), emptyStorage()];
    this.#browser = browser;
    this.#proxy = call.proxy;
    this.#profile = call.profile && new ProfileLink(call.profile, cookies, storage);
    this.#watch = new RequestWatch(browser.settings, call);
    this.#client = browser.gateway.client({ owner: call.run.account, proxy: call.proxy, cookies, observer: this.#watch });
    this.#tab = new DurableTab(browser.pool, this.#closing.signal, {
      client: this.#client,
      cookies,
      storage,
      userAgent,
      limits,
      secrets,
      debug,
      busyMs: Math.min(limits.callMs, MAX_BUSY_MS),
      downloaded: (file, name) => (this.latest = { bytes: file.bytes, url: file.url, name: suggestedName(file, name) }),
      readUpload: (path) => this.#watch.call.readUpload(path),
      diagnose: (diagnostic) => this.#watch.diagnose(diagnostic),
    });
  }

  perform(call: Call, order: Omit<Order, "secrets">): Promise<TabAnswer> {
    // Taken now: by its turn, an earlier call may have left the document that this one's numbers came from.
    const whole = { ...order, numbersOf: this.#document, holds: call.approvals.holds, secrets: this.#browser.settings.boundSecrets };
    return this.#repeats.once(call, order.action, () => this.#inTurn(call, (clock) => this.#perform(call, whole, clock)));
  }

  inquire<Kind extends keyof Findings>(call: Call, inquiry: Inquiry & { kind: Kind }): Promise<Findings[Kind]> {
    const numbersOf = this.#document;
    return this.#inTurn(call, (clock) => this.#tab.inquire<Kind>(inquiry, numbersOf, clock));
  }

  /** Fetches an address with the session's cookies, and leaves its page where it is. */
  download(call: Call, url: string, fields: Partial<NetRequest> = {}): Promise<WholeResponse> {
    return this.#inTurn(call, (clock) => {
      const begin = () => this.#navigate({ ...typedAddress(url), isDownload: true, ...fields }, clock);
      return this.#approvingSites(call, clock, begin, async (response) => response);
    });
  }

  /** For a picture, whose requests go as the session's own do. */
  lendNetwork<T>(
    call: Call,
    work: (fetch: (request: NetRequest) => Promise<WholeResponse>, signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    return this.#inTurn(call, async (clock) => {
      const done = new AbortController();
      try {
        return await clock.within(this.#turn!.signal, (signal) => work((request) => this.#client.fetchWhole(request, done.signal), signal));
      } finally {
        done.abort();
      }
    });
  }

  async close(why = "The session was closed."): Promise<void> {
    this.#closing.abort(new LecternError("session_closed", `${why} Open the page again with web.open.`));
    await this.#tab.close();
    this.#client.close();
    await this.#profile?.close();
  }

  #inTurn<T>(call: Call, work: (clock: CallClock) => Promise<T>): Promise<T> {
    this.#turn?.call.onBlocking?.();
    return this.#takeTurn(async () => {
      this.#closing.signal.throwIfAborted();
      this.#checkSameWay(call);
      const clock = call.clock ?? new CallClock(this.#browser.settings.limits.callMs);
      if (Date.now() >= clock.deadline) throw clock.timeout();
      await this.#profile?.loadOnce();
      call.signal.throwIfAborted();
      const ending = new AbortController();
      const listening = [this.#closing.signal, call.signal].map((signal) => onAbort(signal, () => ending.abort(signal.reason)));
      this.#turn = { call, signal: ending.signal };
      this.#watch.begin(call);
      try {
        return await work(clock);
      } finally {
        this.#watch.end();
        this.#turn = undefined;
        for (const stopListening of listening) stopListening();
        await this.#profile?.save();
      }
    }, call.signal);
  }

  async #perform(call: Call, order: Order, clock: CallClock): Promise<TabAnswer> {
    const { action } = order;
    const scripts: Scripts = "scripts" in action ? action.scripts : "on";
    const show = (response: WholeResponse) => this.#tab.run({ ...order, action: { kind: "load", response, scripts } }, clock, call.signal);
    // A first page is fetched while its worker starts, and a slow or failing server then holds no worker.
    const isFirstPage = action.kind === "open" && !this.#tab.isLive;
    const begin = () =>
      isFirstPage ? this.#navigate(typedAddress(action.url), clock).then(show) : this.#approvingClicks(call, order, clock);
    // Where the page tried to go by itself since the last call matters only if the agent stays with it.
    if (action.kind !== "read") this.#watch.held = undefined;
    const answer = await this.#approvingSites(call, clock, begin, show);
    this.#document = answer.document;
    return answer;
  }

  async #approvingClicks(call: Call, order: Order, clock: CallClock): Promise<TabAnswer> {
    try {
      return await this.#tab.run(order, clock, call.signal);
    } catch (error) {
      if (!(error instanceof HeldClick)) throw error;
      const byPerson = await clock.paused(() => call.approvals.click(error.click, this.#turn!.signal));
      return this.#approvingClicks(call, { ...order, resume: { byPerson } }, clock);
    }
  }

  #checkSameWay({ proxy, profile }: Call): void {
    if ((proxy && proxy !== this.#proxy) || (profile && profile.path !== this.#profile?.profile.path)) {
      throw new LecternError("bad_argument", "This session was opened with another egress route or profile. Open a new session.");
    }
  }

  /** Whenever a step ends at a site that needs approval: asks, sends the request that was held, and goes on from its response. */
  async #approvingSites<T>(
    call: Call,
    clock: CallClock,
    begin: () => Promise<T>,
    resume: (response: WholeResponse) => Promise<T>,
  ): Promise<T> {
    for (let step = begin(); ;) {
      const isDenied = await step.then(
        () => false,
        (error) => error instanceof Denial,
      );
      const { held } = this.#watch;
      if (!held || isDenied) return step;
      this.#watch.held = undefined;
      await clock.paused(() => call.approvals.visit(new URL(held.url), this.#turn!.signal));
      step = this.#navigate(held, clock).then(resume);
    }
  }

  #navigate(request: NetRequest, clock: CallClock): Promise<WholeResponse> {
    return clock.within(this.#turn!.signal, (signal) => this.#client.fetchWhole(request, signal));
  }
}

function typedAddress(url: string): NetRequest {
  return createRequest(url, { destination: "document", mode: "navigate" });
}
