// https://www.rfc-editor.org/rfc/rfc9113
import { type ClientHttp2Session, type ClientHttp2Stream, connect, constants, type OutgoingHttpHeaders } from "node:http2";
import type { Socket } from "node:net";
import { codeOf, LecternError } from "../../../base/errors.ts";
import { MB } from "../../../base/units.ts";
import { onAbort } from "../../../base/abort.ts";
import { cutShort, Declined, shortOfLength, Unanswered } from "../failures.ts";
import { MAX_HEADER_BYTES } from "../hop.ts";
import { type HeaderList, headerListOf } from "../messages.ts";
import { contentLengthOf, hasNoBody, type RawResponse, type WireRequest } from "./exchange.ts";
import { declaredLength, fieldValue, MAX_HEADERS, MAX_INTERIM_RESPONSES, tooManyHeaders, tooManyInterimResponses } from "./fields.ts";
import { Inbox } from "./inbox.ts";

const { NGHTTP2_CANCEL, NGHTTP2_ENHANCE_YOUR_CALM, NGHTTP2_HTTP_1_1_REQUIRED, NGHTTP2_PROTOCOL_ERROR, NGHTTP2_REFUSED_STREAM } = constants;

const IDLE_MS = 30_000;
const MAX_STREAMS = 100;
/** What a server may send ahead of our reading, on one stream and on all. */
const STREAM_WINDOW_BYTES = 2 * MB;
const CONNECTION_WINDOW_BYTES = 16 * MB;
/** The longest address, and its headers. */
const MAX_REQUEST_HEAD_BYTES = 4 * MB;
/** Node counts bodies that wait to be sent against this. The pages' own limits bound those. */
const MAX_SESSION_MB = 512;

/** Many exchanges at once, all with one origin. A connection is never shared by name or certificate: each origin passes the guard itself. */
export class Http2Connection {
  readonly #session: ClientHttp2Session;
  readonly #socket: Socket;
  readonly #idleTimer: NodeJS.Timeout;
  #streams = 0;
  /** The server has said that it will not act on any later stream. */
  #lastStreamId = Infinity;

  constructor(origin: string, socket: Socket) {
    this.#socket = socket;
    this.#session = connect(origin, {
      createConnection: () => socket,
      // The status is the one more.
      maxHeaderListPairs: MAX_HEADERS + 1,
      maxSendHeaderBlockLength: MAX_REQUEST_HEAD_BYTES,
      maxSessionMemory: MAX_SESSION_MB,
      settings: { enablePush: false, initialWindowSize: STREAM_WINDOW_BYTES, maxHeaderListSize: MAX_HEADER_BYTES },
    });
    this.#idleTimer = setTimeout(() => this.#streams === 0 && this.close(), IDLE_MS).unref();
    this.#session.on("error", () => {}); // Each stream is told.
    this.#session.on("connect", () => this.#session.destroyed || this.#session.setLocalWindowSize(CONNECTION_WINDOW_BYTES));
    this.#session.on("goaway", (_code, lastStreamId) => (this.#lastStreamId = lastStreamId));
    this.#session.on("stream", (pushed) => pushed.on("error", () => {}).close(NGHTTP2_REFUSED_STREAM));
    this.#session.on("close", () => (clearTimeout(this.#idleTimer), socket.destroy()));
    socket.unref();
  }

  /** A request never waits for another's stream to end, since that may be another account's long poll. */
  get hasRoom(): boolean {
    const { closed, destroyed } = this.#session;
    if (closed || destroyed || this.#socket.destroyed) return false;
    return this.#streams < Math.min(MAX_STREAMS, this.#session.remoteSettings?.maxConcurrentStreams ?? MAX_STREAMS);
  }

  async exchange(request: WireRequest, signal: AbortSignal): Promise<RawResponse> {
    const stream = this.#open(request, signal);
    const inbox = new Inbox(
      stream,
      () => stream.rstCode && reset(),
      () => this.close(),
    );
    const [[, code], ...headers] = await this.#headOf(stream);
    const status = Number(code);
    const length = declaredLength(headers);
    return { status, statusText: "", headers, body: bodyOf(inbox, hasNoBody(request.method, status) ? undefined : length) };
  }

  close(): void {
    // With no error, Node would end each stream as if it were complete.
    this.#session.destroy(reset());
    this.#socket.destroy();
  }

  #open(request: WireRequest, signal: AbortSignal): ClientHttp2Stream {
    const body = request.body?.length ? request.body : undefined;
    const stream = this.#session.request(fieldsOf(request), { endStream: !body });
    if (body) stream.end(body);
    if (++this.#streams === 1) this.#socket.ref();
    const stopListening = onAbort(signal, () => {
      stream.close(NGHTTP2_CANCEL);
      stream.destroy();
      // The silence may be that of a dead connection, which later requests must not join.
      if (codeOf(signal.reason) === "timeout") this.#session.close();
    });
    return stream.once("close", () => {
      stopListening();
      if (--this.#streams > 0) return;
      this.#socket.unref();
      this.#idleTimer.refresh();
    });
  }

  /** The status comes first. */
  #headOf(stream: ClientHttp2Stream): Promise<HeaderList> {
    return new Promise((resolve, reject) => {
      let interim = 0;
      let failure: unknown;
      stream.on("response", (_fields: unknown, _flags: number, raw: string[]) => {
        resolve(headerListOf(raw).map(([name, value]) => [name, fieldValue(value)]));
      });
      stream.on("headers", () => {
        if (++interim <= MAX_INTERIM_RESPONSES) return;
        reject(tooManyInterimResponses());
        this.close();
      });
      stream.on("error", (error) => (failure = error));
      stream.on("close", () => reject(this.#whyUnanswered(stream, failure)));
    });
  }

  // https://www.rfc-editor.org/rfc/rfc9113#name-request-reliability
  #whyUnanswered({ id = Infinity, rstCode }: ClientHttp2Stream, failure: unknown): LecternError {
    if (rstCode === NGHTTP2_HTTP_1_1_REQUIRED) return new Declined({ isUntouched: true, needsHttp1: true });
    if (rstCode === NGHTTP2_REFUSED_STREAM || id > this.#lastStreamId) return new Declined({ isUntouched: true, needsHttp1: false });
    if (rstCode === NGHTTP2_ENHANCE_YOUR_CALM && this.#lastStreamId === Infinity) return tooManyHeaders();
    const isMalformed = rstCode === NGHTTP2_PROTOCOL_ERROR || codeOf(failure) === "ERR_HTTP2_ERROR";
    return isMalformed ? new Declined({ isUntouched: false, needsHttp1: true }) : new Unanswered();
  }
}

// https://www.rfc-editor.org/rfc/rfc9113#name-request-pseudo-header-field
function fieldsOf(request: WireRequest): OutgoingHttpHeaders {
  const { url, method, headers } = request;
  const fields: OutgoingHttpHeaders = { ":method": method, ":authority": url.host, ":scheme": "https", ":path": url.pathname + url.search };
  for (const [name, value] of headers) if (name !== "http2-settings") fields[name] = value;
  return { ...fields, "content-length": contentLengthOf(request) };
}

async function* bodyOf(inbox: Inbox, length: number | undefined): AsyncIterable<Uint8Array> {
  let received = 0;
  try {
    for (let piece; (piece = await inbox.next()); received += piece.length) yield piece;
  } catch (error) {
    throw error instanceof LecternError ? error : reset();
  }
  if (length !== undefined && received < length) throw shortOfLength(received, length);
}

function reset(): LecternError {
  return cutShort("when its HTTP/2 stream was reset");
}
