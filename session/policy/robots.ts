// Which pages sites ask robots to leave alone: https://www.rfc-editor.org/rfc/rfc9309
import { LRUCache } from "lru-cache";
import { LecternError } from "../../base/errors.ts";
import { MB, MINUTE_MS } from "../../base/units.ts";
import type { WholeResponse } from "../../engine/net/messages.ts";

interface Rules {
  isDisallowed(url: string, agent: string): boolean | undefined;
}

const AGENT = "Lectern";
const MAX_BYTES = 500 * 1024;

export class Robots {
  readonly #known = new LRUCache<string, Rules>({ maxSize: 8 * MB, ttl: 60 * MINUTE_MS });

  /** Throws unless the page may be loaded. Those with the same `scope` share what is known, since a route may be told otherwise. */
  async check(url: URL, scope: string, fetch: (url: string) => Promise<WholeResponse>): Promise<void> {
    if (url.pathname === "/robots.txt") return;
    const key = `${scope} ${url.origin}`;
    const rules = this.#known.get(key) ?? (await this.#learn(key, await fetch(`${url.origin}/robots.txt`), url.origin));
    if (!rules.isDisallowed(url.origin + url.pathname + url.search, AGENT)) return;
    throw new LecternError(
      "host_not_allowed",
      "The site's robots.txt disallows that page, and the operator has Lectern obey it. Use another source.",
    );
  }

  async #learn(key: string, { status, bytes }: WholeResponse, origin: string): Promise<Rules> {
    if (status >= 500 || status === 429) {
      throw new LecternError(
        "network",
        `The site's robots.txt answered ${status}, so its pages count as disallowed for now. Try again later.`,
      );
    }
    const parse = (await import("robots-parser")).default as unknown as (url: string, text: string) => Rules;
    const text = status < 300 ? new TextDecoder().decode(bytes.subarray(0, MAX_BYTES)) : "";
    const rules = parse(`${origin}/robots.txt`, text);
    this.#known.set(key, rules, { size: text.length + 1024 });
    return rules;
  }
}
