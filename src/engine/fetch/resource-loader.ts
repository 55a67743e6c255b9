import { LecternError } from "../errors.ts";
import { serializeOrigin } from "../html/origin.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { onAbort } from "../net/abort.ts";
import { createRequest, type NetRequest, type NetResponse, type WholeResponse } from "../net/messages.ts";
import { isHttp } from "../url/href.ts";
import { fetchLocal } from "./local-schemes.ts";
import { isTracker } from "./trackers.ts";

/** How long an answer waits for one request of a page's own. */
export const REQUEST_HOLD_MS = 5000;

const FAILURE_NOTES: Partial<Record<LecternError["code"], string>> = {
  private_address: "A request to a private address was refused.",
  host_not_allowed: "A request to a host that is not allowed was refused.",
  approval_denied: "A request was not approved.",
  too_large: "Something that the page asked for was too large to load.",
  limit: "The page made more requests than it may, and the rest were refused.",
};

/** Makes a scope's requests, and ends them when the scope ends. */
export class ResourceLoader {
  referrerPolicy = "";
  private readonly scope: GlobalScope;
  private readonly ending = new AbortController();
  private readonly preloads = new Map<string, Promise<WholeResponse>>();

  constructor(scope: GlobalScope) {
    this.scope = scope;
  }

  /** A request in this scope's name. */
  request(url: string, fields: Partial<NetRequest>): NetRequest {
    const { scope } = this;
    const referrer = isHttp(scope.ownUrl) ? scope.ownUrl : isHttp(scope.baseUrl) ? scope.baseUrl : "";
    const request = createRequest(url, {
      origin: serializeOrigin(scope.securityOrigin),
      referrer,
      topUrl: scope.page.document.URL,
      ...fields,
    });
    request.referrerPolicy ||= this.referrerPolicy;
    return request;
  }

  /** Starts a fetch that `load` will probably ask for. A failure goes unnoted unless it does. */
  preload(url: string, fields: Partial<NetRequest>): void {
    const request = this.request(url, fields);
    if (this.preloads.has(preloadKey(request))) return;
    const fetching = this.fetchWhole(request);
    fetching.catch(() => {});
    this.preloads.set(preloadKey(request), fetching);
  }

  /**
   * Fetches a script, a sheet or the like. The answer and the load event wait for it.
   * Gives null for a network failure or a refusal, which it notes. Never settles once the scope has ended.
   */
  async load(url: string, fields: Partial<NetRequest>, holdMs = Infinity): Promise<WholeResponse | null> {
    const { scope } = this;
    const { loop } = scope.page;
    const request = this.request(url, fields);
    const fetching = this.preloads.get(preloadKey(request)) ?? this.fetchWhole(request);
    this.preloads.delete(preloadKey(request));

    const { cause } = loop;
    const hold = loop.hold(holdMs, () => this.noteStillWaiting(url));
    const forget = scope.onEnd(hold.release);
    const endDelay = scope.delayLoadEvent();
    const response = await fetching.catch((error: unknown) => this.failed(error, url));
    forget();
    hold.release();
    return new Promise((resolve) => {
      // The delay outlasts the caller's continuation, which may start another load.
      scope.queueTask(() => {
        resolve(response);
        const continuing = loop.hold();
        setImmediate(() => (continuing.release(), scope.queueTask(endDelay)));
      }, cause);
    });
  }

  /** Blocks the thread. Gives null for a failure, which it notes. */
  loadSync(url: string, fields: Partial<NetRequest>): WholeResponse | null {
    try {
      const request = this.request(url, fields);
      return this.answerLocally(request) ?? this.scope.page.whileBlocked(() => this.scope.page.embedder.fetchSync(request));
    } catch (error) {
      return this.failed(error, url);
    }
  }

  /** Fetches with a streamed body. The caller holds the answer, notes a failure, and aborts `controller` when it is done. */
  async stream(request: NetRequest, controller: AbortController): Promise<NetResponse> {
    const local = this.answerLocally(request);
    if (local) return { ...local, body: once(local.bytes) };
    onAbort(
      controller.signal,
      onAbort(this.ending.signal, () => controller.abort()),
    );
    return this.scope.page.embedder.fetch(request, controller.signal);
  }

  /** Notes a failure if it was Lectern's doing. */
  failed(error: unknown, url: string): null {
    const text = error instanceof LecternError && this.scope.isActive && FAILURE_NOTES[error.code];
    if (text) this.scope.note({ text, quoted: URL.parse(error.quoted ?? url)?.host ?? URL.parse(url)?.host });
    return null;
  }

  noteStillWaiting(url: string): void {
    this.scope.note({
      text: "A request of the page's is still waiting for its server. Read the page again for what it brings.",
      quoted: url,
    });
  }

  abortAll(): void {
    this.ending.abort();
    this.preloads.clear();
  }

  async fetchWhole(request: NetRequest): Promise<WholeResponse> {
    return this.answerLocally(request) ?? this.scope.page.embedder.fetchWhole(request, this.ending.signal);
  }

  /** Gives null for what the gateway is to fetch, and throws for what nobody is. */
  private answerLocally({ url, method, topUrl }: NetRequest): WholeResponse | null {
    const { scope } = this;
    if (!scope.isActive) throw new LecternError("network", "The page has ended.");
    if (isHttp(url)) {
      if (!isTracker(url) || isTracker(topUrl)) return null;
      scope.page.embedder.diagnose({ kind: "request", method, url, outcome: "skipped: advertising or analytics" });
    }
    const local = fetchLocal(url, scope.securityOrigin, scope.page.blobs);
    if (!local) throw new LecternError("network", "This address cannot be fetched.", url);
    return local;
  }
}

const preloadKey = ({ url, destination, mode }: NetRequest): string => `${destination} ${mode} ${url}`;

async function* once(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  yield bytes;
}

// https://html.spec.whatwg.org/multipage/urls-and-fetching.html#cors-settings-attribute
export function corsFields(crossOrigin: string | null, isModule = false): Partial<NetRequest> {
  if (crossOrigin === null && !isModule) return { mode: "no-cors", credentials: "include" };
  return { mode: "cors", credentials: crossOrigin?.toLowerCase() === "use-credentials" ? "include" : "same-origin" };
}
