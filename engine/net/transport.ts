// One HTTP exchange on one route, with its body unpacked and held to the size and stall limits. Follows no redirect.
import { LONGEST_TIMER_MS } from "../../base/units.ts";
import { onAbort, orAbort } from "../../base/abort.ts";
import { readAll } from "./bodies.ts";
import { decompress } from "./decompress.ts";
import type { Dialler } from "./dialler.ts";
import { isClosedByServer, networkFailure, stalled, tooLarge } from "./failures.ts";
import { type Carrier, hasNoBody, type RawResponse, type WireRequest } from "./http/exchange.ts";
import { checkRequest, HEAVY_HEAD_BYTES, withSingleFields } from "./http/fields.ts";
import { ServiceConnections } from "./http/service-connections.ts";
import { type HeaderList, headerValue } from "./messages.ts";
import { ownTurn } from "./pacing.ts";
import { textWeight } from "./weight.ts";

export interface WireResponse extends RawResponse {
  /** Unpacked. Ending the iteration drops the connection. */
  body: AsyncIterable<Uint8Array>;
  /** For a body that will not be read. */
  discard(): void;
}

export interface WireLimits {
  stallMs: number;
  /** Null for an event stream, which may be quiet and go on for as long as its page lasts. */
  bodyBytes(headers: HeaderList): number | null;
}

/** A body that nobody wants is read this far and this long, which keeps the connection for the next request. */
const MAX_DISCARD_BYTES = 128 * 1024;
const MAX_DISCARD_MS = 1000;
/** Lets the dialler, whose time limit may be the same, be the first to say why no connection came about. */
const DIAL_GRACE_MS = 20;

export class Transport {
  readonly dialler: Dialler;
  readonly #carrier: Carrier;

  constructor(dialler: Dialler, carrier: Carrier = new ServiceConnections(dialler)) {
    this.dialler = dialler;
    this.#carrier = carrier;
  }

  async send(request: WireRequest, limits: WireLimits, signal: AbortSignal): Promise<WireResponse> {
    const lifetime = new Lifetime(limits.stallMs, signal);
    try {
      checkRequest(request);
      const { status, statusText, headers: all, body } = await this.#sendOrRetry(request, lifetime.signal);
      if (textWeight(all) > HEAVY_HEAD_BYTES) await ownTurn();
      const headers = withSingleFields(all);
      const maxBytes = limits.bodyBytes(headers) ?? Infinity;
      const declaredBytes = hasNoBody(request.method, status) ? 0 : Number(headerValue(headers, "content-length"));
      if (declaredBytes > maxBytes) throw tooLarge(maxBytes);
      if (maxBytes === Infinity) lifetime.allowSilence();
      const unpacked = decompress(lifetime.watch(body, maxBytes), headerValue(headers, "content-encoding"));
      return { status, statusText, headers, body: lifetime.read(unpacked, maxBytes), discard: () => void lifetime.discard(body) };
    } catch (error) {
      throw lifetime.fail(error);
    }
  }

  /** A server may close a kept connection just as it is reused. Like browsers, we then send a safe request once more. */
  async #sendOrRetry(request: WireRequest, signal: AbortSignal): Promise<RawResponse> {
    const attempt = () => (signal.throwIfAborted(), orAbort(this.#carrier.exchange(request, signal), signal));
    try {
      return await attempt();
    } catch (error) {
      if ((request.method === "GET" || request.method === "HEAD") && isClosedByServer(error)) return attempt();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.dialler.close();
    await this.#carrier.close();
  }
}

/** The life of one request: it ends with its body, at its caller's word, or when the server falls silent. */
class Lifetime {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly #stopListening: () => void;
  #stallTimer: NodeJS.Timeout | undefined;

  constructor(stallMs: number, caller: AbortSignal) {
    this.#stallTimer = setTimeout(
      () => this.#controller.abort(stalled(stallMs)),
      Math.min(stallMs + DIAL_GRACE_MS, LONGEST_TIMER_MS),
    ).unref();
    this.#stopListening = onAbort(caller, () => this.#controller.abort(caller.reason));
  }

  allowSilence(): void {
    clearTimeout(this.#stallTimer);
    this.#stallTimer = undefined;
  }

  /** The packed bytes are held to the limit too, since they may unpack to nothing. */
  async *watch(chunks: AsyncIterable<Uint8Array>, maxBytes: number): AsyncIterable<Uint8Array> {
    let size = 0;
    for await (const chunk of chunks) {
      if ((size += chunk.length) > maxBytes) throw tooLarge(maxBytes);
      this.#stallTimer?.refresh();
      yield chunk;
    }
  }

  async *read(chunks: AsyncIterable<Uint8Array>, maxBytes: number): AsyncIterable<Uint8Array> {
    let size = 0;
    let complete = false;
    try {
      for await (const chunk of chunks) {
        this.signal.throwIfAborted();
        if ((size += chunk.length) > maxBytes) throw tooLarge(maxBytes);
        yield chunk;
      }
      complete = true;
    } catch (error) {
      throw this.fail(error);
    } finally {
      if (!complete) this.#controller.abort();
      this.end();
    }
  }

  async discard(chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const timer = setTimeout(() => this.#controller.abort(), MAX_DISCARD_MS).unref();
    await readAll(this.read(chunks, MAX_DISCARD_BYTES)).catch(() => {});
    clearTimeout(timer);
  }

  /** Drops the connection, and gives the reason to report. */
  fail(error: unknown): unknown {
    this.#controller.abort(networkFailure(error));
    this.end();
    return this.signal.reason;
  }

  readonly end = (): void => {
    this.allowSilence();
    this.#stopListening();
  };
}
