// `changes` is the short answer after an action: the blocks that were not there before.
import type { Note } from "../../base/notes.ts";
import { withContext, type Block } from "../text/block.ts";

export interface Changes {
  blocks: Block[];
  /** Blocks that are gone, beyond those that something new has replaced. */
  removed: string[];
}

export function changesBetween(before: readonly Block[], after: readonly Block[]): Changes {
  const unmatched = new Map<string, number>();
  for (const { text } of before) unmatched.set(text, (unmatched.get(text) ?? 0) + 1);
  const isNew = after.map(({ text }) => {
    const left = unmatched.get(text) ?? 0;
    if (left > 0) unmatched.set(text, left - 1);
    return left === 0;
  });
  const gone = [...unmatched].flatMap(([text, count]) => Array<string>(count).fill(text));
  return { blocks: withContext(after, (_, at) => isNew[at], false), removed: gone.length > isNew.filter(Boolean).length ? gone : [] };
}

/** An action's answer is the first part of a long page, and a menu or a toast mostly stands at its end. */
export function changesInLaterParts(before: readonly Block[], after: readonly Block[], parts: readonly string[]): Note[] {
  if (parts.length < 2) return [];
  const known = new Set(before.map(({ text }) => text));
  const last = after.findLast(({ text }) => !known.has(text));
  const part = last ? parts.findLastIndex((text) => text.includes(last.text.slice(0, 100))) + 1 : 0;
  if (part < 2) return [];
  return [{ text: `Something is new in part ${part}. An action with view "changes" gives only what is new.`, quoted: last!.text }];
}
