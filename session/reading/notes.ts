import type { Note } from "../../base/notes.ts";
import { countOf } from "../../reader/text/words.ts";

const MAX_NOTES = 12;
/** Of notes that differ only in what they quote. */
const MAX_ALIKE = 3;
/** Quotes that are no longer, such as the names of hosts, share one note. */
const MAX_SHARED_LENGTH = 40;

/** Collects remarks until the next answer. A page that fails a thousand times costs the agent a few lines. */
export class Notes {
  private quotesByText = new Map<string, Set<string>>();
  private leftOut = 0;
  /** Only the latest is kept. */
  private long: Note | null = null;

  add(note: Note): void {
    const { text, quoted = "" } = note;
    if (note.isLong) return void (this.long = note);
    const quotes = this.quotesByText.get(text) ?? new Set();
    if (quotes.has(quoted)) return;
    if (quotes.size >= MAX_ALIKE || (quotes.size === 0 && this.quotesByText.size >= MAX_NOTES)) this.leftOut++;
    else this.quotesByText.set(text, quotes.add(quoted));
  }

  take(): Note[] {
    const notes: Note[] = [...this.quotesByText].flatMap(([text, quotes]) =>
      joinShort([...quotes]).map((quoted) => (quoted ? { text, quoted } : { text })),
    );
    if (this.long) notes.push(this.long);
    if (this.leftOut > 0) notes.push({ text: `And ${countOf(this.leftOut, "more note")}.` });
    [this.quotesByText, this.leftOut, this.long] = [new Map(), 0, null];
    return notes;
  }
}

const joinShort = (quotes: string[]): string[] =>
  quotes.every(({ length }) => length <= MAX_SHARED_LENGTH) ? [quotes.filter(Boolean).join("; ")] : quotes;
