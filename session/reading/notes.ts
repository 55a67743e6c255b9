import type { Note, Setback } from "../../base/notes.ts";
import { countOf } from "../../reader/text/words.ts";

const MAX_NOTES = 12;
/** Of notes that differ only in what they quote. */
const MAX_ALIKE = 3;
/** Quotes that are no longer, such as the words of dialogs, share one note. */
const MAX_SHARED_LENGTH = 40;

/** Collects remarks until the next answer. A page that fails a thousand times costs the agent a few lines. */
export class Notes {
  private byText = new Map<string, { setback: Setback | undefined; quotes: Set<string> }>();
  private leftOut = 0;
  /** Only the latest is kept. */
  private long: Note | null = null;
  private pending: Note[] = [];

  add(note: Note): void {
    const { text, quoted = "", setback } = note;
    if (note.isLong) return void (this.long = note);
    const quotes = this.byText.get(text)?.quotes ?? new Set();
    // A setback's quotes are only examples, and the log has them all.
    if (quotes.has(quoted) || (setback && quotes.size >= MAX_ALIKE)) return;
    if (quotes.size >= MAX_ALIKE || (quotes.size === 0 && this.byText.size >= MAX_NOTES)) this.leftOut++;
    else this.byText.set(text, { setback, quotes: quotes.add(quoted) });
  }

  /** For what may have passed by the time of the answer. They replace the last such. */
  setPending(notes: Note[]): void {
    this.pending = notes;
  }

  take(): Note[] {
    for (const note of this.pending.splice(0)) this.add(note);
    const notes: Note[] = [...this.byText].flatMap(([text, { setback, quotes }]) =>
      (setback ? [...quotes] : joinShort([...quotes])).map((quoted) => ({ text, ...(quoted && { quoted }), ...(setback && { setback }) })),
    );
    if (this.long) notes.push(this.long);
    if (this.leftOut > 0) notes.push({ text: `And ${countOf(this.leftOut, "more note")}.` });
    [this.byText, this.leftOut, this.long] = [new Map(), 0, null];
    return notes;
  }
}

const joinShort = (quotes: string[]): string[] =>
  quotes.every(({ length }) => length <= MAX_SHARED_LENGTH) ? [quotes.filter(Boolean).join("; ")] : quotes;
