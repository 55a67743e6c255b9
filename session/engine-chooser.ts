// Holds a session's tab in one engine or the other, and moves it: when it is told to, or when a page plainly needs Chromium.
import { MessageChannel } from "node:worker_threads";
import { LecternError } from "../base/errors.ts";
import type { Note } from "../base/notes.ts";
import { isHttp, withoutFragment } from "../engine/url/href.ts";
import type { DurableTab, TimedAsker } from "./workers/durable-tab.ts";
import type { ContextLink } from "./chromium/main/context-link.ts";
import type { Contexts } from "./contexts.ts";
import type { Engine, EngineChoice, Need } from "./driver/engines.ts";
import type { PageRequest, Presentation, TabAnswer, TabReply, TabRequest } from "./requests/tab-request.ts";
import { MASK } from "./secrets/mask.ts";

/** Chromium runs such scripts in a third of the time, which repays its start. */
const SLOW_SCRIPTS_MS = 1500;
/** Starting Chromium and loading a page in it is not begun with less. */
const MOVING_MS = 3000;
/** A page may change a cookie between calls, and a profile is to have it. */
const STATE_EVERY_MS = 1000;

const NEEDS: Record<Need, string> = {
  canvas: "is mostly a canvas",
  feature: "needs what the built-in engine lacks",
  blank: "is nearly blank after a script failed",
  time: "has scripts that ran out of time",
};

export class EngineChooser {
  readonly #tab: DurableTab;
  readonly #chromium: Contexts | undefined;
  #choice: EngineChoice;
  #link: ContextLink | undefined;
  #stateTimer: NodeJS.Timeout | undefined;
  /** The latest answer's. */
  #shown: Pick<TabAnswer, "url" | "document"> | undefined;

