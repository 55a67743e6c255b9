// A worker opens no socket and no file. It asks the main thread for everything.
import { Readable } from "node:stream";
import { onAbort } from "../../../base/abort.ts";
import { fromFailure, LecternError } from "../../../base/errors.ts";
import { ABNORMAL_CLOSURE } from "../../../engine/net/messages.ts";
import type { NetRequest, NetResponse, Socket, SocketEvent, SocketRequest, WholeResponse } from "../../../engine/net/messages.ts";
import { withoutFragment } from "../../../engine/url/href.ts";
import type { Upload } from "../../driver/page-driver.ts";
import type { Delivery, NetReply } from "../../workers/protocol.ts";
import { type Outbox, sizeOf } from "./outbox.ts";

/** The gateway refuses a storm too. This keeps one from queueing messages faster than they can be refused. */
const MAX_PENDING = 5000;
/** The main thread holds a copy of each request until it is answered. Together they may come to this much of the page's memory limit. */
const PENDING_SHARE = 1 / 4;

export class RemoteNetwork {
  readonly #outbox: Outbox;
  readonly #awaitReply: (id: number) => NetReply;
  readonly #pending = new Map<number, { bytes: number; take(reply: NetReply): void }>();
  readonly #mostPendingBytes: number;
  #pendingBytes = 0;
  #lastId = 0;

  constructor(outbox: Outbox, memoryBytes: number, awaitReply: (id: number) => NetReply) {
    this.#outbox = outbox;
    this.#mostPendingBytes = memoryBytes * PENDING_SHARE;
    this.#awaitReply = awaitReply;
  }

  receive(reply: NetReply): void {
    this.#pending.get(reply.id)?.take(reply);
  }

  fetchWhole(request: NetRequest, signal: AbortSignal): Promise<WholeResponse> {
    return new Promise((resolve, reject) => {
      this.#start(request, "whole", signal, reject, (reply) => reply.type === "response" && resolve(reply.response));
    });
  }

  fetch(request: NetRequest, signal: AbortSignal): Promise<NetResponse> {
    return new Promise((resolve, reject) => {
      const body = new Readable({ objectMode: true, read() {} }).on("error", reject);
      const fail = (reason: unknown) => (reject(reason), body.destroy(reason as Error));
      const abandon = this.#start(request, "stream", signal, fail, (reply) => {
        if (reply.type === "head") resolve({ ...reply.head, body });
        else body.push(reply.type === "chunk" ? reply.bytes : null);
      });
      body.once("close", abandon);
    });
  }

  readUpload(path: string): Promise<Upload> {
    const id = ++this.#lastId;
    this.#outbox.send({ type: "read-upload", id, path });
    return new Promise((resolve, reject) => {
      this.#expect(id, 0, (reply) => {
        this.#forget(id);
        if (reply.type === "upload") resolve(reply.upload);
        if (reply.type === "request-failed") reject(fromFailure(reply.failure));
      });
    });
  }

  fetchSync(request: NetRequest): WholeResponse {
    const id = ++this.#lastId;
    this.#outbox.send({ type: "fetch", id, request: trimmed(request), delivery: "blocking" });
    const reply = this.#awaitReply(id) as Extract<NetReply, { type: "response" | "request-failed" }>;
    if (reply.type === "request-failed") throw fromFailure(reply.failure);
    return reply.response;
  }

  openSocket(request: SocketRequest, listener: (event: SocketEvent) => void): Socket {
    if (!this.#hasRoom) {
      setImmediate(listener, { type: "close", code: ABNORMAL_CLOSURE, reason: "", wasClean: false });
      return { send() {}, close() {} };
    }
    const id = ++this.#lastId;
    const sent = { ...request, topUrl: withoutFragment(request.topUrl) };
    this.#expect(id, sizeOf(sent), (reply) => {
      if (reply.type !== "socket-event") return;
      if (reply.event.type === "close") this.#forget(id);
      listener(reply.event);
    });
    this.#outbox.send({ type: "socket-open", id, request: sent });
    return {
      send: (data) => this.#outbox.send({ type: "socket-send", id, data }),
      close: (code, reason) => this.#outbox.send({ type: "socket-close", id, code, reason }),
    };
  }

  /** Gives the function that abandons the request. */
  #start(request: NetRequest, delivery: Delivery, signal: AbortSignal, fail: (reason: unknown) => void, take: (reply: NetReply) => void) {
    signal.throwIfAborted();
    // What a page has waiting must not keep the agent from leaving it.
    if (request.destination !== "document" && !this.#hasRoom) {
      throw new LecternError("limit", "The page has too many requests waiting. Open another page.");
    }
    const id = ++this.#lastId;
    const forget = () => (stopListening(), this.#forget(id));
    const abandon = () => void (forget() && this.#outbox.send({ type: "abort", id }));
    const stopListening = onAbort(signal, () => (abandon(), fail(signal.reason)));
    const sent = trimmed(request);
    this.#expect(id, sizeOf(sent), (reply) => {
      if (reply.type !== "head" && reply.type !== "chunk") forget();
      if (reply.type === "request-failed") fail(fromFailure(reply.failure));
      else take(reply);
    });
    this.#outbox.send({ type: "fetch", id, request: sent, delivery });
    return abandon;
  }

  /** The last request to get in may be of any size that the page could make. */
  get #hasRoom(): boolean {
    return this.#pending.size < MAX_PENDING && this.#pendingBytes < this.#mostPendingBytes;
  }

  #expect(id: number, bytes: number, take: (reply: NetReply) => void): void {
    this.#pending.set(id, { bytes, take });
    this.#pendingBytes += bytes;
  }

  #forget(id: number): boolean {
    this.#pendingBytes -= this.#pending.get(id)?.bytes ?? 0;
    return this.#pending.delete(id);
  }
}

/** The gateway has no use for the fragment of the page's own address, which may be megabytes long. */
function trimmed(request: NetRequest): NetRequest {
  return { ...request, referrer: withoutFragment(request.referrer), topUrl: withoutFragment(request.topUrl) };
}
