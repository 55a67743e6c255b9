// How long a socket, or a body that is read as it comes, keeps an answer waiting, in either engine. Neither need ever end, so a call
// waits for a reply, and for what follows close behind.
import { REQUEST_HOLD_MS } from "./request-holds.ts";

const REPLY_MS = 400;
/** More follow-ups in a row than this are a feed. */
const MOST_FOLLOW_UPS = 20;
/** The longest pause that is borne in each kind of talk. */
const PAUSE_MS = { followUps: 50, firstWords: 150, laterWords: 500, stream: 1000, postedStream: Infinity };
/** The reply to an action may come word by word. Its later words are those after a few have come apart from each other. */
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
  #kind: keyof typeof PAUSE_MS = "followUps";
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

  get #pauseMs(): number {
    return PAUSE_MS[this.#kind];
  }

  socketOpened(): void {
    this.#endsAt = Date.now() + REQUEST_HOLD_MS;
    this.#holdFor(PAUSE_MS.followUps);
  }

  /** An event stream is a feed, unless an action has asked for it. What an action has posted is answered in the end, however slowly. */
  streamOpened({ isEventStream, method, isAfterAction, endsAt }: Opening): void {
    this.#isReply = isAfterAction || !isEventStream;
    this.#kind = !this.#isReply ? "followUps" : isAfterAction && method !== "GET" ? "postedStream" : "stream";
    [this.#endsAt, this.#heardAt] = [endsAt, Date.now()];
    this.#holdFor(this.#pauseMs);
  }

  sent(isAfterAction: boolean): void {
    const now = Date.now();
    if (now >= this.#endsAt && now < this.#endsAt + REST_MS) return;
    if (now >= this.until || !this.#hasSent) {
      const isFeed = now - this.#pushedAt < FEED_MS;
      [this.#endsAt, this.#isReply] = [now + (isFeed ? FEED_MS : REQUEST_HOLD_MS), false];
      this.#kind = isAfterAction && !isFeed ? "firstWords" : "followUps";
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
    if (this.#kind === "followUps" && (isUnawaited || ++this.#pieces > MOST_FOLLOW_UPS)) return;
    if (this.#kind === "firstWords" && pause >= APART_MS && ++this.#pieces > LEAST_WORDS)
      [this.#kind, this.#isReply] = ["laterWords", true];
    this.#holdFor(this.#pauseMs);
  }

  #holdFor(ms: number): void {
    this.until = Math.min(this.#endsAt, Date.now() + ms);
  }
}
