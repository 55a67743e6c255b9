// The connections that pages' requests use on one route, kept by origin.
import type { Socket } from "node:net";
import type { TLSSocket } from "node:tls";
import { LRUCache } from "lru-cache";
import { CLOSED_MESSAGE, LecternError } from "../../../base/errors.ts";
import { orAbort } from "../../../base/abort.ts";
import type { Dialler } from "../dialler.ts";
import { Declined, isClosedByServer, Unanswered } from "../failures.ts";
import type { Carrier, RawResponse, WireRequest } from "./exchange.ts";
import { Http1Connection } from "./http1.ts";

interface Connection {
  readonly hasRoom: boolean;
  exchange(request: WireRequest, signal: AbortSignal): Promise<RawResponse>;
  close(): void;
}

const MAX_ATTEMPTS = 4;
const MAX_KNOWN_ORIGINS = 1000;

export class Connections implements Carrier {
  readonly #dialler: Dialler;
  readonly #byOrigin = new Map<string, Set<Connection>>();
  /** Connections under way that may turn out to be HTTP/2, and then serve all who wait. */
  readonly #awaited = new Map<string, Promise<unknown>>();
  /** Secure origins that chose HTTP/1.1, or with which HTTP/2 has failed. */
  readonly #http1Origins = new LRUCache<string, "chosen" | "required">({ max: MAX_KNOWN_ORIGINS });
  #isClosed = false;

  constructor(dialler: Dialler) {
    this.#dialler = dialler;
  }

  async exchange(request: WireRequest, signal: AbortSignal): Promise<RawResponse> {
    const { url, method } = request;
    for (let attempt = 1; ; attempt++) {
      try {
        // What has been turned away twice gets a connection on which it is the first.
        return await (attempt <= 2 ? this.#onAnyConnection(request, signal) : this.#onNewConnection(request, signal));
      } catch (error) {
        // The others have been idle for as long, or longer.
        if (isClosedByServer(error)) this.#closeIdle(url.origin);
        if (!(error instanceof Declined) || signal.aborted) throw error;
        if (error.needsHttp1) this.#http1Origins.set(url.origin, "required");
        if (attempt === MAX_ATTEMPTS || !(error.isUntouched || method === "GET" || method === "HEAD")) throw error;
      }
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const connections of this.#byOrigin.values()) for (const connection of connections) connection.close();
  }

  /** A connection's room is taken in the same step in which it is found. */
  async #onAnyConnection(request: WireRequest, signal: AbortSignal): Promise<RawResponse> {
    const { origin } = request.url;
    const awaited = this.#awaited.get(origin);
    if (awaited && !this.#withRoom(origin)) await orAbort(awaited, signal);
    signal.throwIfAborted();
    const kept = this.#withRoom(origin);
    return kept ? kept.exchange(request, signal) : this.#onNewConnection(request, signal);
  }

  async #onNewConnection(request: WireRequest, signal: AbortSignal): Promise<RawResponse> {
    const { origin } = request.url;
    const connecting = this.#connect(request, signal);
    if (request.url.protocol === "https:" && !this.#http1Origins.has(origin) && !this.#awaited.has(origin)) {
      const forget = () => this.#awaited.delete(origin);
      this.#awaited.set(origin, connecting.then(forget, forget));
    }
    return (await orAbort(connecting, signal)).response;
  }

  /** Begins the exchange on a new connection. The response is wrapped, so that those who wait for the connection do not wait for it too. */
  async #connect(request: WireRequest, signal: AbortSignal): Promise<{ response: Promise<RawResponse> }> {
    const { url, admitIssuer } = request;
    const link = await this.#dialler.link(url, { admitIssuer, offersHttp2: this.#http1Origins.get(url.origin) !== "required" });
    const { socket } = link;
    const http2 = (socket as TLSSocket).alpnProtocol === "h2" ? await import("./http2.ts") : undefined;
    if (this.#isClosed || signal.aborted) socket.destroy();
    if (socket.destroyed) throw this.#isClosed ? new LecternError("session_closed", CLOSED_MESSAGE) : new Unanswered();
    if (url.protocol === "https:" && !http2 && !this.#http1Origins.has(url.origin)) this.#http1Origins.set(url.origin, "chosen");

    const connection = http2 ? new http2.Http2Connection(url.origin, socket) : new Http1Connection(link);
    this.#keep(url.origin, socket, connection);
    return { response: connection.exchange(request, signal) };
  }

  #keep(origin: string, socket: Socket, connection: Connection): void {
    const connections = this.#byOrigin.get(origin) ?? new Set();
    this.#byOrigin.set(origin, connections.add(connection));
    socket.once("close", () => {
      connections.delete(connection);
      if (connections.size === 0) this.#byOrigin.delete(origin);
    });
  }

  #withRoom(origin: string): Connection | undefined {
    const needsHttp1 = this.#http1Origins.get(origin) === "required";
    return [...(this.#byOrigin.get(origin) ?? [])].findLast((one) => one.hasRoom && (!needsHttp1 || one instanceof Http1Connection));
  }

  #closeIdle(origin: string): void {
    for (const one of this.#byOrigin.get(origin) ?? []) if (one instanceof Http1Connection && one.hasRoom) one.close();
  }
}
