// One of a context's windows: its documents, how far the latest has loaded, and the responses that its history can show again.
import { LRUCache } from "lru-cache";
import type { CDPSession, Page } from "playwright-core";
import { MB } from "../../../base/units.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import { isHttp, withoutFragment } from "../../../engine/url/href.ts";
import { Frames } from "./frames.ts";

/** Pictures and late scripts may keep the load event away for long. */
const LOAD_EVENT_MS = 5000;
const ANIMATION_START_MS = 250;
const SHORT_ANIMATION_MS = 1000;
const HISTORY_BYTES = 32 * MB;

export class Window {
  readonly page: Page;
  readonly cdp: CDPSession;
  /** Its top frame's. */
  readonly id: string;
  readonly frames: Frames;
  readonly opener: Window | undefined;
  /** Chromium's name for the current document. */
  documentId = "";
  response: WholeResponse | undefined;
  /** It is on its way to be the next document. */
  delivered: WholeResponse | undefined;
  runsScripts = true;
  hasScriptFailed = false;
  isRefreshNoted = false;
  shownAt = Date.now();
  /** When the current document had been parsed. Infinity until then. */
  parsedAt = 0;
  isNavigating = false;
  #lastAnimationEnds = 0;
  /** An animation starts a frame or two after it is made. By its id, until when that is waited for. */
  readonly #unstarted = new LRUCache<string, number>({ max: 100 });
  #isLoading = false;
  #hasBlankStart = true;
  readonly #kept = new LRUCache<string, WholeResponse>({ maxSize: HISTORY_BYTES, sizeCalculation: ({ bytes }) => bytes.length + 1024 });

  constructor(page: Page, cdp: CDPSession, id: string, opener: Window | undefined, announce: (frameId: string) => void) {
    [this.page, this.cdp, this.id, this.opener] = [page, cdp, id, opener];
    this.frames = new Frames(page, cdp, announce);
    cdp.on("Page.frameStartedLoading", ({ frameId }) => frameId === id && (this.#isLoading = this.isNavigating = true));
    cdp.on("Page.frameStoppedLoading", ({ frameId }) => frameId === id && this.#stopped());
    cdp.on("Page.navigatedWithinDocument", ({ frameId }) => frameId === id && (this.isNavigating = false));
    cdp.on("Animation.animationCreated", (made) => this.#unstarted.set(made.id, Date.now() + ANIMATION_START_MS));
    cdp.on("Animation.animationCanceled", (canceled) => this.#unstarted.delete(canceled.id));
    cdp.on("Animation.animationStarted", ({ animation: { id: started, source } }) => {
      this.#unstarted.delete(started);
      const ms = source ? source.delay + source.duration * (source.iterations ?? Infinity) : Infinity;
      if (ms <= SHORT_ANIMATION_MS) this.#lastAnimationEnds = Math.max(this.#lastAnimationEnds, Date.now() + ms);
    });
    cdp.on("Page.domContentEventFired", () => (this.parsedAt = Date.now()));
    cdp.on("Page.frameNavigated", ({ frame }) => frame.id === id && this.#committed(frame.loaderId, frame.url));
  }

  /** When the last of its short transitions and animations ends, in shadow trees too. */
  get animatedUntil(): number {
    return Math.max(this.#lastAnimationEnds, ...this.#unstarted.values());
  }

  /** A page has opened it, and it has gone nowhere yet. */
  get isUnused(): boolean {
    return this.opener !== undefined && !this.response && /^(about:blank|:?)$/.test(this.page.url());
  }

  get isLoading(): boolean {
    return this.isNavigating || (this.#isLoading && Date.now() - this.parsedAt < LOAD_EVENT_MS);
  }

  /** A window that a page opened has its first document by now. */
  async start(): Promise<void> {
    await Promise.all([this.frames.watch(this.cdp), this.cdp.send("Animation.enable")]);
    const [{ loaderId }] = await this.frames.list();
    if (this.documentId) return;
    this.#committed(loaderId, this.page.url());
    this.#isLoading = this.opener !== undefined;
    void this.page.waitForLoadState("domcontentloaded").then(() => (this.parsedAt = Date.now()));
    void this.page.waitForLoadState().then(() => this.documentId === loaderId && (this.#isLoading = false));
  }

  /** A window begins on a blank page, to which a site's own Back button must not lead. Chromium can only forget all other entries. */
  async forgetBlankStart(): Promise<void> {
    if (!this.#hasBlankStart || !this.response) return;
    this.#hasBlankStart = false;
    const { entries, currentIndex } = await this.cdp.send("Page.getNavigationHistory");
    if (entries.length === 2 && currentIndex === 1 && entries[0].url === "about:blank") await this.cdp.send("Page.resetNavigationHistory");
  }

  keptFor(url: string): WholeResponse | undefined {
    return this.#kept.get(withoutFragment(url));
  }

  /** For a link that says `download`. It was answered as a navigation is, so what Chromium has saved may be a blank page. */
  takeDelivered(url: string): WholeResponse | undefined {
    const { delivered } = this;
    if (!delivered || withoutFragment(delivered.url) !== withoutFragment(url)) return undefined;
    this.delivered = undefined;
    return delivered;
  }

  /** No request is made for a file that a script has made, so a blank page stands in for it. */
  async showMadeFile(file: WholeResponse): Promise<void> {
    [this.delivered, this.isNavigating] = [file, true];
    await this.cdp.send("Page.navigate", { url: "about:blank" });
  }

  async setScripting(runsScripts: boolean): Promise<void> {
    if (runsScripts === this.runsScripts) return;
    this.runsScripts = runsScripts;
    await this.cdp.send("Emulation.setScriptExecutionDisabled", { value: !runsScripts });
  }

  #stopped(): void {
    this.#isLoading = this.isNavigating = false;
    this.parsedAt = Math.min(this.parsedAt, Date.now());
  }

  #committed(loaderId: string, url: string): void {
    const isDelivered =
      this.delivered && withoutFragment(url) === (isHttp(this.delivered.url) ? withoutFragment(this.delivered.url) : "about:blank");
    this.response = isDelivered ? this.delivered : undefined;
    if (this.response) this.#kept.set(withoutFragment(url), this.response);
    [this.documentId, this.delivered, this.parsedAt] = [loaderId, undefined, Infinity];
    this.isNavigating = this.hasScriptFailed = this.isRefreshNoted = false;
  }
}
