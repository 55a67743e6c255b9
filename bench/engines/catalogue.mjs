// Each engine is the file of its name in this folder. The file's `launch()` gives `{ newSession, close }`, and a
// session has `open(url)`, `follow(label)`, `fill(values)`, `press(label)`, `read(phrases)` and `close()`. Readers only open and read.

/** Lectern comes first in each group, and is compared with the rest. */
export const BROWSERS = ["lectern", "chromium", "jsdom", "happy-dom"];
export const READERS = ["lectern-fetch", "readability"];

export const TITLES = {
  lectern: "Lectern",
  chromium: "Chromium",
  jsdom: "jsdom",
  "happy-dom": "happy-dom",
  "lectern-fetch": "web.fetch",
  readability: "Readability",
};

/** These give bare text, which an agent could not act on, so their tokens are not compared. */
export const TEXT_ONLY = ["jsdom", "happy-dom"];
