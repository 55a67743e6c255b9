// What a worker sends to the main thread, in order.
import type { MessagePort } from "node:worker_threads";
import { MB } from "../../../base/units.ts";
import type { FromTab } from "../../workers/protocol.ts";

/** How much state one task may send as it goes, counted in characters. */
const PROMPT_CHARS = 1_000_000;
const MESSAGE_CHARS = 5000;

/**
 * After each burst the worker waits until the main thread's event loop has turned since the burst before, which it mostly has.
 * Node would otherwise deliver a flood in one go.
 */
const BURST_BYTES = 4 * MB;
/** What handling any message costs, counted as bytes. */
const MESSAGE_BYTES = 64 * 1024;

export class Outbox {
  readonly #port: MessagePort;
  readonly #turns: Int32Array;
  readonly #held = new Map<string, FromTab>();
  #spent = 0;
  #burst = 0;
  #bursts = 0;
  #isClosed = false;

  constructor(port: MessagePort, turns: Int32Array) {
    this.#turns = turns;
    this.#port = port;
  }

  send(message: FromTab): void {
    this.#flush();
    this.#post(message);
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

  /** Afterwards nobody listens, so nothing is sent or waited for. */
  close(): void {
    this.#isClosed = true;
    this.#port.close();
  }

  #post(message: FromTab): void {
    if (this.#isClosed) return;
    if (this.#burst > BURST_BYTES) {
      for (let turns; (turns = Atomics.load(this.#turns, 0)) < this.#bursts;) Atomics.wait(this.#turns, 0, turns);
      this.#bursts++;
      this.#port.postMessage({ type: "burst" } satisfies FromTab);
      this.#burst = 0;
    }
    // An answer comes once a call, and may be too deep to weigh.
    this.#burst += MESSAGE_BYTES + (message.type === "reply" ? 0 : sizeOf(message));
    this.#port.postMessage(message);
  }

  #endTask(): void {
    this.#spent = 0;
    this.#flush();
  }

  #flush(): void {
    for (const message of this.#held.values()) this.#post(message);
    this.#held.clear();
  }
}

export function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (ArrayBuffer.isView(value)) return value.buffer.byteLength;
  return typeof value === "object" && value !== null ? Object.values(value).reduce((sum: number, item) => sum + sizeOf(item), 0) : 0;
}
