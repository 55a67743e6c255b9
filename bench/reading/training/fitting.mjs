// Fits the model to examples.
import { rowOf } from "../../../reader/main-text/model.ts";
import { sum } from "../../statistics.mjs";
import { boost } from "./boosting.mjs";

const FOREST = { trees: 360, depth: 6, rate: 0.06, damping: 1, leastWeight: 0.1, columnShare: 0.15, rowCount: 25_000 };
/** A word that fewer sites use may be one site's own. */
const MIN_SITES = 12;
/** Draws the value of a rare word towards nothing. */
const PRIOR_SITES = 10;
const MIN_VALUE = 0.02;

/** Each site has one vote on each word: how far the draft is off on the passages that have it. */
function vocabulariesOf(examples) {
  const rates = [false, true].map((isDrafted) => {
    const total = (valueOf) =>
      sum(
        examples.map((example) => sum(example.descriptions.map((each, at) => (each.isDrafted === isDrafted ? valueOf(example, at) : 0)))),
      );
    return total(({ targets, weights }, at) => targets[at] * weights[at]) / total(({ weights }, at) => weights[at]);
  });
  return examples
    .find(({ descriptions }) => descriptions.length > 0)
    .descriptions[0].words.map((_, list) => {
      const votes = new Map();
      for (const { site, descriptions, targets, weights } of examples) {
        descriptions.forEach(({ words, isDrafted }, at) => {
          for (const word of weights[at] > 0 ? words[list] : []) {
            if (!votes.has(word)) votes.set(word, new Map());
            const vote = votes.get(word).get(site) ?? { error: 0, weight: 0 };
            vote.error += (targets[at] - rates[Number(isDrafted)]) * weights[at];
            vote.weight += weights[at];
            votes.get(word).set(site, vote);
          }
        });
      }
      const vocabulary = new Map();
      for (const [word, bySite] of votes) {
        if (bySite.size < MIN_SITES) continue;
        const value = sum([...bySite.values()].map(({ error, weight }) => error / weight)) / (bySite.size + PRIOR_SITES);
        if (Math.abs(value) >= MIN_VALUE) vocabulary.set(word, Number(value.toFixed(2)));
      }
      return vocabulary;
    });
}

/** Each example's rows, by vocabularies that were made without its fold. The trees would otherwise trust them too much. */
function withRows(examples) {
  const folds = [...new Set(examples.map(({ fold }) => fold))];
  return folds.flatMap((fold) => {
    const vocabularies = vocabulariesOf(examples.filter((example) => example.fold !== fold));
    return examples
      .filter((example) => example.fold === fold)
      .map((example) => ({ ...example, rows: example.descriptions.map((description) => rowOf(description, vocabularies)) }));
  });
}

export function fit(examples) {
  const described = withRows(examples);
  const [rows, targets, weights] = ["rows", "targets", "weights"].map((key) => described.flatMap((example) => example[key]));
  return { vocabularies: vocabulariesOf(examples), forest: boost(rows, targets, weights, FOREST), width: rows[0].length };
}
