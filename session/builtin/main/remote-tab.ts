// A tab in a worker, as the main thread sees it. Its watchdog ends a worker that cannot be interrupted.
import { MessageChannel, type MessagePort, type Worker } from "node:worker_threads";
import { outOfMemory } from "../../../engine/budget.ts";
import type { Diagnostic, PageLimits } from "../../../engine/embedder.ts";
import type { NetClient } from "../../../engine/net/client.ts";
import type { CookieJar, StoredCookie } from "../../../engine/net/cookie-jar.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import { changeStorage, storageArea, type StorageAreas } from "../../requests/storage.ts";
import type { Upload } from "../../requests/tab-request.ts";
import { HeldClick } from "../../tab/held-click.ts";
import { fromFailure, type FromTab, responseIn, ring, type TabOrder, type TabSetUp, toFailure, type ToTab } from "../protocol.ts";
import { watchMemory } from "./memory-watch.ts";
import { RequestServer } from "./request-server.ts";
import type { WorkerPool } from "./worker-pool.ts";

/** What outlives a worker. */
export interface TabOwner {
  client: NetClient;
  cookies: CookieJar;
  storage: StorageAreas;
  userAgent: string;
  limits: PageLimits;
  secrets: string[];
  debug: boolean;
  /** How long the worker may be deaf between calls. */
  busyMs: number;
  committed(response: WholeResponse): void;
  downloaded(file: WholeResponse, name: string): void;
  diagnose(diagnostic: Diagnostic): void;
  readUpload(path: string): Promise<Upload>;
}

const HEARTBEAT_MS = 1000;
/** Closing writes the bytecode of the page's scripts, and a worker that is ended loses all that it has kept. */
const CLOSING_MS = 3000;

export class RemoteTab {
  readonly #pool: WorkerPool;
  readonly #thread: Worker;
  readonly #owner: TabOwner;
  readonly #port: MessagePort;
  readonly #turns = new Int32Array(new SharedArrayBuffer(4));
  readonly #requests: RequestServer;
  readonly #heartbeat = setInterval(() => this.#checkPulse(), HEARTBEAT_MS).unref();
  readonly #stopWatchingMemory: () => void;
  #missedBeats = 0;
  #lastCookieWrite = 0;
  #state: "open" | "closing" | "gone" = "open";
  #command: { order: TabOrder; resolve(answer: unknown): void; reject(error: Error): void } | undefined;
  #closed: (reusable: boolean) => void = () => {};

  constructor(pool: WorkerPool, thread: Worker, owner: TabOwner) {
    const { port1, port2: port } = new MessageChannel();
    const doorbell = new Int32Array(new SharedArrayBuffer(4));
    this.#pool = pool;
    this.#thread = thread.once("exit", this.#lose);
    this.#owner = owner;
    this.#port = port1.on("message", (message: FromTab) => this.#receive(message));
    this.#port.unref();
    this.#stopWatchingMemory = watchMemory(owner.limits.memoryBytes);
    this.#requests = new RequestServer(owner.client, doorbell, (reply, transfer) => this.#send(reply, transfer));

    const { userAgent, limits, storage, secrets, debug, cookies } = owner;
    cookies.onServerChange = (cookie) => this.#send({ type: "cookie", cookie: forPage(cookie), afterWrite: this.#lastCookieWrite });
    const setUp: TabSetUp = {
      port,
      doorbell,
      turns: this.#turns,
      userAgent,
      limits,
      storage,
      secrets,
      debug,
      cookies: cookies.all().map(forPage),
    };
    thread.postMessage(setUp, [port]);
  }

  get isOpen(): boolean {
    return this.#state === "open";
  }

