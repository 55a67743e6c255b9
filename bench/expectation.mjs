// What makes a result right: the same test for every engine, whatever notation it writes.
import { setTimeout as sleep } from "node:timers/promises";

/** How long an engine may take to show the expected text once its action has returned. */
export const PATIENCE_MS = 3000;
export const POLL_MS = 4;

/** Drops the backslashes that Markdown and YAML add, and evens out white space. */
const plain = (text) => text.replaceAll("\\", "").replace(/\s+/g, " ");

export function missingFrom(text, phrases) {
  const shown = plain(text);
  return phrases.filter((phrase) => !shown.includes(plain(phrase)));
}

/** Reads until every phrase is there or patience ends, and gives the last reading. */
export async function readUntil(read, phrases) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const text = read();
    if (missingFrom(text, phrases).length === 0 || performance.now() > deadline) return text;
    await sleep(POLL_MS);
  }
}
