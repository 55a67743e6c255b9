// Answers Chromium's requests through the gateway.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page, Request, Route } from "playwright-core";
import { createRequest, type NetRequest, type WholeResponse } from "../../engine/net/messages.ts";
import { allowsOrigin, type RequestPolicy, upgraded } from "../../engine/security/request-policy.ts";
import { isHttp, withoutFragment } from "../../engine/url/href.ts";
import type { Snapshot, SnapshotNode } from "../../session/driver/snapshot.ts";

export type Fetch = (request: NetRequest) => Promise<WholeResponse>;

const DESTINATIONS: Record<string, NetRequest["destination"]> = { script: "script", stylesheet: "style", font: "style", image: "image" };
/** Chromium's own that the gateway does not add. The rest of a script's request headers are the script's. */
const BROWSER_HEADERS = new Set(["accept-language", "upgrade-insecure-requests"]);
/** The gateway has unpacked the body, and an attachment would not be shown. */
const STALE_HEADERS = new Set(["content-encoding", "content-length", "transfer-encoding", "content-disposition"]);
const POLL_MS = 25;

export class Relay {
  readonly #page: Page;
  readonly #fetch: Fetch;
  /** Documents that are here already, by address. */
  readonly #ready = new Map<string, WholeResponse>();
  #allowed: Snapshot["allowed"][] | undefined;
  #inFlight = 0;
  #lastActive = Date.now();

  constructor(page: Page, fetch: Fetch) {
    this.#page = page;
    this.#fetch = fetch;
  }

  async show(document: WholeResponse): Promise<void> {
    this.#ready.set(withoutFragment(document.url), document);
    await this.#page.context().route(
      () => true,
      (route) => this.#answer(route),
    );
    await this.#page.goto(document.url, { waitUntil: "commit" });
  }

  /** Holds images and fonts to what one of a snapshot's documents allows, so that a picture sends nothing where the page could not. */
  restrictTo(snapshot: Snapshot): void {
    this.#allowed = [snapshot, ...framesIn(snapshot)].map(({ allowed }) => allowed);
  }

  /** Waits until no request has been in flight for `quietMs`, but no longer than `atMostMs`. */
  async settle(quietMs: number, atMostMs: number): Promise<void> {
    const began = (this.#lastActive = Date.now());
    while ((this.#inFlight || Date.now() - this.#lastActive < quietMs) && Date.now() - began < atMostMs) await sleep(POLL_MS);
  }

  async #answer(route: Route): Promise<void> {
    const request = route.request();
    this.#inFlight++;
    try {
      const response = this.#takeReady(request.url()) ?? (await this.#fetch(this.#admit(this.#translate(request), request.resourceType())));
      await route.fulfill(response.redirected && request.isNavigationRequest() ? this.#forwardTo(response) : fulfilment(response));
    } catch {
      await route.abort().catch(() => {});
    } finally {
      this.#inFlight--;
      this.#lastActive = Date.now();
    }
  }

  #admit(request: NetRequest, type: string): NetRequest {
    if (!this.#allowed || (type !== "image" && type !== "font")) return request;
    const addressUnder = ({ upgrades }: RequestPolicy) => (upgrades ? upgraded(new URL(request.url)) : new URL(request.url));
    const policy = this.#allowed.map((each) => each[type]).find((each) => allowsOrigin(each, addressUnder(each)));
    if (!policy) throw new Error("The page's policy forbids it.");
    return { ...request, url: addressUnder(policy).href, policy };
  }

  #takeReady(url: string): WholeResponse | undefined {
    const document = this.#ready.get(withoutFragment(url));
    this.#ready.delete(withoutFragment(url));
    return document && { ...document, redirected: false };
  }

  /** Chromium would follow a real redirect by itself, past the gateway; and a document must be shown at its own origin. */
  #forwardTo(document: WholeResponse) {
    this.#ready.set(withoutFragment(document.url), document);
    return { status: 200, contentType: "text/html", headers: { refresh: `0; url=${document.url}` }, body: "" };
  }

  #translate(request: Request): NetRequest {
    const [type, frame] = [request.resourceType(), request.frame()];
    if (type === "media") throw new Error("A picture needs no film.");
    const isTop = frame === this.#page.mainFrame();
    const asker = request.isNavigationRequest() ? (frame.parentFrame() ?? frame) : frame;
    const askerUrl = isHttp(asker.url()) ? asker.url() : this.#page.url();
    const common = {
      method: request.method(),
      body: request.postDataBuffer(),
      origin: new URL(askerUrl).origin,
      referrer: askerUrl,
      topUrl: this.#page.url(),
    };
    const headers = Object.entries(request.headers()).filter(([name]) => !BROWSER_HEADERS.has(name));
    if (request.isNavigationRequest())
      return createRequest(request.url(), { ...common, headers, mode: "navigate", destination: isTop ? "document" : "iframe" });
    // Playwright waives CORS for what it fulfils, so the gateway's check stands in, and other origins get no cookies.
    const destination = DESTINATIONS[type] ?? "";
    const scripted = destination ? {} : { headers, mode: "cors" as const };
    return createRequest(request.url(), { ...common, destination, credentials: "same-origin", ...scripted });
  }
}

function framesIn({ children }: { children: SnapshotNode[] }): Snapshot[] {
  return children.flatMap((node) => {
    if (typeof node === "string") return [];
    return [...(node.frame ? [node.frame] : []), ...[node, node.shadow, node.frame].flatMap((tree) => (tree ? framesIn(tree) : []))];
  });
}

function fulfilment({ status, headers, bytes }: WholeResponse) {
  return { status, headers: Object.fromEntries(headers.filter(([name]) => !STALE_HEADERS.has(name))), body: Buffer.from(bytes) };
}
