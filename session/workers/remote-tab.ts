// A tab in a worker, as the main thread sees it.
import { MessageChannel, type MessagePort, type Worker } from "node:worker_threads";
import { onAbort } from "../../base/abort.ts";
import { fromFailure, toFailure } from "../../base/errors.ts";
import { outOfMemory } from "../../engine/budget.ts";
import type { BrowserIdentity, Diagnostic, PageLimits } from "../../engine/embedder.ts";
import type { NetClient } from "../../engine/net/client.ts";
import type { CookieJar, StoredCookie } from "../../engine/net/cookie-jar.ts";
import type { WholeResponse } from "../../engine/net/messages.ts";
import type { Click } from "../approvals/types.ts";
import type { Upload } from "../driver/page-driver.ts";
import { changeStorage, storageArea, type StorageAreas } from "../requests/storage.ts";
import type { TabReply, TabRequest } from "../requests/tab-request.ts";
import type { BoundSecret } from "../secrets/binding.ts";
import { type FromTab, ring, type TabSetUp, type ToTab } from "./protocol.ts";
import { watchMemory } from "./memory-watch.ts";
import { type Asker, PendingRequest } from "./pending-request.ts";
import { RequestServer } from "./request-server.ts";
import type { Transcript } from "./transcript.ts";
import type { WorkerPool } from "./worker-pool.ts";

/** What outlives a worker. */
export interface TabOwner {
  client: NetClient;
  cookies: CookieJar;
  storage: StorageAreas;
  code: TabSetUp["code"];
  identity: BrowserIdentity;
  limits: PageLimits;
  secrets: string[];
  boundSecrets: BoundSecret[];
  debug: boolean;
  /** How long the worker may be deaf between calls. */
  busyMs: number;
  transcript(): Transcript | undefined;
  committed(response: WholeResponse): void;
  downloaded(file: WholeResponse, name: string): void;
  diagnose(diagnostic: Diagnostic): void;
  readUpload(path: string): Promise<Upload>;
}