  /** Gives nothing if the worker is lost first: by a crash, or because it had not answered by `killAt`. */
  async order<Reply>(order: TabOrder, deadline: number, killAt: number): Promise<Reply | undefined> {
    if (!this.isOpen) return undefined;
    const overdue = () => (this.#requests.blockUntil(deadline), this.#pool.warm());
    const timers = [setTimeout(overdue, deadline + 1 - Date.now()), setTimeout(this.#lose, killAt - Date.now())];
    try {
      return await new Promise<Reply | undefined>((resolve, reject) => {
        this.#command = { order, resolve, reject };
        this.#send(order);
      });
    } finally {
      timers.forEach(clearTimeout);
      this.#command = undefined;
      this.#requests.blockUntil(Infinity);
    }
  }

  /** Resolves once the page's last cookies and storage have arrived. */
  async close(): Promise<void> {
    if (!this.isOpen) return;
    this.#state = "closing";
    this.#stopServing();
    this.#send({ type: "close" });
    const timer = setTimeout(this.#lose, CLOSING_MS);
    await this.#pool.release(this.#thread, new Promise((resolve) => (this.#closed = resolve)));
    clearTimeout(timer);
    this.#disconnect();
  }

  #receive(message: FromTab): void {
    switch (message.type) {
      case "answer":
        return this.#command?.resolve(message.answer);
      case "held":
        return this.#command?.reject(new HeldClick(message.click));
      case "read-upload":
        return void this.#sendUpload(message.id, message.path);
      case "failed":
        return this.#command?.reject(fromFailure(message.failure));
      case "cookie":
        this.#lastCookieWrite = Math.max(this.#lastCookieWrite, message.write);
        return this.#owner.cookies.put(message.cookie);
      case "storage":
        return changeStorage(storageArea(this.#owner.storage, message.kind, message.origin), message.key, message.value);
      case "committed": {
        const response = message.response ?? (this.#command && responseIn(this.#command.order));
        return response && this.#owner.committed(response);
      }
      case "downloaded":
        return this.#owner.downloaded(message.file, message.name);
      case "diagnostic":
        return this.#owner.diagnose(message.diagnostic);
      case "overrun":
        // Without scripts to leave out, a second reading would end the same way.
        if (message.cause === "document") this.#command?.reject(outOfMemory());
        return this.#lose();
      case "burst":
        return void setImmediate(ring, this.#turns);
      case "pong":
        this.#missedBeats = 0;
        return;
      case "closed":
        return this.#closed(message.reusable);
      default:
        if (this.isOpen) this.#requests.serve(message);
    }
  }

  async #sendUpload(id: number, path: string): Promise<void> {
    try {
      this.#send({ type: "upload", id, upload: await this.#owner.readUpload(path) });
    } catch (error) {
      this.#send({ type: "request-failed", id, failure: toFailure(error) });
    }
  }

  #send(message: ToTab, transfer?: ArrayBuffer[]): void {
    this.#port.postMessage(message, transfer);
  }

  /** Counts beats rather than time, so that a host that was itself held up blames no page. A call has its own deadline. */
  #checkPulse(): void {
    if (this.#command || this.#requests.isBlockingWorker) this.#missedBeats = 0;
    else if (this.#missedBeats++ === 0) this.#send({ type: "ping" });
    else if (this.#missedBeats * HEARTBEAT_MS > this.#owner.busyMs) this.#lose();
  }

  readonly #lose = (): void => {
    this.#stopServing();
    this.#disconnect();
    this.#closed(false);
    void this.#pool.discard(this.#thread);
  };

  #stopServing(): void {
    clearInterval(this.#heartbeat);
    this.#stopWatchingMemory();
    this.#requests.close();
    this.#command?.resolve(undefined);
  }

  #disconnect(): void {
    this.#state = "gone";
    this.#thread.off("exit", this.#lose);
    this.#port.close();
  }
}

/** The mirror must know that an HttpOnly cookie is there, so that no script replaces it, but has no need of its value. */
function forPage(cookie: StoredCookie): StoredCookie {
  return cookie.httpOnly ? { ...cookie, value: "" } : cookie;
}
