// `web.fetch` has no session, so a long reading's parts are kept here. Read again, a page that has changed would skip or repeat text.
import { LRUCache } from "lru-cache";
import { MB } from "../../base/units.ts";
import type { TabAnswer } from "../../session/requests/tab-request.ts";

type Kept = TabAnswer & { parts: string[] };

const MAX_CHARS = 16 * MB;

export class LaterParts {
  readonly #readings: LRUCache<string, Kept>;

  constructor(keepMs: number) {
    this.#readings = new LRUCache({
      max: 500,
      maxSize: MAX_CHARS,
      sizeCalculation: ({ parts, url, title }, key) =>
        parts.reduce((size, part) => size + part.length, key.length + url.length + title.length),
      ttl: keepMs,
      updateAgeOnGet: true,
    });
  }

  keep(key: string, { parts, ...answer }: TabAnswer): void {
    if (parts) this.#readings.set(key, { ...answer, parts });
    else this.#readings.delete(key);
  }

  find(key: string): Kept | undefined {
    return this.#readings.get(key);
  }
}
