// https://websockets.spec.whatwg.org/#concept-websocket-establish
import type { Socket as Connection } from "node:net";
import type { WebSocket } from "ws";
import { withoutFragment } from "../url/href.ts";
import { joinChunks } from "./bodies.ts";
import { networkFailure, tooLarge } from "./failures.ts";
import type { NetLimits } from "./limits.ts";
import { ABNORMAL_CLOSURE, type Socket, type SocketEvent } from "./messages.ts";
import { ACCEPT_LANGUAGE } from "./request-headers.ts";

interface SocketParts {
  /** Passes the policy and the guard. */
  connect(): Promise<{ url: URL; connection: Connection; cookie: string }>;
  origin: string;
  protocols: string[];
  userAgent: string;
  limits: NetLimits;
  opened(url: URL, setCookies: string[]): void;
  failed(error: unknown): void;
  /** Throws past the page's allowance. */
  transferred(bytes: number): void;
  listener(event: SocketEvent): void;
}

/** What a message costs to pass on, so that a flood of empty ones uses up the allowance too. */
const MESSAGE_OVERHEAD_BYTES = 1024;

export class GuardedSocket implements Socket {
  readonly #parts: SocketParts;
  #socket: WebSocket | undefined;
  #closed = false;

  constructor(parts: SocketParts) {
    this.#parts = parts;
    this.#open().catch((error) => this.#fail(error));
  }

  send(data: string | Uint8Array): void {
    const socket = this.#socket;
    if (!socket || socket.readyState !== socket.OPEN) return;
    this.#orFail(() => {
      this.#parts.transferred(data.length + MESSAGE_OVERHEAD_BYTES);
      if (socket.bufferedAmount > this.#parts.limits.subresourceBytes) throw tooLarge(this.#parts.limits.subresourceBytes);
      socket.send(data);
    });
  }

  close(code?: number, reason?: string): void {
    if (this.#socket) this.#orFail(() => this.#socket?.close(code, reason));
    else this.drop();
  }

  drop(): void {
    this.#end(ABNORMAL_CLOSURE, "");
    this.#socket?.terminate();
  }

  async #open(): Promise<void> {
    const { origin, protocols, userAgent, limits, listener } = this.#parts;
    const { WebSocket } = await import("ws");
    const { url, connection, cookie } = await this.#parts.connect();
    if (this.#closed) return void connection.destroy();

    const socket = (this.#socket = new WebSocket(withoutFragment(url.href), protocols, {
      createConnection: () => connection,
      origin,
      headers: { "User-Agent": userAgent, "Accept-Language": ACCEPT_LANGUAGE, ...(cookie && { Cookie: cookie }) },
      handshakeTimeout: limits.stallMs,
      maxPayload: limits.subresourceBytes,
      // One message to a turn of the event loop, so that a flood cannot hold the thread.
      allowSynchronousEvents: false,
    }));
    socket.on("upgrade", ({ headers }) => this.#parts.opened(url, headers["set-cookie"] ?? []));
    socket.on("open", () => listener({ type: "open", protocol: socket.protocol, extensions: socket.extensions }));
    socket.on("message", (bytes: Buffer, isBinary) => this.#orFail(() => this.#receive(bytes, isBinary)));
    socket.on("error", (error) => this.#fail(error));
    socket.on("close", (code, reason) => this.#end(code, reason.toString()));
  }

  #receive(bytes: Buffer, isBinary: boolean): void {
    if (this.#closed) return;
    this.#parts.transferred(bytes.length + MESSAGE_OVERHEAD_BYTES);
    this.#parts.listener({ type: "message", data: isBinary ? joinChunks([bytes]) : bytes.toString() });
  }

  #orFail(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    if (!this.#closed) this.#parts.failed(networkFailure(error));
    this.drop();
  }

  #end(code: number, reason: string): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#parts.listener({ type: "close", code, reason, wasClean: code !== ABNORMAL_CLOSURE });
  }
}
