import { LecternError } from "../../base/errors.ts";
import { MINUTE_MS } from "../../base/units.ts";

/** Holds each account to so many searches in any minute. */
export class SearchRate {
  readonly #perMinute: number;
  #recent: { account: string; time: number }[] = [];

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  spend(account: string): void {
    const now = Date.now();
    this.#recent = this.#recent.filter(({ time }) => now - time < MINUTE_MS);
    const own = this.#recent.filter((search) => search.account === account);
    if (own.length >= this.#perMinute) {
      const wait = Math.ceil((own[0].time + MINUTE_MS - now) / 1000);
      throw new LecternError(
        "limit",
        `This account may search ${this.#perMinute} times a minute. Wait ${wait} s, or use the results you have.`,
      );
    }
    this.#recent.push({ account, time: now });
  }
}
