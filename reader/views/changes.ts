// `changes` is the short answer after an action: the blocks that were not there before, or stood in another order.
import { groupBy } from "../../base/groups.ts";
import type { Note } from "../../base/notes.ts";
import { withContext, type Block } from "../text/block.ts";

export interface Changes {
  blocks: Block[];
  /** Blocks that are gone, but for those that something new has replaced where they stood. */
  removed: string[];
}

export function changesBetween(before: readonly Block[], after: readonly Block[]): Changes {
  const [old, now] = [before, after].map((blocks) => groupBy(blocks, ({ text }) => text));
  const isSingle = (text: string): boolean => old.get(text)?.length === 1 && now.get(text)?.length === 1;
  const anchors = anchorsAmong(before, after, isSingle);
  const [oldStretches, stretches] = [before, after].map((blocks) => stretchesOf(blocks, anchors));
  const shown = new Set<Block>();
  const removed = stretches.flatMap((stretch, at) => {
    const [was, is] = withoutCommonEnds(oldStretches[at], stretch);
    for (const block of is) shown.add(block);
    return was.length > is.length ? lackingFrom(is, was) : [];
  });
  // "Sold out" says little where the page has it twice.
  const namesNext = (next: Block | undefined): boolean => next !== undefined && shown.has(next) && now.get(next.text)!.length > 1;
  return { blocks: withContext(after, (block, at) => shown.has(block) || namesNext(after[at + 1]), false), removed };
}

/** The texts that stand once in each reading, but for all from the first to the last that a sort or a drag has put in another order. */
function anchorsAmong(before: readonly Block[], after: readonly Block[], isSingle: (text: string) => boolean): Set<string> {
  const [was, is] = [before, after].map((blocks) => blocks.filter(({ text }) => isSingle(text)));
  const moved = new Set(withoutCommonEnds(was, is)[1]);
  return new Set(is.flatMap((block) => (moved.has(block) ? [] : block.text)));
}

/** What lies before the first anchor, between each two, and after the last. */
function stretchesOf(blocks: readonly Block[], anchors: Set<string>): Block[][] {
  const stretches: Block[][] = [[]];
  for (const block of blocks) {
    if (anchors.has(block.text)) stretches.push([]);
    else stretches.at(-1)!.push(block);
  }
  return stretches;
}

function withoutCommonEnds(one: Block[], other: Block[]): [Block[], Block[]] {
  const length = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < length && one[start].text === other[start].text) start++;
  while (start + end < length && one.at(-1 - end)!.text === other.at(-1 - end)!.text) end++;
  return [one.slice(start, one.length - end), other.slice(start, other.length - end)];
}

function lackingFrom(kept: Block[], blocks: Block[]): string[] {
  const left = groupBy(kept, ({ text }) => text);
  return blocks.flatMap(({ text }) => (left.get(text)?.pop() ? [] : text));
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
