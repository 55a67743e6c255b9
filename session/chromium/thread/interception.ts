// Every request of the whole browser stops here before it is sent, redirects and those of workers too, and goes to its own context.
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession } from "playwright-core";
import type { HeaderList } from "../../../engine/net/messages.ts";

/** https://chromedevtools.github.io/devtools-protocol/tot/Fetch/#event-requestPaused */
export interface Paused {
  requestId: string;
  redirectedRequestId?: string;
  frameId: string;
  resourceType: string;
  request: {
    url: string;
    urlFragment?: string;
    method: string;
    headers: Record<string, string>;
    hasPostData?: boolean;
    postDataEntries?: { bytes?: string }[];
  };
  responseErrorReason?: string;
  responseStatusCode?: number;
  responseStatusText?: string;
  responseHeaders?: { name: string; value: string }[];
}

export interface Requester {
  readonly proxyPassword: string;
  /** `isTop` is for a window's own document. */
  paused(request: PausedRequest, isTop: boolean): Promise<void>;
}

interface ContextListeners {
  requester: Requester;
  sharedWorkerBegan(url: string): void;
}

/** A frame's first request may come before the news of the frame. */
const UNKNOWN_FRAME_MS = 2000;
const CHUNK_BYTES = 256 * 1024;

export class Interception {
  readonly #cdp: CDPSession;
  readonly #byContext = new Map<string, ContextListeners>();
  /** By the id of a frame or a worker. */
  readonly #sources = new Map<string, { requester: Requester; isWindow: boolean }>();

  static async start(cdp: CDPSession): Promise<Interception> {
    const interception = new Interception(cdp);
    await cdp.send("Fetch.enable", { handleAuthRequests: true, patterns: [{ urlPattern: "*" }] });
    await cdp.send("Target.setDiscoverTargets", { discover: true, filter: [{ type: "shared_worker" }] });
    return interception;
  }

  private constructor(cdp: CDPSession) {
    this.#cdp = cdp;
    cdp.on("Fetch.requestPaused", async (event) => {
      const [request, source] = [new PausedRequest(cdp, event), await this.#sourceOf(event.frameId)];
      if (!source) return request.fail("Failed");
      await source.requester.paused(request, source.isWindow && event.resourceType === "Document").catch(() => request.fail("Failed"));
    });
    cdp.on("Target.targetCreated", ({ targetInfo: { browserContextId = "", url } }) =>
      this.#byContext.get(browserContextId)?.sharedWorkerBegan(url),
    );
    cdp.on("Fetch.authRequired", async ({ requestId, frameId, authChallenge }) => {
      const password = authChallenge.source === "Proxy" && (await this.#sourceOf(frameId))?.requester.proxyPassword;
      const given = password ? ({ response: "ProvideCredentials", username: "lectern", password } as const) : undefined;
      await cdp.send("Fetch.continueWithAuth", { requestId, authChallengeResponse: given ?? { response: "CancelAuth" } });
    });
  }

  addContext(id: string, listeners: ContextListeners): void {
    this.#byContext.set(id, listeners);
  }

  /** Chromium can be asked about windows and workers, but not about frames. */
  addFrame(id: string, requester: Requester): void {
    this.#sources.set(id, { requester, isWindow: false });
  }

  forget(requester: Requester): void {
    for (const [id, known] of this.#byContext) if (known.requester === requester) this.#byContext.delete(id);
    for (const [id, known] of this.#sources) if (known.requester === requester) this.#sources.delete(id);
  }

  async #sourceOf(id: string): Promise<{ requester: Requester; isWindow: boolean } | undefined> {
    if (this.#sources.has(id)) return this.#sources.get(id);
    const target = (await this.#cdp.send("Target.getTargetInfo", { targetId: id }).catch(() => null))?.targetInfo;
    const requester = this.#byContext.get(target?.browserContextId ?? "")?.requester;
    if (requester) this.#sources.set(id, { requester, isWindow: target!.type === "page" });
    for (const until = Date.now() + UNKNOWN_FRAME_MS; !target && !this.#sources.has(id) && Date.now() < until;) await sleep(5);
    return this.#sources.get(id);
  }
}

/** The page may give up on a request at any time, so none of the answers to it throws. */
export class PausedRequest {
  readonly event: Paused;
  readonly #cdp: CDPSession;

  constructor(cdp: CDPSession, event: Paused) {
    this.#cdp = cdp;
    this.event = event;
  }

  async proceed(stopsAtResponse?: boolean): Promise<void> {
    await this.#cdp.send("Fetch.continueRequest", { requestId: this.event.requestId, interceptResponse: stopsAtResponse }).catch(() => {});
  }

  /** A navigation that is "Aborted" leaves its window as it was. */
  async fail(errorReason: "Failed" | "Aborted"): Promise<void> {
    await this.#cdp.send("Fetch.failRequest", { requestId: this.event.requestId, errorReason }).catch(() => {});
  }

  async answer(status: number, headers: HeaderList, bytes: Uint8Array): Promise<void> {
    const responseHeaders = headers.filter(([name]) => !STALE_HEADERS.has(name)).map(([name, value]) => ({ name, value }));
    const body = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64");
    const response = { responseCode: status, responsePhrase: "OK", responseHeaders, body };
    await this.#cdp.send("Fetch.fulfillRequest", { requestId: this.event.requestId, ...response }).catch(() => this.fail("Aborted"));
  }

  /** Unpacked. Throws if it breaks off. */
  async *body(): AsyncIterable<Uint8Array> {
    const { stream: handle } = await this.#cdp.send("Fetch.takeResponseBodyAsStream", { requestId: this.event.requestId });
    try {
      for (let isDone = false; !isDone;) {
        const { data, base64Encoded, eof } = await this.#cdp.send("IO.read", { handle, size: CHUNK_BYTES });
        yield Buffer.from(data, base64Encoded ? "base64" : "utf8");
        isDone = eof;
      }
    } finally {
      void this.#cdp.send("IO.close", { handle }).catch(() => {});
    }
  }
}

/** The body has been unpacked, its cookies are stored, and an attachment would not be shown. */
const STALE_HEADERS = new Set(["content-encoding", "content-length", "transfer-encoding", "content-disposition", "set-cookie"]);
