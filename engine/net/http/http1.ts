// https://www.rfc-editor.org/rfc/rfc9112
import type { Socket } from "node:net";
import { onAbort } from "../../../base/abort.ts";
import { rememberingByText } from "../../../base/strings.ts";
import { ByteReader } from "../byte-reader.ts";
import type { Link } from "../dialler.ts";
import { connectionBroke, proxyRefused } from "../failures.ts";
import { type HeaderList, headerValue } from "../messages.ts";
import { contentLengthOf, type RawResponse, type WireRequest } from "./exchange.ts";
import { Inbox } from "./inbox.ts";
import { readResponse } from "./response-reader.ts";

/** Less than the 5 s after which Apache and Node close a connection. A POST that meets a closing one cannot be sent again. */
const IDLE_MS = 4000;
const PROXY_AUTHENTICATION_REQUIRED = 407;

/** One exchange at a time. */
export class Http1Connection {
  readonly #socket: Socket;
  readonly #forwarding: Link["forwarding"];
  readonly #inbox: Inbox;
  readonly #input: ByteReader;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor({ socket, forwarding }: Link) {
    this.#socket = socket;
    this.#forwarding = forwarding;
    this.#inbox = new Inbox(
      socket,
      () => !socket.readableEnded && connectionBroke(),
      () => this.close(),
    );
    this.#input = new ByteReader(() => this.#inbox.next());
    // Bytes that nobody asked for must not pass for the answer to the next request.
    socket.on("data", () => this.#idleTimer && this.close());
    socket.on("close", () => clearTimeout(this.#idleTimer));
    this.#rest(IDLE_MS);
  }

  get hasRoom(): boolean {
    return this.#idleTimer !== undefined && this.#socket.readyState === "open";
  }

  async exchange(request: WireRequest, signal: AbortSignal): Promise<RawResponse> {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = undefined;
    const stopListening = onAbort(signal, () => this.close());
    this.#send(request);
    const response = await readResponse(this.#input, request.method, (isReusable) => {
      stopListening();
      const idleMs = idleTimeOf(response.headers);
      // A server that answers before it has read the whole request may take the rest for another.
      if (isReusable && idleMs > 0 && this.#inbox.isEmpty && this.#socket.writableLength === 0) this.#rest(idleMs);
      else this.close();
    }).catch((error) => {
      this.close();
      throw error;
    });
    if (this.#forwarding && response.status === PROXY_AUTHENTICATION_REQUIRED) throw proxyRefused("The proxy answered 407");
    return response;
  }

  close(): void {
    this.#socket.destroy();
  }

  #send(request: WireRequest): void {
    const { url, method, headers, body } = request;
    const target = (this.#forwarding ? url.origin : "") + url.pathname + url.search;
    let head = `${method} ${target} HTTP/1.1\r\nHost: ${url.host}\r\nConnection: keep-alive\r\n`;
    const add = (value: string, name: string): void => void (head += `${spelling(name)}: ${value}\r\n`);
    const length = contentLengthOf(request);
    if (length) add(length, "content-length");
    if (this.#forwarding?.authorization) add(this.#forwarding.authorization, "proxy-authorization");
    headers.forEach(add);
    this.#socket.ref().cork();
    this.#socket.write(`${head}\r\n`, "latin1");
    if (body?.length) this.#socket.write(body);
    this.#socket.uncork();
  }

  #rest(ms: number): void {
    this.#idleTimer = setTimeout(() => this.close(), ms).unref();
    this.#socket.unref().resume();
  }
}

function idleTimeOf(headers: HeaderList): number {
  const seconds = /\btimeout=(\d+)/i.exec(headerValue(headers, "keep-alive") ?? "")?.[1];
  return seconds === undefined ? IDLE_MS : Math.min(IDLE_MS, (Number(seconds) - 1) * 1000);
}

/** As Chromium writes a name over HTTP/1.1. Some servers and firewalls take no other spelling. */
const spelling = rememberingByText(200, (name) =>
  name.startsWith("sec-ch-") ? name : name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()),
);
