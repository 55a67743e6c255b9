// One browser tab with its cookies and storage. It does one call at a time.
import { onAbort } from "../base/abort.ts";
import { LecternError } from "../base/errors.ts";
import { takingTurns } from "../base/turns.ts";
import type { NetClient } from "../engine/net/client.ts";
import { CookieJar } from "../engine/net/cookie-jar.ts";
import { createRequest, type NetRequest, type WholeResponse } from "../engine/net/messages.ts";
import { type Route, routeKey } from "../engine/net/route.ts";
import { Denial } from "./approvals/approvals.ts";
import type { Click } from "./approvals/types.ts";
import type { Browser } from "./browser.ts";
import { DurableTab, type TimedAsker } from "./workers/durable-tab.ts";
import type { Call } from "./call.ts";
import { Contexts } from "./contexts.ts";
import type { Snapshot } from "./driver/snapshot.ts";
import { EngineChooser } from "./engine-chooser.ts";
import { suggestedName } from "./files/names.ts";
import { CallClock } from "./policy/call-clock.ts";
import { ProfileLink } from "./profiles/profile-link.ts";
import { Repeats } from "./repeats.ts";
import { RequestWatch } from "./request-watch.ts";
import type { EngineChoice } from "./driver/engines.ts";
import { emptyStorage } from "./requests/storage.ts";
import {
  type PageRequest,
  type Presentation,
  type Replies,
  type TabAnswer,
  type TabReply,
  type TabRequest,
  typesSecret,
} from "./requests/tab-request.ts";

/** Something that `web.save` can keep. */
export interface SaveableFile {
  bytes: Uint8Array;
  /** As the page or the server suggested it. */
  name: string;
  url: string;
}

/** One call's time in the session. */
interface Turn {
  call: Call;
  clock: CallClock;
  /** Aborts when the call is cancelled, the session closes, or the turn is over. */
  signal: AbortSignal;
}

