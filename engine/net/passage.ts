// The way to the network for a browser that makes its own requests. It has the same guard, route and allowance as a NetClient.
import type { Socket } from "node:net";
import { LRUCache } from "lru-cache";
import { onAbort } from "../../base/abort.ts";
import { LecternError } from "../../base/errors.ts";
import { readAll } from "./bodies.ts";
import type { NetObserver } from "./client.ts";
import { ACCEPTED_ENCODINGS } from "./decompress.ts";
import { networkFailure } from "./failures.ts";
import { portOf } from "./host-pattern.ts";
import type { RawResponse, WireRequest } from "./http/exchange.ts";
import { type NetLimits, wireLimits } from "./limits.ts";
import { createRequest, type NetRequest } from "./messages.ts";
import { withoutCredentials } from "./sites.ts";
import { Traffic } from "./traffic.ts";
import type { Transport } from "./transport.ts";
import { textWeight } from "./weight.ts";

export interface PassageObserver extends NetObserver {
  /** Before a connection for a WebSocket, or one that may carry any other kind of request. Refuses by throwing a LecternError. */
  admitHost(url: URL, isSocket: boolean): void;
}

const placeOf = (url: URL): string => `${url.hostname}:${portOf(url)}`;

export class Passage {
  readonly #transport: Transport;
  readonly #observer: PassageObserver;
  readonly #limits: NetLimits;
  readonly #traffic: Traffic;
  readonly #closing = new AbortController();
  readonly closing = this.#closing.signal;
  /** The browser learns only that its proxy failed. By host and port. */
  readonly #failures = new LRUCache<string, LecternError>({ max: 200, ttl: 5000 });
  /** Why the latest body from an address did not come whole. */
  readonly #breaks = new LRUCache<string, LecternError>({ max: 200 });
  /** The hosts and ports that have just ended a tunnel. */
  readonly #hangUps = new LRUCache<string, true>({ max: 200, ttl: 1000 });
  #tunnels = 0;

  constructor(transport: Transport, observer: PassageObserver, limits: NetLimits) {
    [this.#transport, this.#observer, this.#limits] = [transport, observer, limits];
    this.#traffic = new Traffic(limits);
  }

  /** For each request that the browser is about to make. */
  async admit(request: NetRequest): Promise<void> {
    try {
      if (request.destination === "document") this.#traffic.renew();
      this.#traffic.charge(1, textWeight(request.url));
      this.#observer.admit(request, new URL(request.url));
      if (request.mode === "navigate") await this.#observer.admitPage?.(new URL(request.url), this.closing);
    } catch (error) {
      throw error instanceof LecternError ? this.#ended(request, error) : error;
    }
  }

  /** For a request that the browser says has failed. Gives the true cause, where it is known here. */
  async failed(request: NetRequest, otherwise: LecternError): Promise<LecternError> {
    const url = new URL(request.url);
    const known = this.#failures.get(placeOf(url));
    // A connection of our own can name what the browser refuses by itself: a bad certificate, or a port of another protocol.
    const isInDoubt = !known && request.destination === "document";
    const found = isInDoubt ? await this.#transport.dialler.link(url).then(({ socket }) => void socket.destroy(), networkFailure) : known;
    return this.#ended(request, found ?? otherwise);
  }

  /** The browser may take a body that breaks off for a whole one. Throws if that happened to the last one forwarded from this address. */
  checkWhole(url: string): void {
    const failure = this.#breaks.get(url);
    this.#breaks.delete(url);
    if (failure) throw failure;
  }

  /** All that shows of a break within a tunnel. */
  hasJustHungUp(url: string): boolean {
    return this.#hangUps.has(placeOf(new URL(url)));
  }

  /** To `host:port`. */
  tunnel(authority: string, isSocket: boolean): Promise<Socket> {
    const url = new URL(`http://${authority}`);
    return this.#attempt(url, isSocket, async () => {
      const most = this.#limits.requestsInFlight + this.#limits.sockets;
      if (this.#tunnels >= most) throw new LecternError("limit", `A page may have ${most} connections open at once.`);
      const socket = await this.#transport.dialler.dial(url);
      const stopListening = onAbort(this.closing, () => socket.destroy());
      this.#tunnels++;
      for (const event of ["end", "error"]) socket.once(event, () => this.#hangUps.set(placeOf(url), true));
      return socket.once("close", () => (this.#tunnels--, stopListening()));
    });
  }

  /** One exchange over plain http. The response's body is unpacked. */
  forward(request: Omit<WireRequest, "body">, sent: AsyncIterable<Uint8Array>, signal: AbortSignal): Promise<RawResponse> {
    return this.#attempt(request.url, false, async () => {
      if (request.url.protocol !== "http:") throw new LecternError("network", "Only http is forwarded.");
      this.#breaks.delete(request.url.href);
      const body = await readAll(this.metered(sent));
      // What a request is for does not show here, so it has the loosest of the limits.
      const limits = wireLimits(createRequest(request.url.href), { ...this.#limits, subresourceBytes: this.#mostBytes });
      // The browser also offers codings that cannot be unpacked here.
      const headers = request.headers.has("range") ? request.headers : new Map(request.headers).set("accept-encoding", ACCEPTED_ENCODINGS);
      const response = await this.#transport.send({ ...request, headers, body: body.length > 0 ? body : null }, limits, signal);
      return { ...response, body: this.#watched(request.url, response.body) };
    });
  }

  readonly metered = (chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> => this.#metered(chunks);

  close(): void {
    this.#closing.abort();
  }

  get #mostBytes(): number {
    return Math.max(this.#limits.subresourceBytes, this.#limits.fileBytes, this.#limits.responseBytes);
  }

  async *#metered(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      this.#traffic.charge(0, chunk.length);
      this.#observer.transferred(chunk.length);
      yield chunk;
    }
  }

  async *#watched(url: URL, body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    try {
      yield* this.#metered(body);
    } catch (error) {
      if (!(error instanceof LecternError)) throw error;
      this.#failures.set(placeOf(url), error);
      this.#breaks.set(url.href, error);
      throw error;
    }
  }

  async #attempt<T>(url: URL, isSocket: boolean, work: () => Promise<T>): Promise<T> {
    try {
      this.#observer.admitHost(url, isSocket);
      return await work();
    } catch (error) {
      this.#failures.set(placeOf(url), networkFailure(error));
      throw error;
    }
  }

  #ended(request: NetRequest, { code, message }: LecternError): LecternError {
    const failure = new LecternError(code, message, withoutCredentials(request.url));
    this.#observer.ended(request, failure);
    return failure;
  }
}
