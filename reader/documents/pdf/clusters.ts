// A syllable may be several glyphs, in another order than its letters and with no letters of their own. ISO 32000-1, 14.9.4
import type { Glyph } from "./drawing.ts";

export const NO_LETTER = /^[\0-\x08\x0e-\x1f\ue000-\uefff\ufffd]/;
/** A file may name any text as what its glyphs stand for. More than a syllable would be words that nobody sees. */
const MOST_GLYPHS = 12;
const MOST_LETTERS_A_GLYPH = 6;
const UTF_16_MARK = "\xfe\xff";

/** Puts one glyph in place of those from `start` on, if it says more. `actual` is the bytes of a PDF's string. */
export function joinCluster(glyphs: Glyph[], start: number, actual: string): void {
  const count = glyphs.length - start;
  if (count > MOST_GLYPHS || count === 0) return;
  const text = actual.startsWith(UTF_16_MARK) ? new TextDecoder("utf-16be").decode(Buffer.from(actual, "latin1")) : actual;
  const parts = glyphs.slice(start);
  const isNeeded = /[\p{M}\u0e33\u0eb3]/u.test(text) || parts.some((part) => !part.text || NO_LETTER.test(part.text));
  if (!isNeeded || text.length > count * MOST_LETTERS_A_GLYPH) return;
  // Marks take no room, and are placed over or under the line.
  const spacing = parts.filter(({ width }) => width > 0);
  const width = spacing.reduce((sum, part) => sum + part.width, 0);
  glyphs.splice(start, count, { ...(spacing[0] ?? parts[0]), text, width });
}
