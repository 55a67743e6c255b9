// Hosts one tab in a worker: hands it the requests, and leads all that its engine needs to the main thread.
import { receiveMessageOnPort } from "node:worker_threads";
import { cancelled, fromFailure, LecternError, toFailure } from "../../../base/errors.ts";
import type { Diagnostic } from "../../../engine/embedder.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import { budgetInForce } from "../../../engine/page/page-budget.ts";
import { prepareInstance } from "../../../engine/script/quickjs/module.ts";
import type { Click } from "../../approvals/types.ts";
import { ChromiumDriver, type Parsing } from "../../chromium/worker/chromium-driver.ts";
import { TabSecrets } from "../../reading/tab-secrets.ts";
import { storageArea } from "../../requests/storage.ts";
import { Mask } from "../../secrets/mask.ts";
import { Tab } from "../../tab/tab.ts";
import { CodeStore } from "../../workers/code-store.ts";
import type { FromTab, NetReply, TabSetUp, ToTab } from "../../workers/protocol.ts";
import { BuiltinDriver, type Surroundings } from "./builtin-driver.ts";
import { CookieMirror } from "./cookie-mirror.ts";
import { documentAsSent, fileSourceOf } from "./file-source.ts";
import { cancelCollection, makeRoomForNextTab, trimWhenIdle } from "./garbage.ts";
import { countDocument } from "./optimizer.ts";
import { Outbox } from "./outbox.ts";
import { queryIn } from "./query.ts";
import { RemoteNetwork } from "./remote-network.ts";

/** From the start of one request to the start of the next. */
const MAX_DIAGNOSTICS = 1000;
const MAX_DIAGNOSTIC_CHARS = 10_000;

const PARSING: Parsing = { fileSourceOf, documentAsSent, queryIn };

type Approval = Extract<ToTab, { type: "approval" }>;

export class TabHost {
  readonly #setUp: TabSetUp;
  readonly #outbox: Outbox;
  readonly #network: RemoteNetwork;
  readonly #cookies: CookieMirror;
  readonly #code: CodeStore;
  readonly #tab: Tab;
  readonly #isReusable: () => Promise<boolean>;
  /** What arrived while the thread was blocked on a request. */
  readonly #postponed: ToTab[] = [];
  #diagnostics = 0;
  #cancelling: AbortController | undefined;
  #takeApproval: ((approval: Approval) => void) | undefined;
  /** The response that came with the current request, and so need not be sent back. */
  #given: WholeResponse | undefined;