  constructor(tab: DurableTab, choice: EngineChoice, chromium: Contexts | undefined) {
    [this.#tab, this.#choice, this.#chromium] = [tab, choice, chromium];
  }

  /** It holds for the session's later calls too. */
  choose(choice: EngineChoice | undefined): void {
    if (choice === "chromium" && !this.#chromium) {
      throw new LecternError(
        "bad_argument",
        "Chromium is not turned on. Leave engine out, or ask the operator to set chromium: true (--chromium).",
      );
    }
    this.#choice = choice ?? this.#choice;
  }

  /** For an address that is about to be opened. Under "auto", a session that has moved stays in Chromium. */
  engineFor(url: string): Engine {
    if (!this.#chromium || this.#choice === "builtin" || !isHttp(url)) return "builtin";
    return this.#choice === "chromium" || this.#link || this.#chromium.isSlow(url) ? "chromium" : "builtin";
  }

  async send(request: TabRequest, asker: TimedAsker): Promise<TabReply> {
    if (request.kind === "log") return this.#inStep(() => this.#tab.send(request, asker));
    const isArrival = request.kind === "open" || request.kind === "load";
    if (!isArrival) return "as" in request ? this.#show(request, asker) : this.#inStep(() => this.#tab.send(request, asker));
    const engine = this.engineFor(request.kind === "open" ? request.url : request.response.url);
    const isForSlowSite = engine === "chromium" && this.#choice === "auto" && !this.#link;
    await this.#enter(engine);
    const answer = await this.#show(request, asker);
    return isForSlowSite ? noted(answer, "This is in Chromium, since the site's scripts were slow in the built-in engine.") : answer;
  }

  /** To the engine that was chosen last. */
  move(as: Presentation, asker: TimedAsker): Promise<TabAnswer> {
    return this.#move(this.engineFor(this.#shown?.url ?? ""), as, asker);
  }

  async close(): Promise<void> {
    await this.#leaveChromium();
    await this.#tab.close();
  }

  async #show(request: PageRequest, asker: TimedAsker): Promise<TabAnswer> {
    const mayMove = this.#chromium !== undefined && this.#choice === "auto" && !this.#link;
    // Scripts that would take all of the call's time leave half of it to Chromium.
    const isHurried = mayMove && (request.kind === "open" || request.kind === "load");
    const terms = { ...asker.terms, scriptMs: isHurried ? (asker.clock.deadline - Date.now()) / 2 : undefined };
    const answer = (await this.#inStep(() => this.#tab.send(request, { ...asker, terms }))) as TabAnswer;
    // A worker that is lost takes its driver along, and the page is read again by the built-in engine.
    if (answer.engine === "builtin") await this.#leaveChromium();
    const isNew = answer.document !== this.#shown?.document;
    this.#shown = answer;
    const isSlow = answer.need === "time" || (isNew && answer.scriptMs > SLOW_SCRIPTS_MS);
    if (isSlow && isHttp(answer.url)) this.#chromium?.markSlow(answer.url);
    if (isSlow && mayMove && !answer.need) this.#chromium!.warmUp();
    if (!answer.need || !isHttp(answer.url)) return answer;

    const why = `The page ${NEEDS[answer.need]}`;
    if (!this.#chromium)
      return noted(answer, `${why}. Chromium could show it: the operator can turn that on with chromium: true (--chromium).`);
    // What has been typed into a page, and its other windows, would be lost.
    const canMove =
      mayMove && isNew && answer.windows === 1 && this.#tab.transcript.isWhole && Date.now() < asker.clock.deadline - MOVING_MS;
    if (!canMove)
      return noted(
        answer,
        `${why}. To move to Chromium, call web.open with engine "chromium"${request.as.links === "numbered" ? ", this session and no url" : ""}.`,
      );
    try {
      return noted(await this.#move("chromium", request.as, asker), `${why}, so it was moved to Chromium.`);
    } catch (error) {
      if (this.#link || !(error instanceof LecternError) || !this.#tab.isLive) throw error;
      return noted(answer, `${why}. ${error.message}`);
    }
  }

  /** The page comes from the bytes that it came as, so nothing is sent again. Only an address that a script made up is asked for. */
  async #move(engine: Engine, as: Presentation, asker: TimedAsker): Promise<TabAnswer> {
    if ((engine === "chromium") === (this.#link !== undefined && !this.#link.loss)) return this.#show({ kind: "read", as }, asker);
    const { kept, transcript } = this.#tab;
    if (!kept || !this.#shown) throw new LecternError("bad_argument", "The session has no page to move. Give a url.");
    const url = this.#shown.url.includes(MASK) ? kept.url : this.#shown.url;
    await this.#enter(engine);
    await this.#link?.context.replay(transcript.replies);
    const isAsSent = withoutFragment(url) === withoutFragment(kept.url) || !isHttp(url);
    try {
      return await this.#show(
        isAsSent ? { kind: "load", response: { ...kept, url }, scripts: "on", as } : { kind: "open", url, scripts: "on", as },
        asker,
      );
    } finally {
      void this.#link?.context.replay([]);
    }
  }

  async #enter(engine: Engine): Promise<void> {
    if (this.#link && (engine === "builtin" || this.#link.loss)) await this.#leaveChromium().then(() => this.#tab.changeDriver(undefined));
    if (engine === "builtin" || this.#link) return;
    const { port1: driver, port2: worker } = new MessageChannel();
    // The old page stays until Chromium has started. What it stores from here on is not carried over.
    this.#link = await this.#chromium!.forTab(driver);
    await this.#tab.changeDriver(worker);
    this.#stateTimer = setInterval(() => this.#link?.takeState().catch(() => {}), STATE_EVERY_MS).unref();
  }

  async #inStep(work: () => Promise<TabReply>): Promise<TabReply> {
    const link = this.#link;
    if (!link) return work();
    if (link.loss) throw link.loss;
    await link.giveState();
    try {
      return await work();
    } finally {
      await (this.#tab.isLive ? link.takeState().catch(() => {}) : this.#leaveChromium());
    }
  }

  async #leaveChromium(): Promise<void> {
    const link = this.#link;
    this.#link = undefined;
    clearInterval(this.#stateTimer);
    await link?.takeState().catch(() => {});
    await link?.close();
  }
}

function noted(answer: TabAnswer, text: Note["text"]): TabAnswer {
  return { ...answer, notes: [...answer.notes, { text }] };
}
