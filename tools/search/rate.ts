import { LecternError } from "../../base/errors.ts";
import { MINUTE_MS } from "../../base/units.ts";
import type { Commons } from "../../session/policy/commons.ts";

/** Holds each account to so many searches in any minute. */
export class SearchRate {
  commons: Commons | undefined;
  readonly #perMinute: number;
  #recent: { account: string; time: number }[] = [];

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  async spend(account: string): Promise<void> {
    const waitMs = await (this.commons?.spendSearch(account, this.#perMinute) ?? this.#spendHere(account));
    if (waitMs === 0) return;
    const advice = `Wait ${Math.ceil(waitMs / 1000)} s, or use the results you have.`;
    throw new LecternError("limit", `This account may search ${this.#perMinute} times a minute. ${advice}`);
  }

  #spendHere(account: string): number {
    const now = Date.now();
    this.#recent = this.#recent.filter(({ time }) => now - time < MINUTE_MS);
    const own = this.#recent.filter((search) => search.account === account);
    if (own.length >= this.#perMinute) return own[0].time + MINUTE_MS - now;
    this.#recent.push({ account, time: now });
    return 0;
  }
}
