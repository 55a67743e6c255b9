// Does a worker's requests, on the main thread.
import { LecternError, toFailure } from "../../base/errors.ts";
import { joinChunks } from "../../engine/net/bodies.ts";
import type { NetClient } from "../../engine/net/client.ts";
import type { NetRequest, Socket } from "../../engine/net/messages.ts";
import { type Delivery, type NetCommand, type NetReply, ring } from "./protocol.ts";
import type { Transcript, TranscriptEntry } from "./transcript.ts";

export class RequestServer {
  readonly #client: NetClient;
  readonly #transcript: () => Transcript | undefined;
  readonly #reply: (reply: NetReply, transfer?: ArrayBuffer[]) => void;
  readonly #doorbell: Int32Array;
  readonly #requests = new Map<number, AbortController>();
  readonly #sockets = new Map<number, Socket>();
  #blocking: AbortController | undefined;
  #blockingDeadline = Infinity;

  constructor(
    { client, transcript }: { client: NetClient; transcript(): Transcript | undefined },
    doorbell: Int32Array,
    reply: (reply: NetReply, transfer?: ArrayBuffer[]) => void,
  ) {
    this.#client = client;
    this.#transcript = transcript;
    this.#doorbell = doorbell;
    this.#reply = reply;
  }

  /** The worker is waiting for us, so its silence is no fault. */
  get isBlockingWorker(): boolean {
    return this.#blocking !== undefined;
  }

  serve(command: NetCommand): void {
    const { id } = command;
    switch (command.type) {
      case "fetch":
        return void this.#fetch(id, command.request, command.delivery);
      case "abort":
        return this.#requests.get(id)?.abort();
      case "socket-open":
        this.#sockets.set(
          id,
          this.#client.openSocket(command.request, (event) => {
            if (event.type === "close") this.#sockets.delete(id);
            this.#reply({ type: "socket-event", id, event });
          }),
        );
        return;
      case "socket-send":
        return this.#sockets.get(id)?.send(command.data);
      case "socket-close":
        return this.#sockets.get(id)?.close(command.code, command.reason);
    }
  }

  /** From this time on the worker has a call to answer, so no request may block it. */
  blockUntil(deadline: number): void {
    this.#blockingDeadline = deadline;
    if (Date.now() >= deadline) this.#blocking?.abort(new LecternError("timeout", "A synchronous request outlasted the call."));
  }

  close(): void {
    for (const controller of this.#requests.values()) controller.abort();
    this.#client.dropSockets();
  }

  async #fetch(id: number, request: NetRequest, delivery: Delivery): Promise<void> {
    const controller = new AbortController();
    this.#requests.set(id, controller);
    if (delivery === "blocking") {
      this.#blocking = controller;
      this.blockUntil(this.#blockingDeadline);
    }
    const entry = this.#transcript()?.begin(request);
    try {
      if (delivery === "stream") return await this.#stream(id, request, controller.signal, entry);
      const response = await this.#client.fetchWhole(request, controller.signal);
      entry?.add(response.bytes);
      entry?.end(response);
      this.#reply({ type: "response", id, response }, [response.bytes.buffer as ArrayBuffer]);
    } catch (error) {
      entry?.fail(error);
      this.#reply({ type: "request-failed", id, failure: toFailure(error) });
    } finally {
      this.#requests.delete(id);
      if (delivery === "blocking") this.#wakeWorker();
    }
  }

  async #stream(id: number, request: NetRequest, signal: AbortSignal, entry: TranscriptEntry | undefined): Promise<void> {
    const { body, ...head } = await this.#client.fetch(request, signal);
    this.#reply({ type: "head", id, head });
    for await (const chunk of body) {
      const bytes = joinChunks([chunk]);
      entry?.add(bytes);
      this.#reply({ type: "chunk", id, bytes }, [bytes.buffer]);
    }
    entry?.end(head);
    this.#reply({ type: "end", id });
  }

  #wakeWorker(): void {
    this.#blocking = undefined;
    ring(this.#doorbell);
  }
}