const TURN_OVER = new LecternError("cancelled", "The call has ended.");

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
  readonly #engines: EngineChooser;
  readonly #contexts: Contexts;
  readonly #repeats = new Repeats();
  readonly #closing = new AbortController();
  readonly #takeTurn = takingTurns(1);
  /** The document of the latest answer. */
  #document: string | undefined;
  /** The call whose turn it is. */
  #caller: Call | undefined;

  constructor(browser: Browser, call: Call) {
    const { identity, limits, secrets, boundSecrets, debug, engine } = browser.settings;
    const [cookies, storage] = [new CookieJar(), emptyStorage()];
    this.#browser = browser;
    this.#proxy = call.proxy;
    this.#profile = call.profile && new ProfileLink(call.profile, cookies, storage);
    this.#watch = new RequestWatch(browser.settings, call);
    this.#client = browser.gateway.client({ owner: call.run.account, proxy: call.proxy, cookies, observer: this.#watch });
    if (browser.settings.obeysRobots) {
      const scope = JSON.stringify([call.run.account, routeKey(call.proxy)]);
      const rulesAt = (url: string, signal: AbortSignal) => this.#client.fetchWhole(createRequest(url, { credentials: "omit" }), signal);
      this.#watch.admitPage = (url, signal) => browser.robots.check(url, scope, (address) => rulesAt(address, signal));
    }
    this.#tab = new DurableTab(
      browser.pool,
      this.#closing.signal,
      {
        client: this.#client,
        cookies,
        storage,
        code: { account: call.run.account, folder: browser.settings.codeFolder },
        identity,
        limits,
        secrets,
        boundSecrets,
        debug,
        busyMs: Math.min(limits.callMs, MAX_BUSY_MS),
        downloaded: (file, name) => (this.latest = { bytes: file.bytes, url: file.url, name: suggestedName(file, name) }),
        readUpload: (path) => this.#watch.call.readUpload(path),
        diagnose: (diagnostic) => this.#watch.diagnose(diagnostic),
      },
      engine !== null,
    );
    this.#contexts = new Contexts(browser, this.#watch, { cookies, storage, route: call.proxy });
    this.#engines = new EngineChooser(this.#tab, engine ?? "builtin", engine === null ? undefined : this.#contexts);
  }

  /** An `engine` holds for the session's later calls too. */
  send<Request extends TabRequest>(call: Call, request: Request, engine?: EngineChoice): Promise<Replies[Request["kind"]]> {
    // Taken now: by its turn, an earlier call may have left the document that this one's numbers came from.
    const numbersOf = this.#document;
    const perform = () =>
      this.#inTurn(call, (turn): Promise<TabReply> => {
        this.#engines.choose(engine);
        if (request.kind === "open") this.#watch.log.clear();
        if (request.kind === "log") return this.#engines.send({ ...request, requests: this.#watch.log.entries }, askerIn(turn, numbersOf));
        this.#contexts.hasSecret ||= typesSecret(request);
        const send = (sent: TabRequest) => this.#engines.send(sent, askerIn(turn, numbersOf));
        return "as" in request ? this.#showPage(turn, request, send as (sent: PageRequest) => Promise<TabAnswer>) : send(request);
      });
    return this.#repeats.once(call, request, perform) as Promise<Replies[Request["kind"]]>;
  }

  /** Shows the same page in another engine, with the same cookies and storage. */
  move(call: Call, engine: EngineChoice, as: Presentation): Promise<TabAnswer> {
    return this.#inTurn(call, async (turn) => {
      this.#engines.choose(engine);
      const answer = await this.#engines.move(as, askerIn(turn, this.#document));
      this.#document = answer.document;
      return answer;
    });
  }

  /** Fetches an address with the session's cookies, and leaves its page where it is. */
  download(call: Call, url: string, fields: Partial<NetRequest> = {}): Promise<WholeResponse> {
    return this.#inTurn(call, (turn) => {
      const begin = () => this.#navigate(turn, { ...typedAddress(url), isDownload: true, ...fields });
      return this.#approvingSites(turn, begin, async (response) => response);
    });
  }

  /** A PNG of a page that Chromium loads and runs, or of a snapshot that it only draws. Its requests go as the session's own do. */
  picture(call: Call, subject: WholeResponse | Snapshot): Promise<Uint8Array> {
    return this.#inTurn(call, ({ clock, signal: turn }) => clock.within(turn, (signal) => this.#contexts.picture(subject, signal)));
  }

  /** Opens an address for a person, in a Chromium that has a window. Resolves when they have closed it, or the signal aborts. */
  handOver(call: Call, url: string, done: AbortSignal): Promise<void> {
    return this.#inTurn(call, () => this.#contexts.handOver(url, done));
  }

  async close(why = "The session was closed."): Promise<void> {
    this.#closing.abort(new LecternError("session_closed", `${why} Open the page again with web.open.`));
    await this.#engines.close();
    this.#client.close();
    await this.#profile?.close();
  }

  #inTurn<T>(call: Call, work: (turn: Turn) => Promise<T>): Promise<T> {
    this.#caller?.onBlocking?.();
    return this.#takeTurn(async () => {
      this.#closing.signal.throwIfAborted();
      this.#checkSameWay(call);
      const clock = call.clock ?? new CallClock(this.#browser.settings.limits.callMs);
      if (Date.now() >= clock.deadline) throw clock.timeout();
      await this.#profile?.loadOnce();
      call.signal.throwIfAborted();
      const ending = new AbortController();
      const listening = [this.#closing.signal, call.signal].map((signal) => onAbort(signal, () => ending.abort(signal.reason)));
      this.#caller = call;
      this.#watch.begin(call);
      try {
        return await work({ call, clock, signal: ending.signal });
      } finally {
        this.#watch.end();
        this.#caller = undefined;
        for (const stopListening of listening) stopListening();
        ending.abort(TURN_OVER);
        await this.#profile?.save();
      }
    }, call.signal);
  }

  async #showPage(turn: Turn, request: PageRequest, send: (request: PageRequest) => Promise<TabAnswer>): Promise<TabAnswer> {
    const scripts = "scripts" in request ? request.scripts : "on";
    const show = (response: WholeResponse) => send({ kind: "load", response, scripts, as: request.as });
    // A first page is fetched while its worker starts, and slow or failing servers then hold one worker at most.
    const isFirstPage = request.kind === "open" && !this.#tab.isLive && this.#engines.engineFor(request.url) === "builtin";
    if (isFirstPage) this.#tab.expectPage();
    const begin = () =>
      isFirstPage ? this.#navigate(turn, { ...typedAddress(request.url), headers: request.headers ?? [] }).then(show) : send(request);
    // Where the page tried to go by itself since the last call matters only if the agent stays with it.
    if (request.kind !== "read") this.#watch.held = undefined;
    const answer = await this.#approvingSites(turn, begin, show);
    this.#document = answer.document;
    return answer;
  }

  #checkSameWay({ proxy, profile }: Call): void {
    if ((proxy && proxy !== this.#proxy) || (profile && profile.path !== this.#profile?.profile.path)) {
      throw new LecternError("bad_argument", "This session was opened with another egress route or profile. Open a new session.");
    }
  }

  /** Whenever a step ends at a site that needs approval: asks, sends the request that was held, and goes on from its response. */
  async #approvingSites<T>(turn: Turn, begin: () => Promise<T>, resume: (response: WholeResponse) => Promise<T>): Promise<T> {
    for (let step = begin(); ;) {
      const isDenied = await step.then(
        () => false,
        (error) => error instanceof Denial,
      );
      const { held } = this.#watch;
      if (!held || isDenied) return step;
      this.#watch.held = undefined;
      await turn.clock.paused(() => turn.call.approvals.visit(new URL(held.url), turn.signal));
      step = this.#navigate(turn, held).then(resume);
    }
  }

  #navigate({ clock, signal: turn }: Turn, request: NetRequest): Promise<WholeResponse> {
    return clock.within(turn, (signal) => this.#client.fetchWhole(request, signal));
  }
}

function askerIn(turn: Turn, numbersOf: string | undefined): TimedAsker {
  const { approvals } = turn.call;
  const approve = (click: Click) => turn.clock.paused(() => approvals.click(click, turn.signal));
  return { ...turn, terms: { numbersOf, holds: approvals.holds }, approve };
}

function typedAddress(url: string): NetRequest {
  return createRequest(url, { destination: "document", mode: "navigate" });
}
