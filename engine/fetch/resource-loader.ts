import { LecternError } from "../../base/errors.ts";
import { serializeOrigin } from "../html/origin.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { onAbort } from "../../base/abort.ts";
import { createRequest, type NetRequest, type NetResponse, type WholeResponse } from "../net/messages.ts";
import { checkIntegrity } from "../security/integrity.ts";
import type { PolicyContainer } from "../security/policy-container.ts";
import { admitPreload, admitRequest, reportIfRedirected, type RequestCredentials } from "../security/requests.ts";
import { isHttp } from "../url/href.ts";
import { fetchLocal } from "./local-schemes.ts";
import { isTracker, standInFor } from "./trackers.ts";

/** Made once, since an error takes a stack trace. */
const SCOPE_ENDED = AbortSignal.abort().reason;

/** How a script, a sheet or the like is asked for. */
export type LoadOptions = Partial<NetRequest> & { vouching?: RequestCredentials };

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
      topUrl: scope.traversable.document.URL,
      ...fields,
    });
    request.referrerPolicy ||= this.referrerPolicy;
    return request;
  }

  /** Starts a fetch that `load` will probably ask for, under the policies that will hold by then. A failure goes unnoted unless it does. */
  preload(url: string, { vouching = {}, ...fields }: LoadOptions, policies: PolicyContainer): void {
    const request = admitPreload(policies, this.request(url, fields), vouching);
    const key = request && preloadKey(request);
    if (!key || this.preloads.has(key)) return;
    const fetching = this.send(request);
    fetching.catch(() => {});
    this.preloads.set(key, fetching);
  }

  /**
   * Fetches a script, a sheet or the like. The answer and the load event wait for it.
   * Gives null for a network failure or a refusal, which it notes. Never settles once the scope has ended.
   */
  async load(url: string, { vouching, ...fields }: LoadOptions, holdMs = Infinity): Promise<WholeResponse | null> {
    const { scope } = this;
    const { loop } = scope.page;
    const request = this.request(url, fields);
    const fetching = this.fetchWhole(request, vouching);

    const { cause } = loop;
    const hold = loop.hold(holdMs, () => this.reportSlow(url));
    const forget = scope.onEnd(hold.release);
    const endDelay = scope.delayLoadEvent();
    const response = await fetching.catch((error: unknown) => this.failed(error, request));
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
  loadSync(url: string, { vouching, ...fields }: LoadOptions): WholeResponse | null {
    const { page, enforcer } = this.scope;
    const asked = this.request(url, fields);
    try {
      const request = admitRequest(enforcer, asked, vouching);
      return checkIntegrity(this.answerLocally(request) ?? page.budget.excuse(() => page.embedder.fetchSync(request)), vouching?.integrity);
    } catch (error) {
      reportIfRedirected(enforcer, error, asked, vouching);
      return this.failed(error, asked);
    }
  }

  /** Fetches with a streamed body. The caller holds the answer, notes a failure, and aborts `controller` when it is done. */
  async stream(asked: NetRequest, controller: AbortController, integrity = ""): Promise<NetResponse> {
    const { page, enforcer } = this.scope;
    const request = admitRequest(enforcer, asked);
    onAbort(
      controller.signal,
      onAbort(this.ending.signal, () => controller.abort()),
    );
    try {
      const whole = this.answerLocally(request) ?? (integrity ? await page.embedder.fetchWhole(request, controller.signal) : null);
      if (!whole) return await page.embedder.fetch(request, controller.signal);
      return { ...checkIntegrity(whole, integrity), body: once(whole.bytes) };
    } catch (error) {
      reportIfRedirected(enforcer, error, asked);
      throw error;
    }
  }

  /** Reports a failure. `matters` is false for what cannot change the page, such as a beacon. */
  failed(error: unknown, { url, destination }: Pick<NetRequest, "url" | "destination">, matters = true): null {
    if (this.scope.isActive && error instanceof LecternError) {
      this.scope.report({ kind: "request-failed", error, url, destination, matters: matters && !isTracker(url) });
    }
    return null;
  }

  reportSlow(url: string): void {
    this.scope.report({ kind: "request-slow", url });
  }

  abortAll(): void {
    this.ending.abort(SCOPE_ENDED);
    this.preloads.clear();
  }

  async fetchWhole(asked: NetRequest, vouching?: RequestCredentials): Promise<WholeResponse> {
    const { enforcer } = this.scope;
    try {
      const request = admitRequest(enforcer, asked, vouching);
      return checkIntegrity(await (this.takePreload(request) ?? this.send(request)), vouching?.integrity);
    } catch (error) {
      reportIfRedirected(enforcer, error, asked, vouching);
      throw error;
    }
  }

  private takePreload(request: NetRequest): Promise<WholeResponse> | undefined {
    if (this.preloads.size === 0) return undefined;
    const key = preloadKey(request);
    const fetching = this.preloads.get(key);
    this.preloads.delete(key);
    return fetching;
  }

  private async send(request: NetRequest): Promise<WholeResponse> {
    return this.answerLocally(request) ?? this.scope.page.embedder.fetchWhole(request, this.ending.signal);
  }

  /** Gives null for what the gateway is to fetch, and throws for what nobody is. */
  private answerLocally({ url, method, topUrl, destination }: NetRequest): WholeResponse | null {
    const { scope } = this;
    if (!scope.isActive) throw new LecternError("network", "The page has ended.");
    if (isHttp(url)) {
      if (!isTracker(url) || isTracker(topUrl)) return null;
      scope.page.embedder.diagnose({ kind: "request", method, url, outcome: "skipped: advertising or analytics" });
      const standIn = destination === "script" && standInFor(url);
      if (standIn) return standIn;
    }
    const local = (method === "GET" || !url.startsWith("blob:")) && fetchLocal(url, scope.securityOrigin, scope.page.blobs);
    if (!local) throw new LecternError("network", "This address cannot be fetched.", url);
    return local;
  }
}

const preloadKey = ({ url, destination, mode, policy }: NetRequest): string =>
  `${destination} ${mode} ${policy ? JSON.stringify(policy) : ""} ${url}`;

async function* once(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  yield bytes;
}

// https://html.spec.whatwg.org/multipage/urls-and-fetching.html#cors-settings-attribute
export function corsFields(crossOrigin: string | null, isModule = false): Partial<NetRequest> {
  if (crossOrigin === null && !isModule) return { mode: "no-cors", credentials: "include" };
  return { mode: "cors", credentials: crossOrigin?.toLowerCase() === "use-credentials" ? "include" : "same-origin" };
}
