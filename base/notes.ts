/** A remark for the agent. */
export interface Note {
  /** Lectern's own words. */
  text: string;
  /** Words that the page chose. They are cut short and shown between the markers. */
  quoted?: string;
  /** The words are of no use unless they are whole, so many more of them are kept. */
  isLong?: boolean;
  setback?: Setback;
}

/** What goes wrong many times over on ordinary pages, in the words by which such notes are summed up. */
export type Setback = "hosts not allowed" | "frames refused" | "scripts not loaded" | "style sheets not loaded" | "scripts failed";

const MAX_QUOTE_CHARS = 200;

const MAX_LONG_QUOTE_CHARS = 2000;

export const quoteOf = ({ quoted = "", isLong }: Note): string => cutShort(quoted, isLong ? MAX_LONG_QUOTE_CHARS : MAX_QUOTE_CHARS);

/** A page's words as one short line, with no control or invisible characters. */
export function cutShort(words: string, maxChars = MAX_QUOTE_CHARS): string {
  const line = words
    .slice(0, maxChars * 4)
    .replace(/[\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return (line.length > maxChars ? `${line.slice(0, maxChars - 1)}…` : line).toWellFormed();
}
