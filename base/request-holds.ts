// How long a request of a page's own keeps an answer waiting, in either engine. An address is taken without its query.
import { LRUCache } from "lru-cache";

export const REQUEST_HOLD_MS = 5000;
const MAX_ADDRESSES = 1000;
const MAX_ADDRESS_LENGTH = 500;

const keyOf = (url: string): string => url.slice(0, MAX_ADDRESS_LENGTH).replace(/[?#].*/s, "");

export class RequestHolds {
  /** The addresses at which one request has been waited for in vain. */
  readonly #slow = new LRUCache<string, true>({ max: MAX_ADDRESSES });
  /** Those of them that the page asks again by itself: it has heard from them, or waited for them, since the last action. */
  readonly #longPolls = new Set<string>();
  /** When each address was first asked in this call. Polls that overlap would otherwise hold it to its end. */
  #firstAskedAt: Map<string, number> | null = null;

  /** Within this call, one address is still being asked after its time. */
  isPolled = false;

  beginCall(): void {
    this.isPolled = false;
    this.#firstAskedAt = new Map();
  }

  endCall(): void {
    this.#firstAskedAt = null;
  }

  acted(): void {
    this.#longPolls.clear();
  }

  /** For a request that begins. `ranOut` is for when it is still under way after `ms`. Null if it holds nothing, and wants no note. */
  holdFor(url: string): { ms: number; ranOut(): void } | null {
    const key = keyOf(url);
    if (this.#longPolls.has(key)) return null;
    const first = this.#firstAskedAt?.get(key) ?? Date.now();
    if (this.#firstAskedAt && this.#firstAskedAt.size < MAX_ADDRESSES) this.#firstAskedAt.set(key, first);
    const ms = first + REQUEST_HOLD_MS - Date.now();
    this.isPolled ||= ms <= 0;
    return { ms, ranOut: () => void (ms > REQUEST_HOLD_MS / 2 && this.takeForLongPoll(url)) };
  }

  answered(url: string): void {
    if (this.#slow.has(keyOf(url))) this.#longPolls.add(keyOf(url));
  }

  takeForLongPoll(url: string): void {
    this.#slow.set(keyOf(url), true);
    this.answered(url);
  }
}
