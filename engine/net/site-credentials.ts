// https://fetch.spec.whatwg.org/#authentication-entries
import { LRUCache } from "lru-cache";
import { type Hop, sendsCredentials } from "./hop.ts";
import { basicCredentials } from "./request-headers.ts";

const MAX_BYTES = 256 * 1024;

/** The names and passwords that one session's addresses have carried. Each holds for its origin, and for no other. */
export class SiteCredentials {
  readonly #byOrigin = new LRUCache<string, string>({ maxSize: MAX_BYTES, sizeCalculation: (value, key) => key.length + value.length });

  /** The value of the Authorization header, or "". */
  headerFor(hop: Hop): string {
    return sendsCredentials(hop) ? basicCredentials(hop.url) || (this.#byOrigin.get(hop.url.origin) ?? "") : "";
  }

  /** Keeps what the server did not refuse. Only the agent may replace an entry, or any page could sign the session out. */
  learn(hop: Hop, status: number): void {
    const { url, request } = hop;
    const given = basicCredentials(url);
    if (!given || status === 401 || !sendsCredentials(hop)) return;
    const isTyped = request.origin === null && hop.redirects === 0;
    if (isTyped || !this.#byOrigin.has(url.origin)) this.#byOrigin.set(url.origin, given);
  }
}
