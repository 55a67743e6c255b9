import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect } from "vitest";
import { plain } from "./notation.mjs";

fc.configureGlobal({ seed: 1 });

// Compiled scripts would otherwise go to the user's own cache.
const cache = (process.env.XDG_CACHE_HOME = mkdtempSync(join(tmpdir(), "lectern-cache-")));
afterAll(() => rmSync(cache, { recursive: true, force: true, maxRetries: 3 }));

expect.extend({
  /** An answer's page reads as each of the texts or, after `not`, as none. An error satisfies neither. */
  toShow(answer, ...texts) {
    if (!answer.ok) throw new Error(`Expected a page, and got ${answer.error.code}: ${answer.error.message}`);
    const isNot = Boolean(this.isNot);
    const page = plain(answer.markdown);
    const wrong = texts.find((text) => page.includes(plain(text)) === isNot);
    return {
      pass: (wrong === undefined) !== isNot,
      message: () => `Expected the page ${isNot ? "not " : ""}to show "${wrong}":\n${answer.text.slice(0, 2000)}`,
    };
  },
});
