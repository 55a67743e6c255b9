// One HTTP exchange on one route, with its body unpacked and held to the size and stall limits. Follows no redirect.
import type { Dispatcher } from "undici";
import sendRequest from "undici/lib/api/api-request.js";
import Agent from "undici/lib/dispatcher/agent.js";
import { codeOf } from "../errors.ts";
import { onAbort, orAbort } from "./abort.ts";
import { decompress } from "./decompress.ts";
import type { Dialler } from "./dialler.ts";
import { networkFailure, stalled, tooLarge } from "./failures.ts";
import { MAX_HEADER_BYTES } from "./hop.ts";
import { type HeaderList, headerListOf, headerValue } from "./messages.ts";

export interface WireRequest {
  url: URL;
  method: string;
  /** Names are in lower case. */
  headers: Map<string, string>;
  body: Uint8Array | null;
}

export interface WireResponse {
  status: number;
  statusText: string;
  headers: HeaderList;
  body: AsyncIterable<Uint8Array>;
  /** For a body that will not be read. */
  discard(): void;
}

export interface WireLimits {
  stallMs: number;
  /** Null for an event stream, which may be quiet and go on for as long as its page lasts. */
  bodyBytes(headers: HeaderList): number | null;
}

const CLOSED_BY_SERVER = new Set(["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"]);

export class Transport {
  readonly dialler: Dialler;
  readonly #agent: Dispatcher;

  constructor(dialler: Dialler) {
    this.dialler = dialler;
    this.#agent = new Agent({
      connect: (target, done) =>
        dialler.dial(target).then(
          (socket) => done(null, socket),
          (error) => done(error, null),
        ),
      maxHeaderSize: MAX_HEADER_BYTES,
      headersTimeout: 0,
      bodyTimeout: 0,
    });
  }

  async send(request: WireRequest, limits: WireLimits, signal: AbortSignal): Promise<WireResponse> {
    const lifetime = new Lifetime(limits.stallMs, signal);
    try {
      const { statusCode, statusText, headers: raw, body } = await this.#sendOrRetry(request, lifetime.signal);
      body.on("error", () => {}); // The reader is told when it next reads.
      const headers = headerListOf(raw as unknown as string[]);
      const maxBytes = limits.bodyBytes(headers);
      const declaredBytes = request.method === "HEAD" ? 0 : Number(headerValue(headers, "content-length"));
      if (maxBytes !== null && declaredBytes > maxBytes) throw tooLarge(maxBytes);
      if (maxBytes === null) lifetime.allowSilence();
      const unpacked = decompress(lifetime.watch(body), headerValue(headers, "content-encoding"));
      // A short body is read to its end, which keeps the connection for the next request.
      const discard = () => void body.dump().then(lifetime.end, lifetime.end);
      return { status: statusCode, statusText, headers, body: lifetime.read(unpacked, maxBytes ?? Infinity), discard };
    } catch (error) {
      throw lifetime.fail(error);
    }
  }

  /** A server may close a kept connection just as it is reused. Like browsers, we then send a safe request once more. */
  async #sendOrRetry({ url, method, headers: named, body }: WireRequest, signal: AbortSignal): Promise<Dispatcher.ResponseData> {
    const headers = [...named].flatMap(([name, value]) => [capitalised(name), value]);
    const options = { origin: url.origin, path: url.pathname + url.search, method, headers, body, signal, responseHeaders: "raw" as const };
    const attempt = () => orAbort(sendRequest.call(this.#agent, options), signal);
    try {
      return await attempt();
    } catch (error) {
      if ((method === "GET" || method === "HEAD") && CLOSED_BY_SERVER.has(codeOf(error))) return attempt();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.dialler.close();
    await this.#agent.destroy();
  }
}

/** The life of one request: it ends with its body, at its caller's word, or when the server falls silent. */
class Lifetime {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly #stopListening: () => void;
  #stallTimer: NodeJS.Timeout | undefined;

  constructor(stallMs: number, caller: AbortSignal) {
    this.#stallTimer = setTimeout(() => this.#controller.abort(stalled(stallMs)), stallMs).unref();
    this.#stopListening = onAbort(caller, () => this.#controller.abort(caller.reason));
  }

  allowSilence(): void {
    clearTimeout(this.#stallTimer);
    this.#stallTimer = undefined;
  }

  async *watch(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      this.#stallTimer?.refresh();
      yield chunk;
    }
  }

  async *read(chunks: AsyncIterable<Uint8Array>, maxBytes: number): AsyncIterable<Uint8Array> {
    let size = 0;
    let complete = false;
    try {
      for await (const chunk of chunks) {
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

/** As browsers write a name over HTTP/1.1. Some servers and firewalls take no other spelling. */
function capitalised(name: string): string {
  return name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
