// What a context's pages are waiting for from the network, and what they did not get.
import type { BrowserContext, Page, Request } from "playwright-core";
import { type HeldRequest, RequestHolds } from "../../../base/request-holds.ts";
import { isServersFailure, unusable } from "../../../engine/fetch/unusable.ts";
import type { Incident } from "../../../engine/incidents.ts";
import { createRequest } from "../../../engine/net/messages.ts";
import { addressKey } from "../address-key.ts";
import type { OwnerCalls } from "../protocol.ts";
import type { Remote } from "../rpc.ts";
import { Channels } from "./channels.ts";
import { destinationOf, type Requests } from "./requests.ts";

const MAX_LOST_SHEETS = 500;
const FIRST_MESSAGE_MS = 400;
const HOLDING_TYPES = new Set(["document", "script", "stylesheet", "xhr", "fetch", "eventsource", "other"]);

/** Keeps an answer waiting. */
interface Hold {
  until: number;
  page?: Page;
  url?: string;
  ranOut?: () => void;
}

export class Traffic {
  /** Counts what may have changed the page. */
  events = 0;
  waitsForPictures = false;
  readonly requestHolds = new RequestHolds();
  readonly lostSheets = new Set<string>();
  readonly channels = new Channels(this.requestHolds);
  readonly #requests: Requests;
  readonly #report: (incident: Incident) => void;
  readonly #holds = new Map<object, Hold>();
  /** Those whose hold has run out, until they are answered. */
  readonly #late = new Map<Request, HeldRequest>();

  constructor(requests: Requests, report: (incident: Incident) => void) {
    this.#requests = requests;
    this.#report = report;
  }

  get isBusy(): boolean {
    for (const [key, { until, ranOut }] of this.#holds) {
      if (Date.now() < until) continue;
      this.#holds.delete(key);
      ranOut?.();
    }
    return this.#holds.size > 0 || this.channels.areAwaited;
  }

  holdFor(work: Promise<void>): void {
    this.#hold(work, Infinity);
    void work.finally(() => this.#release(work));
  }

  socketFailed(url: string): void {
    this.holdFor(this.#failed(url.replace(/^ws/, "http"), "fetch", "WebSocket"));
  }

  /** Chromium tells a page of the request for such a worker's script, and never of its end. The worker's first message is waited for instead. */
  sharedWorkerBegan(url: string): void {
    this.requestHolds.takeForLongPoll(url);
    for (const [key, hold] of this.#holds) if (hold.url === url) this.#release(key);
    this.#hold({}, FIRST_MESSAGE_MS);
  }

  /** `owner` is told of each status. */
  watch(context: BrowserContext, owner: Remote<OwnerCalls>): void {
    context.on("request", (request) => {
      const [url, page] = [request.url(), pageOf(request)];
      const holds = this.waitsForPictures || HOLDING_TYPES.has(request.resourceType());
      const held = holds && page && !isTop(request) && this.requestHolds.holdFor(url, request.postDataBuffer());
      if (!held) return;
      const ranOut = (): void => {
        held.ranOut();
        this.#late.set(request, held);
        this.#report({ kind: "request-slow", url: held.address });
      };
      this.#hold(request, held.ms, { page, url, ranOut });
    });
    context.on("response", (response) => {
      const request = response.request();
      if (isTop(request)) {
        this.requestHolds.isAfterAction = false;
        return this.#releaseAll(pageOf(request));
      }
      this.requestHolds.answered(request.url());
      void owner.answered(createRequest(request.url(), { method: request.method() }), response.status());
      this.#noteSheet(request, response.status() >= 400);
      this.#noteStatus(request.url(), request.resourceType(), response.status());
      if (!/^(fetch|eventsource)$/.test(request.resourceType())) return;
      this.channels.bodyBegan(response, pageOf(request), this.#holds.get(request)?.until ?? 0);
      this.#holds.delete(request);
      this.#forgetLate(request);
    });
    context.on("requestfinished", (request) => this.#ended(request));
    context.on("requestfailed", async (request) => {
      this.#noteSheet(request, true);
      const words = request.failure()?.errorText ?? "";
      if (!isTop(request) && words !== "net::ERR_ABORTED") this.holdFor(this.#failed(request.url(), request.resourceType(), words));
      this.#ended(request);
    });
    // The first window is made ahead of its session.
    for (const page of context.on("page", (opened) => this.#watchPage(opened)).pages()) this.#watchPage(page);
  }

  #watchPage(page: Page): void {
    page.on("close", () => this.#releaseAll(page));
    page.on("websocket", (socket) => this.channels.watchSocket(socket, page));
  }

  #hold(key: object, ms: number, about: Omit<Hold, "until"> = {}): void {
    this.#holds.set(key, { ...about, until: Date.now() + ms });
  }

  #ended(request: Request): void {
    if (this.channels.end(request)) this.events++;
    this.#release(request);
    this.#forgetLate(request);
  }

  #forgetLate(request: Request): void {
    this.#late.get(request)?.ended();
    this.#late.delete(request);
  }

  #release(key: object): void {
    if (this.#holds.delete(key)) this.events++;
  }

  #releaseAll(page: Page | undefined): void {
    for (const [key, hold] of this.#holds) if (page && hold.page === page) this.#release(key);
    for (const request of this.#late.keys()) if (pageOf(request) === page) this.#forgetLate(request);
    if (page) this.channels.endAll(page);
  }

  /** By the address that the page gave. */
  #noteSheet(request: Request, isLost: boolean): void {
    if (request.resourceType() !== "stylesheet") return;
    const before = request.redirectedFrom();
    if (before) this.#noteSheet(before, isLost);
    else if (!isLost) this.lostSheets.delete(addressKey(request.url()));
    else {
      if (this.lostSheets.size === MAX_LOST_SHEETS) this.lostSheets.clear();
      this.lostSheets.add(addressKey(request.url()));
    }
  }

  #noteStatus(url: string, type: string, status: number): void {
    if (type === "script" ? status < 400 : !/^(fetch|xhr|stylesheet)$/.test(type) || !isServersFailure(status)) return;
    this.#report({ kind: "request-failed", error: unusable({ url, status }), url, destination: destinationOf(type), matters: true });
  }

  async #failed(url: string, type: string, words: string): Promise<void> {
    const destination = destinationOf(type);
    const error = await this.#requests.causeOf(createRequest(url, { destination }), words);
    this.#report({
      kind: "request-failed",
      error,
      url,
      destination,
      matters: HOLDING_TYPES.has(type) && !/^(eventsource|other)$/.test(type),
    });
  }
}

const isTop = (request: Request): boolean => request.isNavigationRequest() && (!pageOf(request) || !request.frame().parentFrame());

/** A service worker's request has none, and neither has the first of a new window. */
function pageOf(request: Request): Page | undefined {
  try {
    return request.frame().page();
  } catch {
    return undefined;
  }
}
