// One session's way to the network: https://fetch.spec.whatwg.org/#fetching
import { LRUCache } from "lru-cache";
import { LecternError } from "../errors.ts";
import { onAbort } from "./abort.ts";
import { readWhole } from "./bodies.ts";
import type { CookieJar } from "./cookie-jar.ts";
import { checkCors, checkPreflight, preflightFor, visibleHeaders } from "./cors.ts";
import { firstHop, type Hop, isRedirect, nextHop, sendsCredentials } from "./hop.ts";
import type { CacheScope, HttpCache } from "./http-cache.ts";
import { type NetLimits, wireLimits } from "./limits.ts";
import {
  createRequest,
  type NetRequest,
  type NetResponse,
  type Socket,
  type SocketEvent,
  type SocketRequest,
  type WholeResponse,
} from "./messages.ts";
import { requestHeaders } from "./request-headers.ts";
import { withoutCredentials } from "./sites.ts";
import { Traffic } from "./traffic.ts";
import type { Transport, WireRequest, WireResponse } from "./transport.ts";
import { GuardedSocket } from "./websocket.ts";

/** The session's say in its requests, and what it hears of them. */
export interface NetObserver {
  /** Sees each request and each redirect before anything is sent, and refuses it by throwing a LecternError. */
  admit(request: NetRequest, url: URL): void;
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
  userAgent: string;
}

export class NetClient {
  readonly traffic: Traffic;
  readonly #parts: NetClientParts;
  readonly #sockets = new Set<GuardedSocket>();
  readonly #preflights = new LRUCache<string, true>({ max: 200 });

  constructor(parts: NetClientParts) {
    this.#parts = parts;
    this.traffic = new Traffic(parts.limits);
  }

  async fetchWhole(request: NetRequest, signal: AbortSignal): Promise<WholeResponse> {
    return readWhole(await this.fetch(request, signal));
  }

