import { geometricMean } from "../statistics.mjs";

export const distinct = (rows, key) => [...new Set(rows.map((row) => row[key]))];

/** Each wrong result once, though later measures carry it on. */
export function wrongRows({ visits, reading, load, growth, coldStart }) {
  return [...new Set([...visits, ...reading, ...load, ...growth, ...coldStart].filter((row) => row.wrong))];
}

/** The two engines' rows, on each site where both were right. */
export function rightPairs(rows, ours, theirs) {
  const right = (site, engine) => rows.find((row) => row.site === site && row.engine === engine && !row.wrong);
  return distinct(rows, "site")
    .map((site) => [right(site, ours), right(site, theirs)])
    .filter((pair) => pair.every(Boolean));
}

/** How many times our figure goes into theirs. It is not a number if there is nothing to compare. */
export const timesLess = (pairs, figureOf) => geometricMean(pairs.map(([ours, theirs]) => figureOf(theirs) / figureOf(ours)));
