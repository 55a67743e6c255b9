// A context in Chromium, as the main thread sees it. It puts the context's requests to the session's policy, and keeps the
// session's cookies and storage in step with it.
import { MessageChannel, type MessagePort } from "node:worker_threads";
import { fromFailure, LecternError, toFailure } from "../../../base/errors.ts";
import { takingTurns } from "../../../base/turns.ts";
import type { CookieJar, StoredCookie } from "../../../engine/net/cookie-jar.ts";
import type { NetRequest } from "../../../engine/net/messages.ts";
import type { Passage } from "../../../engine/net/passage.ts";
import { changeStorage, storageArea, type StorageAreas } from "../../requests/storage.ts";
import { type ContextCalls, crashed, type OwnerCalls, type Recordings } from "../protocol.ts";
import { connect, type Remote } from "../rpc.ts";
import { ANSWER_MS, type Chromium, type ChromiumProcess } from "./chromium.ts";

export interface LinkParts {
  passage: Passage;
  cookies: CookieJar;
  storage: StorageAreas;
  /** Before each request, with Chromium's name for what it is for. Refuses by throwing. */
  admit(request: NetRequest, type: string): Promise<void>;
  answered(request: NetRequest, status: number): void;
  driver?: MessagePort;
  recordings?: Recordings;
}

const STARTING_MS = 30_000;

const keyOf = ({ name, domain, hostOnly, path }: StoredCookie): string => JSON.stringify([name, domain, hostOnly, path]);
const byKey = (cookies: StoredCookie[]) => new Map(cookies.map((cookie) => [keyOf(cookie), cookie]));

export class ContextLink {
  readonly context: Remote<ContextCalls>;
  /** Why it ended, once it has. */
  loss: LecternError | undefined;
  readonly #parts: LinkParts;
  readonly #process: ChromiumProcess;
  readonly #port: MessagePort;
  readonly #inTurn = takingTurns(1);
  /** The cookies as each side last had them. Chromium gives some back a little changed. */
  #inJar: Map<string, StoredCookie>;
  #inChromium = new Map<string, StoredCookie>();

  static async open(chromium: Chromium, parts: LinkParts): Promise<ContextLink> {
    const { passage, cookies, storage, driver, recordings = {} } = parts;
    const process = await chromium.use(passage.closing);
    const { port1, port2: owner } = new MessageChannel();
    const link = new ContextLink(process, port1, parts);
    await process.open(passage, { owner, driver, cookies: cookies.all(), storage, recordings });
    try {
      await link.#unlessHung(link.context.ready(), STARTING_MS);
      if (link.#inJar.size > 0) link.#inChromium = byKey((await link.#unlessHung(link.context.takeState())).cookies);
      return link;
    } catch (error) {
      port1.close();
      // Whatever kept it from starting may be mended before the next try.
      if (error instanceof LecternError && error.message.startsWith("Chromium did not start")) void process.close();
      throw error;
    }
  }

  private constructor(process: ChromiumProcess, port: MessagePort, parts: LinkParts) {
    [this.#process, this.#port, this.#parts] = [process, port, parts];
    this.#inJar = byKey(parts.cookies.all());
    const calls: Remote<OwnerCalls> = {
      admit: async (request, type) => parts.admit(request, type),
      answered: async (request, status) => parts.answered(request, status),
      failed: async (request, otherwise) => toFailure(await parts.passage.failed(request, fromFailure(otherwise))),
      checkWhole: async (url) => parts.passage.checkWhole(url),
      hasJustHungUp: async (url) => parts.passage.hasJustHungUp(url),
      lost: async (why) => {
        process.isInDoubt = true;
        void this.close(fromFailure(why));
      },
    };
    this.context = connect(port, calls, () => this.loss ?? crashed());
    port.unref();
    port.once("close", () => {
      process.isInDoubt ||= !this.loss;
      this.loss ??= crashed();
      parts.passage.close();
    });
  }

  /** Gives Chromium what a download, or a request that waited for approval, has done to the jar. */
  giveState(): Promise<void> {
    return this.#inTurn(async () => {
      const now = byKey(this.#parts.cookies.all());
      const changes = changesBetween(this.#inJar, now);
      this.#inJar = now;
      if (changes.length > 0) await this.#unlessHung(this.context.putCookies(changes));
    });
  }

  async takeState(): Promise<void> {
    await this.giveState();
    await this.#inTurn(async () => {
      const { cookies, storage } = await this.#unlessHung(this.context.takeState());
      for (const cookie of changesBetween(this.#inChromium, byKey(cookies))) this.#parts.cookies.put(cookie);
      [this.#inChromium, this.#inJar] = [byKey(cookies), byKey(this.#parts.cookies.all())];
      for (const [kind, origin, key, value] of storage) changeStorage(storageArea(this.#parts.storage, kind, origin), key, value);
    });
  }

  /** Resolves once its recordings are on disk. */
  async close(why = crashed()): Promise<void> {
    this.loss ??= why;
    await this.#unlessHung(this.context.close(), STARTING_MS).catch(() => {});
    this.#port.close();
  }

  async #unlessHung<T>(answer: Promise<T>, ms = ANSWER_MS): Promise<T> {
    const timer = setTimeout(() => this.#process.kill(), ms);
    try {
      return await answer;
    } catch (error) {
      this.#process.isInDoubt = true;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}

/** One that has gone is given as expired. */
function changesBetween(before: Map<string, StoredCookie>, after: Map<string, StoredCookie>): StoredCookie[] {
  const gone = [...before].flatMap(([key, cookie]) => (after.has(key) ? [] : { ...cookie, expires: 0 }));
  return [...gone, ...[...after].flatMap(([key, cookie]) => (JSON.stringify(before.get(key)) === JSON.stringify(cookie) ? [] : cookie))];
}