  /** The caller must read the body or abort. */
  async fetch(request: NetRequest, signal: AbortSignal): Promise<NetResponse> {
    let hop = firstHop(request);
    // A page that has used up its share can still be left.
    if (request.destination === "document") this.traffic.renew();
    this.#reporting(hop, () => {
      this.#charge(1, request.body?.length ?? 0);
      this.#admit(hop, signal);
    });
    const leave = request.destination === "document" ? () => {} : await this.traffic.enter(hop.url.origin, signal);
    const stopListening = onAbort(signal, leave);
    const finish = () => (stopListening(), leave());
    try {
      for (;;) {
        const response = await this.#fetchHop(hop, signal);
        if (!isRedirect(response) || request.redirect === "manual") return this.#deliver(hop, response, finish);
        response.discard();
        this.#parts.observer.ended(hop.request, response.status);
        hop = this.#redirect(hop, response);
        this.#admit(hop, signal);
      }
    } catch (error) {
      finish();
      throw this.#failure(hop.request, error);
    }
  }

  openSocket(socketRequest: SocketRequest, listener: (event: SocketEvent) => void): Socket {
    const { transport, cookies, observer, limits, userAgent } = this.#parts;
    const { origin, topUrl, protocols } = socketRequest;
    const request = createRequest(socketRequest.url.replace(/^ws/, "http"), { origin, topUrl });
    const socket: GuardedSocket = new GuardedSocket({
      connect: async () => {
        const { url } = firstHop(request);
        this.#charge(1, 0);
        if (this.#sockets.size > limits.sockets) throw new LecternError("limit", `A page may have ${limits.sockets} sockets open at once.`);
        observer.admit(request, url);
        return { url, connection: await transport.dialler.dial(url), cookie: cookies.headerFor(url, request) };
      },
      origin,
      protocols,
      userAgent,
      limits,
      opened(url, setCookies) {
        for (const text of setCookies) cookies.receive(url, request, text);
        observer.ended(request, 101);
      },
      failed: (error) => void this.#failure(request, error),
      transferred: (bytes) => this.#charge(0, bytes),
      listener: (event) => {
        if (event.type === "close") this.#sockets.delete(socket);
        listener(event);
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

  #admit({ request, url }: Hop, signal: AbortSignal): void {
    signal.throwIfAborted();
    this.#parts.observer.admit(request, url);
  }

  // https://fetch.spec.whatwg.org/#http-fetch
  async #fetchHop(hop: Hop, signal: AbortSignal): Promise<WireResponse> {
    const { cache, cacheScope, cookies, limits, userAgent } = this.#parts;
    const { request, url } = hop;
    signal.throwIfAborted();
    await this.#preflight(hop, signal);

    const headers = requestHeaders(hop, userAgent, sendsCredentials(hop) ? cookies.headerFor(url, request) : "");
    const wire = { url, method: request.method, headers, body: request.body };
    const response = await cache.fetch(cacheScope, request, wire, wireLimits(request, limits), (sent) => this.#send(hop, sent, signal));
    try {
      if (hop.tainting === "cors") checkCors(hop, response.headers);
      return response;
    } catch (error) {
      response.discard();
      throw error;
    }
  }

  async #send(hop: Hop, wire: WireRequest, signal: AbortSignal): Promise<WireResponse> {
    const { transport, cookies, limits } = this.#parts;
    const response = await transport.send(wire, wireLimits(hop.request, limits), signal);
    if (!sendsCredentials(hop)) return response;
    for (const [name, value] of response.headers) if (name === "set-cookie") cookies.receive(hop.url, hop.request, value);
    return response;
  }

  // https://fetch.spec.whatwg.org/#cors-preflight-fetch
  async #preflight(hop: Hop, signal: AbortSignal): Promise<void> {
    const preflight = preflightFor(hop);
    if (!preflight) return;
    const key = JSON.stringify([hop.origin, hop.url.href, hop.request.credentials, preflight]);
    if (this.#preflights.has(key)) return;

    const asking: Hop = { ...hop, request: { ...hop.request, method: "OPTIONS", headers: [], credentials: "omit" } };
    const headers = requestHeaders(asking, this.#parts.userAgent, "").set("access-control-request-method", preflight.method);
    if (preflight.headerNames.length) headers.set("access-control-request-headers", preflight.headerNames.join(","));
    const response = await this.#send(asking, { url: hop.url, method: "OPTIONS", headers, body: null }, signal);
    response.discard();
    const ttl = checkPreflight(hop, preflight, response.status, response.headers);
    if (ttl >= 1) this.#preflights.set(key, true, { ttl: Math.floor(ttl) });
  }

  #redirect(hop: Hop, { status, headers }: WireResponse): Hop {
    const { redirects } = this.#parts.limits;
    if (hop.request.redirect === "error") throw new LecternError("network", "The server redirected a request that allows no redirect.");
    if (hop.redirects >= redirects) {
      throw new LecternError("network", `The server redirected more than ${redirects} times, probably in a loop. Use another address.`);
    }
    return nextHop(hop, status, headers);
  }

  #deliver(hop: Hop, response: WireResponse, finish: () => void): NetResponse {
    return {
      url: hop.url.href,
      status: response.status,
      statusText: response.statusText,
      headers: visibleHeaders(hop, response.headers),
      type: isRedirect(response) ? "opaqueredirect" : hop.tainting,
      redirected: hop.redirects > 0,
      body: this.#metered(hop.request, response, finish),
    };
  }

  async *#metered(request: NetRequest, response: WireResponse, finish: () => void): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of response.body) {
        this.#charge(0, chunk.length);
        yield chunk;
      }
      this.#parts.observer.ended(request, response.status);
    } catch (error) {
      throw this.#failure(request, error);
    } finally {
      finish();
    }
  }

  #charge(requests: number, bytes: number): void {
    this.traffic.charge(requests, bytes);
    this.#parts.observer.transferred(bytes);
  }

  #reporting(hop: Hop, work: () => void): void {
    try {
      work();
    } catch (error) {
      throw this.#failure(hop.request, error);
    }
  }

  /** Tells the observer, and gives the error with the address at which it happened. */
  #failure(request: NetRequest, error: unknown): unknown {
    if (!(error instanceof LecternError)) return error;
    const failure = error.quoted === undefined ? new LecternError(error.code, error.message, withoutCredentials(request.url)) : error;
    this.#parts.observer.ended(request, failure);
    return failure;
  }
}
