// Holds one page to its share of the network.
import { LecternError } from "../errors.ts";
import { formatBytes, MINUTE_MS } from "../units.ts";
import { orAbort } from "./abort.ts";

export interface TrafficLimits {
  requestsInFlight: number;
  requestsPerMinute: number;
  bytesPerMinute: number;
}

/** Twice what browsers open over HTTP/1.1, and few enough for a small server's backlog. */
const IN_FLIGHT_PER_ORIGIN = 12;

export class Traffic {
  readonly #limits: TrafficLimits;
  readonly #inFlight = new Set<{ origin: string }>();
  readonly #waiting = new Set<{ origin: string; start(): void }>();
  #minute = { began: Date.now(), requests: 0, bytes: 0 };

  constructor(limits: TrafficLimits) {
    this.#limits = limits;
  }

  /** A new page, or a new minute, has a new allowance. So an application that polls for half an hour never runs out. */
  renew(): void {
    this.#minute = { began: Date.now(), requests: 0, bytes: 0 };
  }

  charge(requests: number, bytes: number): void {
    if (Date.now() - this.#minute.began > MINUTE_MS) this.renew();
    const { requestsPerMinute, bytesPerMinute } = this.#limits;
    if ((this.#minute.requests += requests) > requestsPerMinute) throw overLimit(`made over ${requestsPerMinute} requests`);
    if ((this.#minute.bytes += bytes) > bytesPerMinute) throw overLimit(`moved over ${formatBytes(bytesPerMinute)}`);
  }

  /** Waits for a turn, and gives the function that ends it. */
  async enter(origin: string, signal: AbortSignal): Promise<() => void> {
    const turn = { origin, start() {} };
    const leave = () => {
      this.#waiting.delete(turn);
      if (this.#inFlight.delete(turn)) this.#startNext();
    };
    if (this.#hasRoom(origin)) {
      this.#inFlight.add(turn);
      return leave;
    }
    try {
      await orAbort(new Promise<void>((start) => this.#waiting.add(Object.assign(turn, { start }))), signal);
      return leave;
    } catch (error) {
      leave();
      throw error;
    }
  }

  #hasRoom(origin: string): boolean {
    if (this.#inFlight.size >= this.#limits.requestsInFlight) return false;
    let sameOrigin = 0;
    for (const turn of this.#inFlight) if (turn.origin === origin) sameOrigin++;
    return sameOrigin < IN_FLIGHT_PER_ORIGIN;
  }

  #startNext(): void {
    for (const turn of this.#waiting) {
      if (!this.#hasRoom(turn.origin)) continue;
      this.#waiting.delete(turn);
      this.#inFlight.add(turn);
      return turn.start();
    }
  }
}

function overLimit(what: string): LecternError {
  return new LecternError("limit", `The page ${what} in a minute, so further requests are refused for now. Wait, or open another page.`);
}
