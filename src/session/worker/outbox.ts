// What a worker sends to the main thread, in order.
import type { MessagePort } from "node:worker_threads";
import type { FromTab } from "./protocol.ts";

/** How much state one task may send as it goes, counted in characters. */
const PROMPT_CHARS = 1_000_000;
const MESSAGE_CHARS = 5000;

export class Outbox {
  readonly #port: MessagePort;
  readonly #held = new Map<string, FromTab>();
  #spent = 0;

  constructor(port: MessagePort) {
    this.#port = port;
  }

  send(message: FromTab): void {
    this.#flush();
    this.#port.postMessage(message);
  }

  /**
   * For a change that a later one with the same key replaces. It goes at once, so that it survives a killed worker,
   * unless the page writes in a loop. Then only the last goes, when the task ends.
   */
  sendState(key: string, chars: number, message: FromTab): void {
    if (this.#spent === 0) setImmediate(() => this.#endTask());
    this.#spent += MESSAGE_CHARS + chars;
    if (this.#spent <= PROMPT_CHARS) return this.send(message);
    this.#held.delete(key);
    this.#held.set(key, message);
  }

  #endTask(): void {
    this.#spent = 0;
    this.#flush();
  }

  #flush(): void {
    for (const message of this.#held.values()) this.#port.postMessage(message);
    this.#held.clear();
  }
}
