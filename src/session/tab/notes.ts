import type { Note } from "../../engine/embedder.ts";
import { countOf } from "../../reader/text.ts";

const MAX_NOTES = 12;
/** Of notes that differ only in what they quote. */
const MAX_ALIKE = 3;

/** Collects remarks until the next answer. A page that fails a thousand times costs the agent a few lines. */
export class Notes {
  private kept: Note[] = [];
  private leftOut = 0;

  add(note: Note): void {
    const alike = this.kept.filter(({ text }) => text === note.text);
    if (alike.some(({ quoted }) => quoted === note.quoted)) return;
    if (alike.length < MAX_ALIKE && this.kept.length < MAX_NOTES) this.kept.push(note);
    else this.leftOut++;
  }

  take(): Note[] {
    const notes = this.leftOut > 0 ? [...this.kept, { text: `And ${countOf(this.leftOut, "more note")}.` }] : this.kept;
    [this.kept, this.leftOut] = [[], 0];
    return notes;
  }
}
