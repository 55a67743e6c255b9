/** A remark for the agent. */
export interface Note {
  /** Lectern's own words. */
  text: string;
  /** Words that the page chose. They are cut short and shown between the markers. */
  quoted?: string;
}

const MAX_QUOTE_CHARS = 200;

/** A page's words as one short line, with no control or invisible characters. */
export function cutShort(words: string, maxChars = MAX_QUOTE_CHARS): string {
  const line = words
    .slice(0, maxChars * 4)
    .replace(/[\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return (line.length > maxChars ? `${line.slice(0, maxChars - 1)}…` : line).toWellFormed();
}
