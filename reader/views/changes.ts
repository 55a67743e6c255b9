// `changes` is the short answer after an action: the blocks that were not there before, or stood in another order.
import { addToGroup, groupBy } from "../../base/groups.ts";
import type { Note } from "../../base/notes.ts";
import { withContext, type Block } from "../text/block.ts";

export interface Changes {
  blocks: Block[];
  /** Blocks that are gone, but for those that something new has replaced where they stood. */
  removed: string[];
}

export function changesBetween(before: readonly Block[], after: readonly Block[]): Changes {
  const [isGone, isNew] = [unmatched(before, after), unmatched(after, before)];
  const [first, last] = reorderedSpan(before, after);
  const added = byPlace(after, isNew);
  const removed = [...byPlace(before, isGone)].flatMap(([place, gone]) => (gone.length > (added.get(place)?.length ?? 0) ? gone : []));
  return { blocks: withContext(after, (_, at) => isNew[at] || (at >= first && at <= last), false), removed };
}

/** For each block, whether the others lack it. */
function unmatched(blocks: readonly Block[], others: readonly Block[]): boolean[] {
  const left = groupBy(others, ({ text }) => text);
  return blocks.map(({ text }) => left.get(text)?.pop() === undefined);
}

/** The texts that have changed, by how many unchanged blocks stand before them. */
function byPlace(blocks: readonly Block[], hasChanged: boolean[]): Map<number, string[]> {
  const places = new Map<number, string[]>();
  let place = 0;
  blocks.forEach(({ text }, at) => (hasChanged[at] ? addToGroup(places, place, text) : place++));
  return places;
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
