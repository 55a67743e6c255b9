// How long a request of a page's own keeps an answer waiting, in either engine.
import type { Talk } from "./talk.ts";

export const REQUEST_HOLD_MS = 5000;
/** A request that has been made so often may be a poll. */
const LEAST_REPEATS = 3;
const MAX_KEPT = 1000;
const MAX_KEY_LENGTH = 500;

/** Without its query, which changes from one poll to the next. */
export const addressOf = (url: string): string => url.slice(0, MAX_KEY_LENGTH).replace(/[?#].*/s, "");

/** A poll's requests differ only in their numbers. */
const shapeOf = (url: string, body: Uint8Array | null): string =>
  (url.slice(0, MAX_KEY_LENGTH) + String.fromCharCode(...(body?.subarray(0, MAX_KEY_LENGTH) ?? []))).replace(/\d+/g, "0");

export interface HeldRequest {
  address: string;
  ms: number;
  /** For when it is still under way after `ms`. */
  ranOut(): void;
  /** For when it has failed, or its answer has come. */
  ended(): void;
}

export class RequestHolds {
  /** A poll has gone on past its time in this call. */
  isPolled = false;
  /** From an action until its call ends, or it has brought a document. */
  isAfterAction = false;
  /** The sockets and streams that are open. */
  readonly talks = new Set<Talk>();
  /** An action's requests that are past their time and not yet answered. Each answer tells of them. */
  readonly overdue = new Set<HeldRequest>();
  /** The addresses at which one request has been waited for in vain. */
  readonly #slow = new Set<string>();
  /** Those of them that the page asks again by itself: it has heard from them, or waited for them, since the last action. */
  readonly #longPolls = new Set<string>();
  /** By shape, since the call or its last action began. Polls that overlap would otherwise hold a call to its end. */
  #repeats: Map<string, { since: number; count: number }> | null = null;

  beginCall(): void {
    this.isPolled = false;
    this.#repeats = new Map();
  }

  endCall(): void {
    this.#repeats = null;
    this.isAfterAction = false;
  }

  get hasUnfinishedReply(): boolean {
    return [...this.talks].some((talk) => talk.isUnfinished);
  }

  acted(): void {
    this.isAfterAction = true;
    this.isPolled = false;
    this.#repeats?.clear();
    this.#longPolls.clear();
  }

  /** For a request that begins. Null if it holds nothing, and wants no note. */
  holdFor(url: string, body: Uint8Array | null = null): HeldRequest | null {
    if (this.#longPolls.has(addressOf(url))) return null;
    const shape = shapeOf(url, body);
    const repeats = this.#repeats?.get(shape) ?? { since: Date.now(), count: 0 };
    if (this.#repeats && this.#repeats.size < MAX_KEPT) this.#repeats.set(shape, repeats);
    const ms = repeats.count++ < LEAST_REPEATS ? REQUEST_HOLD_MS : repeats.since + REQUEST_HOLD_MS - Date.now();
    this.isPolled ||= ms <= 0;
    const { isAfterAction } = this;
    const held: HeldRequest = {
      address: addressOf(url),
      ms,
      ranOut: () => {
        if (ms <= REQUEST_HOLD_MS / 2) return;
        this.takeForLongPoll(url);
        if (isAfterAction) this.overdue.add(held);
      },
      ended: () => this.overdue.delete(held),
    };
    return held;
  }

  answered(url: string): void {
    if (this.#slow.has(addressOf(url))) this.#longPolls.add(addressOf(url));
  }

  takeForLongPoll(url: string): void {
    if (this.#slow.size < MAX_KEPT) this.#slow.add(addressOf(url));
    this.answered(url);
  }
}
