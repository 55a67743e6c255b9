// Picks one part of a reading for an answer.
import { LecternError } from "../../base/errors.ts";
import type { Note } from "../../base/notes.ts";
import { countOf } from "../../reader/text/words.ts";

export interface Part {
  markdown: string;
  page: number;
  pages: number;
  notes: Note[];
}

export function partOf(parts: readonly string[], page: number, notes: Note[]): Part {
  if (page > parts.length) {
    throw new LecternError(
      "bad_argument",
      `There is no part ${page}: this reading has ${countOf(parts.length, "part")}. Ask for an earlier one.`,
    );
  }
  const more = page < parts.length ? [{ text: `Cut after part ${page} of ${parts.length}. Read on with page: ${page + 1}.` }] : [];
  return { markdown: parts[page - 1], page, pages: parts.length, notes: [...more, ...notes] };
}
