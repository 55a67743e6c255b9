// Judges how likely a passage is to be main text, with boosted trees.
import type { Description } from "./description.ts";

/** For each word, how much more often than the draft supposes a passage with it is main text. */
export type Vocabulary = ReadonlyMap<string, number>;

/** Full binary trees of one depth, each laid out level by level. A value under the threshold goes left. */
export interface Forest {
  depth: number;
  columns: ArrayLike<number>;
  thresholds: ArrayLike<number>;
  leaves: ArrayLike<number>;
}

export interface Model {
  /** One for each list of a description's `words`. */
  vocabularies: Vocabulary[];
  forest: Forest;
}

/** Its lists are strings, which cost nothing until they are first read. */
export interface StoredModel {
  /** How many values a row has. */
  width: number;
  vocabularies: string[];
  depth: number;
  columns: string;
  thresholds: string;
  leaves: string;
}

const NEAREST_WORDS = 3;

export function modelFrom({ vocabularies, depth, columns, thresholds, leaves }: StoredModel): Model {
  const numbersIn = (list: string): number[] => JSON.parse(`[${list}]`);
  const entryIn = (pair: string): [string, number] => [pair.slice(0, pair.indexOf(" ")), Number(pair.slice(pair.indexOf(" ")))];
  return {
    vocabularies: vocabularies.map((list) => new Map(list.split(",").map(entryIn))),
    forest: {
      depth,
      columns: Uint16Array.from(numbersIn(columns)),
      thresholds: Float64Array.from(numbersIn(thresholds)),
      leaves: Float64Array.from(numbersIn(leaves)),
    },
  };
}

export function rowOf({ facts, words }: Description, vocabularies: Vocabulary[]): number[] {
  const row = facts.slice();
  vocabularies.forEach((vocabulary, at) => {
    let [least, most, sum, nearest, count] = [0, 0, 0, 0, 0];
    for (const word of words[at]) {
      const value = vocabulary.get(word);
      if (value === undefined) continue;
      least = Math.min(least, value);
      most = Math.max(most, value);
      sum += value;
      if (count++ < NEAREST_WORDS) nearest += value;
    }
    row.push(least, most, count && sum / count, nearest);
  });
  return row;
}

export function likelihoodOf(row: ArrayLike<number>, { depth, columns, thresholds, leaves }: Forest): number {
  const forks = (1 << depth) - 1;
  let sum = 0;
  for (let start = 0, firstLeaf = 0; start < columns.length; start += forks, firstLeaf += forks + 1) {
    let at = 0;
    while (at < forks) at = 2 * at + (row[columns[start + at]] < thresholds[start + at] ? 1 : 2);
    sum += leaves[firstLeaf + at - forks];
  }
  return 1 / (1 + Math.exp(-sum));
}
