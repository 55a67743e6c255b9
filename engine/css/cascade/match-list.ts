// The rules that match an element. Elements that match the same rules have the same list, and share all that follows from it.
import type { Document } from "../../dom/document.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { epochOf } from "../sheets/tree-sheets.ts";
import type { DeclaredValues } from "./declared-values.ts";
import type { Entry } from "./rule-index.ts";
import type { FlowValues } from "./traits.ts";

export interface Match {
  entry: Entry;
  /** Origin and tree together: 0 is the user agent's, and a greater one wins among normal declarations. */
  context: number;
  specificity: number;
}

export const [USER_AGENT, HINTS, HOST, SLOTTED, OWN_TREE, PART] = [0, 1, 2, 3, 4, 5];
const CONTEXT_COUNT = 6;
/** After this many, a document's lists start afresh. Elements keep those that they have. */
const MAX_LISTS = 20_000;

interface Lists {
  epoch: number;
  count: number;
  empty: MatchList | null;
}

export class MatchList {
  /** Of all its rules together. */
  readonly traits: number;
  /** The cascade's outcome, by the text of the inline style. */
  declared: Map<string, DeclaredValues> | null = null;
  /** The flow values that it last gave, under a parent that had `flowAbove`. */
  flow: FlowValues | null = null;
  flowAbove: FlowValues | null = null;
  private readonly lists: Lists;
  private readonly shorter: MatchList | null;
  private readonly last: Match | null;
  private longer: Map<number, MatchList> | null = null;
  private sorted: Match[] | null = null;

  constructor(lists: Lists, shorter: MatchList | null, last: Match | null) {
    this.lists = lists;
    this.shorter = shorter;
    this.last = last;
    this.traits = (shorter?.traits ?? 0) | (last?.entry.traits ?? 0);
    lists.count++;
  }

  get isEmpty(): boolean {
    return this.last === null;
  }

  /** Weakest first. */
  get matches(): readonly Match[] {
    if (this.sorted) return this.sorted;
    const matches: Match[] = [];
    for (let list: MatchList = this; list.last; list = list.shorter!) matches.push(list.last);
    return (this.sorted = matches.reverse().sort(byPriority));
  }

  with(entry: Entry, context: number, specificity: number): MatchList {
    const key = entry.id * CONTEXT_COUNT + context + (entry.scope ? specificity % 1 : 0);
    let list = (this.longer ??= new Map()).get(key);
    if (!list) this.longer.set(key, (list = new MatchList(this.lists, this, { entry, context, specificity })));
    return list;
  }
}

const listsOf = perDocument((): Lists => ({ epoch: -1, count: 0, empty: null }));

/** Every list of a document grows from this one, until its sheets change. */
export function emptyListOf(document: Document): MatchList {
  const lists = listsOf(document);
  const epoch = epochOf(document).value;
  if (lists.epoch === epoch && lists.count < MAX_LISTS) return lists.empty!;
  lists.epoch = epoch;
  lists.count = 0;
  return (lists.empty = new MatchList(lists, null, null));
}

function byPriority(a: Match, b: Match): number {
  return a.context - b.context || a.entry.layer.rank - b.entry.layer.rank || a.specificity - b.specificity || a.entry.order - b.entry.order;
}
