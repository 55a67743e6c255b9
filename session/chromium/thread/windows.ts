// A context's windows: which is current, which are on their way, and what came of the navigation that an action began.
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, Page } from "playwright-core";
import { LecternError } from "../../../base/errors.ts";
import type { Incident } from "../../../engine/incidents.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import { withoutFragment } from "../../../engine/url/href.ts";
import type { NavigationListener } from "./requests.ts";
import { Window } from "./window.ts";

interface Parts {
  context: BrowserContext;
  maxWindows: number;
  announce(frameId: string): void;
  report(incident: Incident): void;
  /** Hears of a window before any of its events is missed, as far as Chromium allows. */
  watch(window: Window): Promise<void>;
}

/** From `window.open` to the window's first request, or to a blank window's being there. */
const OPENING_MS = 1000;
const POLL_MS = 10;
/** As long as Chromium itself lets a click open a window. */
const ACTIVATION_MS = 5000;

const showsError = (): LecternError =>
  new LecternError("network", "Chromium could not load the page, and shows an error of its own. Go back, or open another address.");

export class Windows implements NavigationListener {
  readonly all: Window[] = [];
  current!: Window;
  /** Chromium's name for the context. */
  contextId = "";
  /** A person opens what they like. */
  activatedUntil = 0;
  /** Counts what may have changed the page. */
  events = 0;
  /** The window whose navigation waits for approval. One that has had no document is not among `all`. */
  #held: Window | undefined;
  #heldNewId: string | undefined;
  readonly #parts: Parts;
  /** Windows that have asked for their first document, and what they got. */
  readonly #coming = new Map<string, WholeResponse | undefined>();
  #starting = 0;
  #expectedUntil = 0;
  /** The latest address that a page has sent a window to. A new window is named once it is there. */
  #goneTo: { url: string; window?: Window } | undefined;
  #isOwnNavigation = false;
  #failure: LecternError | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get isOpening(): boolean {
    return this.#starting > 0 || this.#coming.size > 0 || Date.now() < this.#expectedUntil;
  }

  async openFirst(page: Page): Promise<void> {
    this.current = await this.#add(page);
    this.#parts.context.on("page", (opened) => this.#opened(opened));
  }

  /** Until a document comes, a navigation that fails is the action's own failure. */
  acted(): void {
    this.activatedUntil = Math.max(this.activatedUntil, Date.now() + ACTIVATION_MS);
    this.#isOwnNavigation = true;
    if (this.#held && !this.all.includes(this.#held)) void this.#held.page.close().catch(() => {});
    this.#held = undefined;
  }

  /** Call when the site has been approved. */
  turnToHeld(): void {
    const held = this.#held;
    if (!held || held.page.isClosed()) return;
    if (!this.all.includes(held)) this.all.push(held);
    this.turnTo(held);
  }

  /** The page's own navigations are only noted from here on. */
  rested(): LecternError | undefined {
    const failure = this.#failure ?? (this.current.page.url().startsWith("chrome-error:") ? showsError() : undefined);
    [this.#failure, this.#isOwnNavigation] = [undefined, false];
    return failure;
  }

  /** The window that was sent to a download's address, unless it came of a link that says `download`. Its opener may be the one to tell of it. */
  async takeGoneTo(url: string): Promise<Window | undefined> {
    const goneTo = this.#goneTo;
    if (!goneTo || withoutFragment(url) !== withoutFragment(goneTo.url)) return undefined;
    for (const until = Date.now() + OPENING_MS; !goneTo.window && this.isOpening && Date.now() < until;) await sleep(POLL_MS);
    this.#goneTo = undefined;
    return goneTo.window;
  }

  turnTo(window: Window): void {
    this.current = window;
    window.shownAt = Date.now();
  }

  /** Says whether a window was waiting for its page. */
  async stopLoading(): Promise<boolean> {
    const { current } = this;
    const wasWaiting = current.isNavigating || this.#coming.size > 0;
    this.#coming.clear();
    if (current.isNavigating) await current.cdp.send("Page.stopLoading");
    current.isNavigating = false;
    return wasWaiting;
  }

  began(id: string): void {
    this.events++;
    const window = this.#find(id);
    // Chromium stops parsing a page that sets out for another, so there is no whole page to stay at.
    this.#isOwnNavigation ||= window?.parsedAt === Infinity;
    if (window) window.isNavigating = true;
    else this.#coming.set(id, undefined);
    if (!window) this.#expectedUntil = 0;
  }

  delivered(id: string, response: WholeResponse): void {
    const window = this.#find(id);
    this.#isOwnNavigation = false;
    if (window) window.delivered = response;
    else this.#coming.set(id, response);
  }

  holdIfNew(id: string): boolean {
    if (this.#find(id) || !this.#isOwnNavigation) return false;
    [this.#heldNewId, this.#expectedUntil] = [id, Date.now() + OPENING_MS];
    return true;
  }

  stayed(id: string, error?: LecternError): void {
    const window = this.#find(id);
    this.events++;
    this.#coming.delete(id);
    if (window) window.isNavigating = false;
    if (error?.code === "approval_denied") [this.#held, this.#failure] = [window ?? this.#held, this.#isOwnNavigation ? error : undefined];
    else if (error && this.#isOwnNavigation) this.#failure = error;
    else if (error) this.#parts.report({ kind: "navigation-failed", error });
  }

  #find(id: string): Window | undefined {
    return this.all.find((window) => window.id === id);
  }

  async #opened(page: Page): Promise<void> {
    const { maxWindows, report } = this.#parts;
    const wasAskedFor = Date.now() < this.activatedUntil;
    // As a pop-up blocker does, it lets one action open one window.
    if (this.activatedUntil !== Infinity) this.activatedUntil = 0;
    this.#starting++;
    this.#expectedUntil = 0;
    try {
      const window = await this.#add(page);
      if (!wasAskedFor) {
        report({ kind: "popup-blocked", url: page.url() });
        return await page.close();
      }
      if (window.id === this.#heldNewId) return void ([this.#held] = this.all.splice(this.all.indexOf(window), 1));
      if (this.#goneTo) this.#goneTo.window ??= window;
      this.turnTo(window);
      if (this.all.length <= maxWindows) return;
      const oldest = this.all.reduce((a, b) => (b.shownAt < a.shownAt ? b : a));
      report({ kind: "window-displaced", url: oldest.page.url() });
      await oldest.page.close();
    } catch {
      // It has closed already.
      this.#coming.clear();
    } finally {
      this.#starting--;
      this.events++;
    }
  }

  async #add(page: Page): Promise<Window> {
    const [cdp, openerPage] = await Promise.all([this.#parts.context.newCDPSession(page), page.opener()]);
    const { targetId, browserContextId = "" } = (await cdp.send("Target.getTargetInfo")).targetInfo;
    this.contextId = browserContextId;
    const opener = this.all.find((each) => each.page === openerPage) ?? (this.all.length > 0 ? this.current : undefined);
    const window = new Window(page, cdp, targetId, opener, this.#parts.announce);
    window.delivered = this.#coming.get(targetId);
    this.#coming.delete(targetId);
    this.all.push(window);
    cdp.on("Page.windowOpen", ({ url }) => ([this.#expectedUntil, this.#goneTo] = [Date.now() + OPENING_MS, { url }]));
    // A link or a form may name a window that is open.
    cdp.on("Page.frameRequestedNavigation", ({ frameId, reason, disposition, url }) => {
      if (disposition === "currentTab" && this.#find(frameId)) this.#goneTo = { url, window: this.#find(frameId) };
      const aimedAt = disposition === "currentTab" && /^(formSubmission|anchorClick)/.test(reason) && this.#find(frameId);
      if (aimedAt && window === this.current && this.#isOwnNavigation) this.turnTo(aimedAt);
    });
    if (page.isClosed()) this.#closed(window);
    else page.once("close", () => this.#closed(window));
    await Promise.all([window.start(), this.#parts.watch(window)]);
    return window;
  }

  #closed(window: Window): void {
    this.events++;
    if (this.all.includes(window)) this.all.splice(this.all.indexOf(window), 1);
    const next = this.all.find((each) => each === window.opener) ?? this.all.at(-1);
    if (this.current === window && next) this.turnTo(next);
  }
}