  constructor(setUp: TabSetUp, isReusable: () => Promise<boolean>) {
    this.#setUp = setUp;
    this.#isReusable = isReusable;
    this.#outbox = new Outbox(setUp.port, setUp.turns);
    this.#network = new RemoteNetwork(this.#outbox, setUp.limits.memoryBytes, (id) => this.#awaitReply(id));
    this.#cookies = new CookieMirror(setUp.cookies, this.#outbox);
    this.#code = new CodeStore(setUp.code.account, setUp.code.folder);
    this.#tab = new Tab(
      (host) =>
        setUp.driver
          ? new ChromiumDriver(setUp.driver, host, this.#surroundings(), PARSING)
          : new BuiltinDriver(this.#surroundings(), host),
      new TabSecrets(new Mask(setUp.secrets), setUp.boundSecrets),
    );
    setUp.port.on("message", (message: ToTab) => {
      this.#postponed.push(message);
      this.#catchUp();
    });
  }

  /** Shows a fault of Lectern's own under --debug. */
  reportFault(error: unknown): void {
    this.#diagnose({ kind: "error", message: String(error), place: "Lectern", stack: (error as Error | undefined)?.stack ?? "" });
  }

  /** Runs in the middle of any other work, and so goes round the outbox. */
  checkMemory(): void {
    const cause = budgetInForce()?.overrun();
    if (cause) this.#setUp.port.postMessage({ type: "overrun", isByDocument: cause === "document" } satisfies FromTab);
  }

  #surroundings(): Surroundings {
    const [outbox, network, cookies] = [this.#outbox, this.#network, this.#cookies];
    const { identity, limits, storage } = this.#setUp;
    return {
      ...identity,
      limits,
      codeCache: this.#code,
      fetchWhole: (request, signal) => network.fetchWhole(request, signal),
      fetch: (request, signal) => network.fetch(request, signal),
      fetchSync: (request) => network.fetchSync(request),
      openSocket: (request, listener) => network.openSocket(request, listener),
      cookies: (url, topUrl) => cookies.read(url, topUrl),
      setCookie: (url, topUrl, text) => cookies.write(url, topUrl, text),
      storage: (kind, origin) => storageArea(storage, kind, origin),
      storageChanged: (kind, origin, key, value) =>
        outbox.sendState(JSON.stringify([kind, origin, key]), value?.length ?? 0, { type: "storage", kind, origin, key, value }),
      committed: (response) => {
        countDocument();
        outbox.send({ type: "committed", response: response === this.#given ? undefined : response });
      },
      downloaded: (file, name) => outbox.send({ type: "downloaded", file, name }),
      diagnose: (diagnostic) => this.#diagnose(diagnostic),
    };
  }

  #catchUp(): void {
    for (let message; (message = this.#postponed.shift());) this.#receive(message);
  }

  #receive(message: ToTab): void {
    switch (message.type) {
      case "request":
        return void this.#handle(message);
      case "cancel":
        return this.#cancelling?.abort(cancelled());
      case "approval":
        return this.#takeApproval?.(message);
      case "cookie":
        return this.#cookies.update(message.cookie, message.afterWrite);
      case "ping":
        return this.#outbox.send({ type: "pong" });
      case "close":
        return void this.#close();
      default:
        return this.#network.receive(message);
    }
  }

  async #handle({ request, terms, deadline }: Extract<ToTab, { type: "request" }>): Promise<void> {
    this.#diagnostics = 0;
    this.#given = request.kind === "load" ? request.response : undefined;
    this.#cancelling = new AbortController();
    cancelCollection();
    const exchange = {
      ...terms,
      deadline,
      signal: this.#cancelling.signal,
      readUpload: (path: string) => this.#network.readUpload(path),
      approve: async (click: Click) => {
        this.#outbox.send({ type: "approve", click });
        const { outcome, deadline } = await new Promise<Approval>((resolve) => (this.#takeApproval = resolve));
        exchange.deadline = deadline;
        if ("byPerson" in outcome) return outcome.byPerson;
        throw fromFailure(outcome);
      },
    };
    try {
      this.#outbox.send({ type: "reply", reply: await this.#tab.handle(request, exchange) });
    } catch (error) {
      if (!(error instanceof LecternError)) this.reportFault(error);
      this.#outbox.send({ type: "failed", failure: toFailure(error) });
    } finally {
      this.#given = undefined;
      trimWhenIdle();
    }
  }

  async #close(): Promise<void> {
    cancelCollection();
    this.#tab.close();
    await this.#code.written;
    this.#outbox.send({ type: "closed", reusable: await this.#isReusable() });
    this.#outbox.close();
    makeRoomForNextTab(prepareInstance);
  }

  /** Blocks the thread. Cookies are taken as they come, since the script may read them as soon as it goes on. */
  #awaitReply(id: number): NetReply {
    const { port, doorbell } = this.#setUp;
    setImmediate(() => this.#catchUp());
    for (;;) {
      const rings = Atomics.load(doorbell, 0);
      const message: ToTab | undefined = receiveMessageOnPort(port)?.message;
      if (!message) Atomics.wait(doorbell, 0, rings);
      else if ("id" in message && message.id === id) return message;
      else if (message.type === "cookie") this.#receive(message);
      else this.#postponed.push(message);
    }
  }

  #diagnose(diagnostic: Diagnostic): void {
    this.#tab.log.add(diagnostic);
    if (!this.#setUp.debug || ++this.#diagnostics > MAX_DIAGNOSTICS) return;
    const fields = Object.entries(diagnostic).map(([name, text]) => [name, text.slice(0, MAX_DIAGNOSTIC_CHARS)]);
    this.#outbox.send({ type: "diagnostic", diagnostic: Object.fromEntries(fields) });
  }
}