const HEARTBEAT_MS = 1000;
/** Closing writes the bytecode of the page's scripts. A worker that is ended leaves them to be compiled again. */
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
  #pending: PendingRequest | undefined;
  #closed: (reusable: boolean) => void = () => {};

  constructor(pool: WorkerPool, thread: Worker, owner: TabOwner, driver: MessagePort | undefined) {
    const { port1, port2: port } = new MessageChannel();
    const doorbell = new Int32Array(new SharedArrayBuffer(4));
    this.#pool = pool;
    this.#thread = thread.once("exit", this.#lose);
    this.#owner = owner;
    this.#port = port1.on("message", (message: FromTab) => this.#receive(message));
    this.#port.unref();
    this.#stopWatchingMemory = watchMemory(owner.limits.memoryBytes);
    this.#requests = new RequestServer(owner, doorbell, (reply, transfer) => this.#post(reply, transfer));

    const { identity, limits, storage, code, secrets, boundSecrets, debug, cookies } = owner;
    cookies.onServerChange = (cookie) => this.#post({ type: "cookie", cookie: forPage(cookie), afterWrite: this.#lastCookieWrite });
    const setUp: TabSetUp = {
      port,
      doorbell,
      turns: this.#turns,
      identity,
      limits,
      storage,
      code,
      secrets,
      boundSecrets,
      debug,
      driver,
      cookies: cookies.all().map(forPage),
    };
    thread.postMessage(setUp, driver ? [port, driver] : [port]);
  }

  get isOpen(): boolean {
    return this.#state === "open";
  }

  /** Gives nothing if the worker is lost first: by a crash, or because it had not answered in time. */
  async send(request: TabRequest, asker: Asker): Promise<TabReply | undefined> {
    if (!this.isOpen) return undefined;
    const atDeadline = (deadline: number) => (this.#requests.blockUntil(deadline), this.#pool.warm());
    this.#pending = new PendingRequest(request, asker, { atDeadline, atKillTime: this.#lose });
    const [sent, transfer] = forTransfer(request);
    this.#post({ type: "request", request: sent, terms: asker.terms, deadline: asker.clock.deadline }, transfer);
    const stopListening = onAbort(asker.signal, () => this.#post({ type: "cancel" }));
    try {
      return await this.#pending.reply;
    } finally {
      stopListening();
      this.#pending = undefined;
      this.#requests.blockUntil(Infinity);
    }
  }

  /** Resolves once the page's last cookies and storage have arrived. */
  async close(): Promise<void> {
    if (!this.isOpen) return;
    this.#state = "closing";
    this.#stopServing();
    this.#post({ type: "close" });
    const timer = setTimeout(this.#lose, CLOSING_MS);
    await this.#pool.release(this.#thread, new Promise((resolve) => (this.#closed = resolve)));
    clearTimeout(timer);
    this.#disconnect();
  }

  #receive(message: FromTab): void {
    switch (message.type) {
      case "reply":
        return this.#pending?.resolve(message.reply);
      case "approve":
        return void (this.#pending && this.#sendApproval(this.#pending, message.click));
      case "read-upload":
        return void this.#sendUpload(message.id, message.path);
      case "failed":
        return this.#pending?.reject(this.#pending.denial ?? fromFailure(message.failure));
      case "cookie":
        this.#lastCookieWrite = Math.max(this.#lastCookieWrite, message.write);
        return this.#owner.cookies.put(message.cookie);
      case "storage":
        return changeStorage(storageArea(this.#owner.storage, message.kind, message.origin), message.key, message.value);
      case "committed": {
        const request = this.#pending?.request;
        const response = message.response ?? (request?.kind === "load" ? request.response : undefined);
        return response && this.#owner.committed(response);
      }
      case "downloaded":
        return this.#owner.downloaded(message.file, message.name);
      case "diagnostic":
        return this.#owner.diagnose(message.diagnostic);
      case "overrun":
        // Without scripts to leave out, a second reading would end the same way.
        if (message.isByDocument) this.#pending?.reject(outOfMemory());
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

  async #sendApproval(pending: PendingRequest, click: Click): Promise<void> {
    const outcome = await pending.approve(click).then((byPerson) => ({ byPerson }), toFailure);
    this.#post({ type: "approval", outcome, deadline: pending.asker.clock.deadline });
  }

  async #sendUpload(id: number, path: string): Promise<void> {
    try {
      this.#post({ type: "upload", id, upload: await this.#owner.readUpload(path) });
    } catch (error) {
      this.#post({ type: "request-failed", id, failure: toFailure(error) });
    }
  }

  #post(message: ToTab, transfer?: ArrayBuffer[]): void {
    this.#port.postMessage(message, transfer);
  }

  /** Counts beats rather than time, so that a host that was itself held up blames no page. A call has its own deadline. */
  #checkPulse(): void {
    if ((this.#pending && !this.#pending.isAwaitingApproval) || this.#requests.isBlockingWorker) this.#missedBeats = 0;
    else if (this.#missedBeats++ === 0) this.#post({ type: "ping" });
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
    this.#pending?.resolve(undefined);
  }

  #disconnect(): void {
    this.#state = "gone";
    this.#thread.off("exit", this.#lose);
    this.#port.close();
  }
}

/** A page's bytes stay here too. Cloning them would take four times their size on the way, and the C library would keep that. */
function forTransfer(request: TabRequest): [TabRequest, ArrayBuffer[]] {
  if (request.kind !== "load") return [request, []];
  const bytes = new Uint8Array(request.response.bytes);
  return [{ ...request, response: { ...request.response, bytes } }, [bytes.buffer]];
}

/** The mirror must know that an HttpOnly cookie is there, so that no script replaces it, but has no need of its value. */
function forPage(cookie: StoredCookie): StoredCookie {
  return cookie.httpOnly ? { ...cookie, value: "" } : cookie;
}
