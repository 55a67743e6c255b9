// Holds one page to its share of the network.
import { LecternError } from "../../base/errors.ts";
import { formatBytes, MB, MINUTE_MS } from "../../base/units.ts";
import { orAbort } from "../../base/abort.ts";

export interface TrafficLimits {
  requestsInFlight: number;
  requestsPerMinute: number;
  bytesPerMinute: number;
}

/** Twice what browsers open over HTTP/1.1, and few enough for a small server's backlog. */
const IN_FLIGHT_PER_ORIGIN = 12;
/** Addresses and headers lie on the heap that all sessions share, so they have a smaller bound than bodies. */
const MAX_HELD_TEXT_BYTES = 32 * MB;

/** Memory that the main thread keeps for one request, socket or message. */
export interface Holding {
  /** Throws if the page would then have more than its share. */
  add(kind: "text" | "body", bytes: number): void;
  release(): void;
}

export class Traffic {
  readonly #limits: TrafficLimits;
  /** Unlike the allowance, this is not renewed: it falls only when the memory is free again. */
  readonly #held = { text: 0, body: 0 };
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
    // A request that was let in goes on, however many have been refused since.
    if (requests > 0 && (this.#minute.requests += requests) > requestsPerMinute) throw overLimit(`made over ${requestsPerMinute} requests`);
    if ((this.#minute.bytes += bytes) > bytesPerMinute) throw overLimit(`moved over ${formatBytes(bytesPerMinute)}`);
  }

  hold(): Holding {
    const own = { text: 0, body: 0 };
    let isReleased = false;
    return {
      add: (kind, bytes) => {
        if (isReleased) return;
        const max = Math.min(this.#limits.bytesPerMinute, kind === "text" ? MAX_HELD_TEXT_BYTES : Infinity);
        if (this.#held[kind] + bytes > max) throw tooMuchHeld(max);
        this.#held[kind] += bytes;
        own[kind] += bytes;
      },
      release: () => {
        if (isReleased) return;
        isReleased = true;
        this.#held.text -= own.text;
        this.#held.body -= own.body;
      },
    };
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

function tooMuchHeld(max: number): LecternError {
  const message = `The page's unfinished requests take over ${formatBytes(max)}, so further ones are refused for now. Wait, or open another page.`;
  return new LecternError("limit", message);
}

function overLimit(what: string): LecternError {
  return new LecternError("limit", `The page ${what} in a minute, so further requests are refused for now. Wait, or open another page.`);
}
