// A context's open sockets, and the bodies that its pages read as they come.
import { LRUCache } from "lru-cache";
import type { CDPSession, Page, Request, Response, WebSocket } from "playwright-core";
import type { RequestHolds } from "../../../base/request-holds.ts";
import { Talk } from "../../../base/talk.ts";
import { withoutFragment } from "../../../engine/url/href.ts";

/** Bodies that nobody reads would pile up. */
const MAX_OPEN = 500;
/** What comes within this time of the headers came with them. */
const AT_ONCE_MS = 200;

export class Channels {
  readonly #holds: RequestHolds;
  readonly #open = new LRUCache<Request | WebSocket, { talk: Talk; url: string; page: Page | undefined; since: number }>({
    max: MAX_OPEN,
    dispose: ({ talk }) => this.#holds.talks.delete(talk),
  });

  constructor(holds: RequestHolds) {
    this.#holds = holds;
  }

  get areAwaited(): boolean {
    return this.#open.find(({ talk }) => Date.now() < talk.until) !== undefined;
  }

  watchSocket(socket: WebSocket, page: Page): void {
    const talk = this.#begin(socket, page);
    this.#holds.talks.add(talk);
    socket.on("framesent", () => talk.sent(this.#holds.isAfterAction));
    socket.on("framereceived", () => talk.heard());
    socket.on("close", () => this.end(socket));
  }

  /** Chromium never tells of the end of a body that nobody reads. So any but an event stream counts as open only once it is seen to come piece by piece. */
  bodyBegan(response: Response, page: Page | undefined, endsAt: number): void {
    const [request, { talks, isAfterAction }] = [response.request(), this.#holds];
    const isEventStream = response.headers()["content-type"]?.startsWith("text/event-stream") ?? false;
    const talk = this.#begin(request, page);
    talk.streamOpened({ isEventStream, isAfterAction, endsAt, method: isEventStream ? request.method() : "GET" });
    if (isEventStream) talks.add(talk);
  }

  /** For the frames in one of a window's processes. Playwright does not tell of a body's pieces. */
  watchBodies(cdp: CDPSession): void {
    const addresses = new LRUCache<string, string>({ max: MAX_OPEN });
    cdp.on("Network.responseReceived", ({ requestId, type, response }) => {
      if (type === "Fetch" || type === "EventSource") addresses.set(requestId, withoutFragment(response.url));
    });
    cdp.on("Network.dataReceived", ({ requestId }) => addresses.has(requestId) && this.#heardFrom(addresses.get(requestId)!));
    cdp.on("Network.loadingFinished", ({ requestId }) => addresses.delete(requestId));
    cdp.on("Network.loadingFailed", ({ requestId }) => addresses.delete(requestId));
    void cdp.send("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 1 }).catch(() => {});
  }

  /** Says whether it was open. */
  end(channel: Request | WebSocket): boolean {
    return this.#open.delete(channel);
  }

  endAll(page: Page): void {
    for (const [channel, known] of [...this.#open]) if (known.page === page) this.end(channel);
  }

  #begin(channel: Request | WebSocket, page: Page | undefined): Talk {
    const talk = new Talk();
    this.#open.set(channel, { talk, url: withoutFragment(channel.url()), page, since: Date.now() });
    return talk;
  }

  #heardFrom(url: string): void {
    const known = this.#open.find((each) => each.url === url);
    known?.talk.heard();
    if (known && Date.now() - known.since > AT_ONCE_MS) this.#holds.talks.add(known.talk);
  }
}
