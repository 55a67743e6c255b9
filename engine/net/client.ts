// One session's way to the network: https://fetch.spec.whatwg.org/#fetching
import { LRUCache } from "lru-cache";
import { LecternError } from "../../base/errors.ts";
import { onAbort } from "../../base/abort.ts";
import { readWhole } from "./bodies.ts";
import type { CookieJar } from "./cookie-jar.ts";
import { checkCors, checkPreflight, preflightFor, visibleHeaders } from "./cors.ts";
import { CutShort, tooManyRedirects } from "./failures.ts";
import { firstHop, type Hop, isRedirect, nextHop, sendsCredentials } from "./hop.ts";
import { MAX_HOST_CHARS } from "./host-pattern.ts";
import { StrictHosts } from "./hsts.ts";
import type { WireRequest } from "./http/exchange.ts";
import type { CacheScope, HttpCache } from "./http-cache.ts";
import type { Identity } from "./identity.ts";
import { type NetLimits, wireLimits } from "./limits.ts";
import {
  createRequest,
  type HeaderList,
  headerValue,
  isEventStream,
  type NetRequest,
  type NetResponse,
  type Socket,
  type SocketEvent,
  type SocketRequest,
  type WholeResponse,
} from "./messages.ts";
import { ownTurn } from "./pacing.ts";
import { type Credentials, requestHeaders } from "./request-headers.ts";
import { SiteCredentials } from "./site-credentials.ts";
import { withoutCredentials } from "./sites.ts";
import { type Holding, Traffic } from "./traffic.ts";
import type { Transport, WireResponse } from "./transport.ts";
import { GuardedSocket } from "./websocket.ts";
import { startOf, textWeight } from "./weight.ts";

/** The session's say in its requests, and what it hears of them. */
export interface NetObserver {
  /** Sees each request and each redirect before anything is sent, and refuses it by throwing a LecternError. */
  admit(request: NetRequest, url: URL): void;
  /** As `admit`, for a page or a frame that has been admitted, where the answer may take a request of its own. */
  admitPage?(url: URL, signal: AbortSignal): Promise<void>;
  /** Each redirect ends as a request of its own. The outcome is a status or a failure. */
  ended(request: NetRequest, outcome: number | LecternError): void;
  transferred(bytes: number): void;
}

export interface NetClientParts {
  transport: Transport;
  cache: HttpCache;
  cacheScope: CacheScope;
  cookies: CookieJar;
  observer: NetObserver;
  limits: NetLimits;
  identity: Identity;
}

