// Picks one part of a reading for an answer.
import type { Note } from "../engine/embedder.ts";
import { LecternError } from "../engine/errors.ts";
import { countOf } from "../reader/text.ts";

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
