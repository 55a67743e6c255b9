// https://websockets.spec.whatwg.org/#concept-websocket-establish
import type { Socket as Connection } from "node:net";
import type { WebSocket } from "ws";
import { withoutFragment } from "../url/href.ts";
import { joinChunks } from "./bodies.ts";
import { networkFailure, tooLarge } from "./failures.ts";
import { acceptLanguage, type Identity } from "./identity.ts";
import type { NetLimits } from "./limits.ts";
import { ABNORMAL_CLOSURE, type HeaderList, headerListOf, type Socket, type SocketEvent } from "./messages.ts";
import { type Credentials } from "./request-headers.ts";
import type { Traffic } from "./traffic.ts";

interface SocketParts {
  /** Throws if the page may not make the request. */
  charge(): void;
  /** Passes the policy and the guard. */
  connect(): Promise<{ url: URL; connection: Connection; credentials: Credentials }>;
  origin: string;
  protocols: string[];
  identity: Identity;
  limits: NetLimits;
  traffic: Traffic;
  opened(headers: HeaderList): void;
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
  readonly #received = { wire: 0, messages: 0 };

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
      const bytes = typeof data === "string" ? Buffer.from(data) : data;
      const unsent = this.#parts.traffic.hold();
      unsent.add("body", bytes.length + MESSAGE_OVERHEAD_BYTES);
      socket.send(bytes, { binary: typeof data !== "string" }, unsent.release);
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
    const { origin, protocols, identity, limits, listener } = this.#parts;
    this.#parts.charge();
    const { WebSocket } = await import("ws");
    const { url, connection, credentials } = await this.#parts.connect();
    if (this.#closed) return void connection.destroy();

    const { cookie, authorization } = credentials;
    const socket = (this.#socket = new WebSocket(withoutFragment(url.href), protocols, {
      createConnection: () => connection,
      origin,
      headers: {
        "User-Agent": identity.userAgent,
        "Accept-Language": acceptLanguage(identity.locale),
        ...(cookie && { Cookie: cookie }),
        ...(authorization && { Authorization: authorization }),
      },
      handshakeTimeout: limits.stallMs,
      maxPayload: limits.subresourceBytes,
      // One message to a turn of the event loop, so that a flood cannot hold the thread.
      allowSynchronousEvents: false,
    }));
    socket.on("upgrade", ({ rawHeaders }) => this.#orFail(() => this.#parts.opened(headerListOf(rawHeaders))));
    socket.on("open", () => {
      connection.on("data", ({ length }: Buffer) => this.#orFail(() => this.#count("wire", length)));
      listener({ type: "open", protocol: socket.protocol, extensions: socket.extensions });
    });
    // Each ping is answered, and the answers wait here if the server does not read.
    for (const control of ["ping", "pong"]) socket.on(control, () => this.#orFail(() => this.#count("messages", MESSAGE_OVERHEAD_BYTES)));
    socket.on("message", (bytes: Buffer, isBinary) => this.#orFail(() => this.#receive(bytes, isBinary)));
    socket.on("error", (error) => this.#fail(error));
    socket.on("close", (code, reason) => this.#end(code, reason.toString()));
  }

  #receive(bytes: Buffer, isBinary: boolean): void {
    if (this.#closed) return;
    this.#count("messages", bytes.length + MESSAGE_OVERHEAD_BYTES);
    this.#parts.listener({ type: "message", data: isBinary ? joinChunks([bytes]) : bytes.toString() });
  }

  /** The larger sum is charged: messages may be compressed, and frames may never make up a message. */
  #count(kind: "wire" | "messages", bytes: number): void {
    const larger = () => Math.max(this.#received.wire, this.#received.messages);
    const before = larger();
    this.#received[kind] += bytes;
    this.#parts.transferred(larger() - before);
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