const MAX_PREFLIGHT_BYTES = 256 * 1024;
const MAX_QUOTED_CHARS = 2000;
const COOKIES_PER_TURN = 25;
/** What a piece of a body costs to keep or to pass on, however small it is. */
const CHUNK_OVERHEAD_BYTES = 128;
/** The URL parser takes quadratic time over an international host name. This finds one that is far too long to exist. */
const ENDLESS_AUTHORITY = /^[\0- ]*(?:[a-z\t]+:|[/\\]\t*[/\\])[/\\\t]*[^/\\?#\t][^/\\?#]{4096}/i;

export class NetClient {
  readonly traffic: Traffic;
  readonly #parts: NetClientParts;
  readonly #sockets = new Set<GuardedSocket>();
  readonly #preflights = new LRUCache<string, true>({ maxSize: MAX_PREFLIGHT_BYTES, sizeCalculation: (_, key) => key.length });
  readonly #strictHosts = new StrictHosts();
  readonly #siteCredentials = new SiteCredentials();

  constructor(parts: NetClientParts) {
    this.#parts = parts;
    this.traffic = new Traffic(parts.limits);
  }

  async fetchWhole(request: NetRequest, signal: AbortSignal): Promise<WholeResponse> {
    return readWhole(request, await this.#fetch(request, signal, true));
  }

  /** The caller must read the body or abort. */
  fetch(request: NetRequest, signal: AbortSignal): Promise<NetResponse> {
    return this.#fetch(request, signal, false);
  }

  openSocket(socketRequest: SocketRequest, listener: (event: SocketEvent) => void): Socket {
    const { transport, cookies, observer, limits, identity } = this.#parts;
    const { url: address, protocols, ...asker } = socketRequest;
    const request = createRequest(address.replace(/^ws/, "http"), asker);
    const holding = this.traffic.hold();
    let hop: Hop;
    let failure: unknown;
    const socket: GuardedSocket = new GuardedSocket({
      connect: async () => {
        if (this.#sockets.size > limits.sockets) throw new LecternError("limit", `A page may have ${limits.sockets} sockets open at once.`);
        hop = this.#firstHop(request);
        this.#admit(hop);
        return {
          url: hop.url,
          connection: await transport.dialler.dial(hop.url, { admitIssuer: this.#admitIssuer }),
          credentials: this.#credentials(hop),
        };
      },
      charge: () => this.#chargeRequest(socketRequest, 0, holding),
      origin: asker.origin,
      protocols,
      identity,
      limits,
      traffic: this.traffic,
      opened: (headers) => {
        this.traffic.charge(0, textWeight(headers));
        this.#strictHosts.learn(hop.url, headers);
        for (const text of setCookiesIn(headers)) cookies.receive(hop.url, request, text);
        observer.ended(hop.request, 101);
      },
      failed: (error) => (failure = this.#failure(request, error)),
      transferred: (bytes) => this.#chargeBody(bytes),
      listener: (event) => {
        if (event.type !== "close") return listener(event);
        this.#sockets.delete(socket);
        holding.release();
        if (!(failure instanceof LecternError)) return listener(event);
        listener({ ...event, failure: { code: failure.code, message: failure.message, quoted: failure.quoted } });
      },
    });
    this.#sockets.add(socket);
    return socket;
  }

  dropSockets(): void {
    for (const socket of this.#sockets) socket.drop();
  }

  close(): void {
    this.dropSockets();
    this.#parts.cache.forget(this.#parts.cacheScope);
  }

  async #fetch(request: NetRequest, signal: AbortSignal, isKeptWhole: boolean): Promise<NetResponse> {
    signal.throwIfAborted();
    // A page that has used up its share can still be left.
    const isTopLevel = request.destination === "document";
    if (isTopLevel) this.traffic.renew();
    const holding = isTopLevel ? undefined : this.traffic.hold();
    let [current, leave] = [request, () => {}];
    const free = () => (leave(), holding?.release());
    const stopListening = onAbort(signal, free);
    const finish = () => (stopListening(), free());
    try {
      this.#chargeRequest(request, request.body?.length ?? 0, holding);
      let hop = this.#firstHop(request);
      current = hop.request;
      this.#admit(hop);
      if (!isTopLevel) leave = await this.traffic.enter(hop.url.origin, signal);
      for (;;) {
        const response = await this.#fetchHop(hop, signal);
        if (!isRedirect(response) || request.redirect === "manual") {
          const isKept = isKeptWhole || !isEventStream(response.headers);
          return deliver(hop, response, this.#metered(current, response, isKept ? holding : undefined, finish));
        }
        response.discard();
        this.#parts.observer.ended(current, response.status);
        hop = this.#redirect(hop, response);
        current = hop.request;
        signal.throwIfAborted();
        this.#admit(hop);
      }
    } catch (error) {
      finish();
      throw this.#failure(current, error);
    }
  }

  #firstHop(request: NetRequest): Hop {
    return firstHop({ ...request, url: this.#strictHosts.upgrade(request.url) });
  }

  #admit({ request, url }: Hop): void {
    if (url.hostname.length > MAX_HOST_CHARS) throw hostTooLong();
    this.#parts.observer.admit(request, url);
  }

  /** A certificate is an asset, so `assetHosts` can open its host. */
  readonly #admitIssuer = (url: URL): void => this.#parts.observer.admit(createRequest(url.href, { destination: "script" }), url);

  #credentials(hop: Hop): Credentials {
    if (!sendsCredentials(hop)) return {};
    return { authorization: this.#siteCredentials.headerFor(hop), cookie: this.#parts.cookies.headerFor(hop.url, hop.request) };
  }

  // https://fetch.spec.whatwg.org/#http-fetch
  async #fetchHop(hop: Hop, signal: AbortSignal): Promise<WireResponse> {
    const { cache, cacheScope, limits, identity, observer } = this.#parts;
    const { request, url } = hop;
    signal.throwIfAborted();
    if (request.mode === "navigate" && observer.admitPage) await observer.admitPage(url, signal);
    await this.#preflight(hop, signal);

    const headers = requestHeaders(hop, identity, this.#credentials(hop));
    const wire = { url, method: request.method, headers, body: request.body };
    const response = await cache.fetch(cacheScope, request, wire, wireLimits(request, limits), (sent) => this.#send(hop, sent, signal));
    try {
      this.traffic.charge(0, textWeight([response.statusText, response.headers]));
      this.#strictHosts.learn(url, response.headers);
      this.#siteCredentials.learn(hop, response.status);
      if (hop.tainting === "cors") checkCors(hop, response.headers);
      return response;
    } catch (error) {
      response.discard();
      throw error;
    }
  }

  async #send(hop: Hop, wire: WireRequest, signal: AbortSignal): Promise<WireResponse> {
    const { transport, cookies, limits } = this.#parts;
    this.traffic.charge(0, textWeight(wire.headers));
    const response = await transport.send({ ...wire, admitIssuer: this.#admitIssuer }, wireLimits(hop.request, limits), signal);
    if (!sendsCredentials(hop)) return response;
    for (const [index, text] of setCookiesIn(response.headers).entries()) {
      if (index > 0 && index % COOKIES_PER_TURN === 0) await ownTurn();
      cookies.receive(hop.url, hop.request, text);
    }
    return response;
  }

  // https://fetch.spec.whatwg.org/#cors-preflight-fetch
  async #preflight(hop: Hop, signal: AbortSignal): Promise<void> {
    const preflight = preflightFor(hop);
    if (!preflight) return;
    const key = JSON.stringify([hop.origin, hop.url.href, hop.request.credentials, preflight]);
    if (this.#preflights.has(key)) return;

    const asking: Hop = { ...hop, request: { ...hop.request, method: "OPTIONS", headers: [], credentials: "omit" } };
    const headers = requestHeaders(asking, this.#parts.identity).set("access-control-request-method", preflight.method);
    if (preflight.headerNames.length) headers.set("access-control-request-headers", preflight.headerNames.join(","));
    const response = await this.#send(asking, { url: hop.url, method: "OPTIONS", headers, body: null }, signal);
    response.discard();
    this.traffic.charge(0, textWeight(response.headers));
    const ttl = checkPreflight(hop, preflight, response.status, response.headers);
    if (ttl >= 1) this.#preflights.set(key, true, { ttl: Math.floor(ttl) });
  }

  #redirect(hop: Hop, { status, headers }: WireResponse): Hop {
    const { redirects } = this.#parts.limits;
    if (hop.request.redirect === "error") throw new LecternError("network", "The server redirected a request that allows no redirect.");
    if (hop.redirects >= redirects) {
      throw tooManyRedirects(redirects);
    }
    if (ENDLESS_AUTHORITY.test(headerValue(headers, "location")!)) throw hostTooLong();
    const next = nextHop(hop, status, headers);
    const upgraded = this.#strictHosts.upgrade(next.url.href);
    return upgraded === next.url.href ? next : nextHop(hop, status, [["location", upgraded], ...headers]);
  }

  async *#metered(
    request: NetRequest,
    response: WireResponse,
    holding: Holding | undefined,
    finish: () => void,
  ): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of response.body) {
        this.#chargeBody(chunk.length);
        holding?.add("body", chunk.length + CHUNK_OVERHEAD_BYTES);
        yield chunk;
      }
      this.#parts.observer.ended(request, response.status);
    } catch (error) {
      throw this.#failure(request, error);
    } finally {
      finish();
    }
  }

  /** All of a request counts, whatever fields it has, before any work is done on it. */
  #chargeRequest(request: NetRequest | SocketRequest, bodyBytes: number, holding: Holding | undefined): void {
    const textBytes = textWeight(request);
    this.traffic.charge(1, textBytes);
    this.#chargeBody(bodyBytes);
    holding?.add("text", textBytes);
    holding?.add("body", bodyBytes);
  }

  #chargeBody(bytes: number): void {
    this.traffic.charge(0, bytes);
    this.#parts.observer.transferred(bytes);
  }

  /** Tells the observer, and gives the error with the address at which it happened. */
  #failure(request: NetRequest, error: unknown): unknown {
    if (!(error instanceof LecternError)) return error;
    const quoted = startOf(withoutCredentials(error.quoted ?? request.url), MAX_QUOTED_CHARS);
    const failure =
      error instanceof CutShort ? new CutShort(error.code, error.message, quoted) : new LecternError(error.code, error.message, quoted);
    this.#parts.observer.ended(request, failure);
    return failure;
  }
}

function deliver(hop: Hop, response: WireResponse, body: AsyncIterable<Uint8Array>): NetResponse {
  return {
    url: withoutCredentials(hop.url.href),
    status: response.status,
    statusText: response.statusText,
    headers: visibleHeaders(hop, response.headers),
    type: isRedirect(response) ? "opaqueredirect" : hop.tainting,
    redirected: hop.redirects > 0,
    body,
  };
}

function setCookiesIn(headers: HeaderList): string[] {
  return headers.filter(([name]) => name === "set-cookie").map(([, value]) => value);
}

function hostTooLong(): LecternError {
  return new LecternError("network", "The host name is longer than any can be. Use another address.");
}
