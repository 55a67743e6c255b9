// How long a socket, or a body that is read as it comes, keeps an answer waiting, in either engine. Neither need ever end, so a call
// waits for a reply, and for what follows close behind.
import { REQUEST_HOLD_MS } from "./request-holds.ts";

const REPLY_MS = 400;
const FOLLOW_UP_MS = 50;
/** More follow-ups in a row than this are a feed. */
const MOST_FOLLOW_UPS = 20;
const STREAM_SILENCE_MS = 1000;
/** The reply to an action may come word by word. Once a few have come apart from each other, a longer pause is borne. */
const [WORD_MS, LATER_WORD_MS] = [150, 500];
const [LEAST_WORDS, APART_MS] = [3, 10];
/** A socket that has brought something unasked within this time is a feed, and holds an answer no longer than that. */
const FEED_MS = 1000;
/** A talk that has been cut off holds nothing for this long, in which the call can be answered. */
const REST_MS = 100;

export interface Opening {
  isEventStream: boolean;
  method: string;
  isAfterAction: boolean;
  /** When the request's own hold ends. */
  endsAt: number;
}

export class Talk {
  /** Until when it holds an answer, as a `Date.now()` time. */
  until = 0;
  #endsAt = 0;
  #pauseMs = FOLLOW_UP_MS;
  /** Whether what is coming has an end that the page waits for. */
  #isReply = false;
  #hasSent = false;
  #pieces = 0;
  #heardAt = -Infinity;
  #pushedAt = -Infinity;

  /** A reply that has outlasted its time, and is still coming. */
  get isUnfinished(): boolean {
    return this.#isReply && Date.now() >= this.#endsAt && Date.now() - this.#heardAt <= this.#pauseMs;
  }

  socketOpened(): void {
    this.#endsAt = Date.now() + REQUEST_HOLD_MS;
    this.#holdFor(FOLLOW_UP_MS);
  }

  /** An event stream is a feed, unless an action has asked for it. What an action has posted is answered in the end, however slowly. */
  streamOpened({ isEventStream, method, isAfterAction, endsAt }: Opening): void {
    this.#isReply = isAfterAction || !isEventStream;
    this.#pauseMs = !this.#isReply ? FOLLOW_UP_MS : isAfterAction && method !== "GET" ? Infinity : STREAM_SILENCE_MS;
    [this.#endsAt, this.#heardAt] = [endsAt, Date.now()];
    this.#holdFor(this.#pauseMs);
  }

  sent(isAfterAction: boolean): void {
    const now = Date.now();
    if (now >= this.#endsAt && now < this.#endsAt + REST_MS) return;
    if (now >= this.until || !this.#hasSent) {
      const isFeed = now - this.#pushedAt < FEED_MS;
      [this.#endsAt, this.#isReply] = [now + (isFeed ? FEED_MS : REQUEST_HOLD_MS), false];
      this.#pauseMs = isAfterAction && !isFeed ? WORD_MS : FOLLOW_UP_MS;
    }
    [this.#hasSent, this.#pieces] = [true, 0];
    this.#holdFor(REPLY_MS);
  }

  heard(): void {
    const [now, pause] = [Date.now(), Date.now() - this.#heardAt];
    const isUnawaited = now >= this.until;
    this.#heardAt = now;
    if (isUnawaited) [this.#pushedAt, this.#pieces] = [now, 0];
    if (now >= this.#endsAt) this.#isReply &&= pause <= this.#pauseMs;
    // A reply may begin late, and is then followed all the same.
    if (this.#pauseMs === FOLLOW_UP_MS && (isUnawaited || ++this.#pieces > MOST_FOLLOW_UPS)) return;
    if (this.#pauseMs === WORD_MS && pause >= APART_MS && ++this.#pieces > LEAST_WORDS)
      [this.#pauseMs, this.#isReply] = [LATER_WORD_MS, true];
    this.#holdFor(this.#pauseMs);
  }

  #holdFor(ms: number): void {
    this.until = Math.min(this.#endsAt, Date.now() + ms);
  }
}
