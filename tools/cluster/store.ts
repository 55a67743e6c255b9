// The connection to Valkey or Redis.
import { setTimeout as sleep } from "node:timers/promises";
import type { RedisClientType } from "@redis/client";
import { orAbort } from "../../base/abort.ts";
import { LecternError } from "../../base/errors.ts";

const ANSWER_MS = 1000;
const STARTING_MS = 10_000;
const RETRY_MS = 200;

export class Store {
  readonly #client: RedisClientType;
  /** A store that hangs would otherwise cost every call its full wait. */
  #overdue: Promise<unknown> | undefined;

  static async connect(url: string): Promise<Store> {
    const { createClient } = await import("@redis/client");
    const client = createClient({ url, RESP: 3, disableOfflineQueue: true, socket: { reconnectStrategy: RETRY_MS } });
    let cause = "no answer";
    client.on("error", (error) => (cause = error.code ?? String(error.message).split(" ")[0]));
    const isConnected = await Promise.race([
      client.connect().then(
        () => true,
        () => false,
      ),
      sleep(STARTING_MS, false, { ref: false }),
    ]);
    if (isConnected) return new Store(client as unknown as RedisClientType);
    if (client.isOpen) client.destroy();
    throw new LecternError(
      "network",
      `The store at ${new URL(url).host} cannot be used (${cause}). Check serve.cluster.store, and that it runs.`,
    );
  }

  private constructor(client: RedisClientType) {
    this.#client = client;
  }

  /** Throws a LecternError if the store is down. */
  async send<Reply>(...words: (string | number)[]): Promise<Reply> {
    if (this.#overdue) throw storeDown();
    const [reply, late] = [this.#client.sendCommand<Reply>(words.map(String)), AbortSignal.timeout(ANSWER_MS)];
    return orAbort(reply, late).catch(() => {
      if (late.aborted) this.#overdue ??= reply.catch(() => {}).then(() => (this.#overdue = undefined));
      throw storeDown();
    });
  }

  /** A script is atomic. */
  run<Reply>(script: string, keys: string[], ...args: (string | number)[]): Promise<Reply> {
    return this.send("EVAL", script, keys.length, ...keys, ...args);
  }

  listen(channel: string, listener: () => void): Promise<void> {
    return this.#client.subscribe(channel, listener);
  }

  close(): void {
    this.#client.destroy();
  }
}

function storeDown(): LecternError {
  return new LecternError(
    "limit",
    "The replicas' store is down, so nothing new can begin. Open sessions go on. Try again shortly, or tell the operator.",
  );
}
