// `changes` is the short answer after an action: the blocks that were not there before, or stood in another order.
import { groupBy } from "../../base/groups.ts";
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
  const [first, last] = reorderedSpan(before, after);
  const gone = [...unmatched].flatMap(([text, count]) => Array<string>(count).fill(text));
  return {
    blocks: withContext(after, (_, at) => isNew[at] || (at >= first && at <= last), false),
    removed: gone.length > isNew.filter(Boolean).length ? gone : [],
  };
}

/** The first and the last place of the blocks that a sort or a drag has put in another order. Only a text that stands once can tell. */
function reorderedSpan(before: readonly Block[], after: readonly Block[]): [first: number, last: number] {
  const groups = [before, after].map((blocks) => groupBy(blocks, ({ text }) => text));
  const [was, is] = [before, after].map((blocks) => blocks.filter(({ text }) => groups.every((each) => each.get(text)?.length === 1)));
  const hasMoved = ({ text }: Block, at: number): boolean => text !== was[at].text;
  const first = is.find(hasMoved);
  return first ? [after.indexOf(first), after.indexOf(is.findLast(hasMoved)!)] : [0, -1];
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
