// Turns a labelled page into an example: its passages' descriptions, and how much of each the labelled text has.
import { describe } from "../../../reader/main-text/description.ts";
import { draftOf } from "../../../reader/main-text/draft.ts";
import { passagesOf } from "../../../reader/main-text/passages.ts";
import { sum } from "../../statistics.mjs";
import { wordsOf } from "../wcxb-pages.mjs";

const RUN = 4;
/** The view writes a repeated passage once. */
const REPEAT_WEIGHT = 0.3;
const LEAST_WORDS = 30;
const MAX_WEIGHT = 0.25;

const runsIn = (words) => words.slice(RUN - 1).map((_, at) => words.slice(at, at + RUN).join(" "));

/** For each passage, the share of its words that stand in a run of the labelled text. One too short for a run is looked for whole. */
function sharesIn(label, passages) {
  const wanted = wordsOf(label);
  const [runs, whole] = [new Set(runsIn(wanted)), ` ${wanted.join(" ")} `];
  const lines = new Set(label.split("\n").map((line) => wordsOf(line).join(" ")));
  const all = passages.flat();
  const isCovered = new Uint8Array(all.length);
  runsIn(all).forEach((run, at) => runs.has(run) && isCovered.fill(1, at, at + RUN));
  let end = 0;
  const shares = passages.map(
    ({ length }) => isCovered.subarray(end, (end += length)).reduce((sum, each) => sum + each, 0) / (length || 1),
  );
  return passages.map((words, at) => {
    const isNearText = shares.slice(Math.max(0, at - 2), at + 3).some((share) => share > 0.5);
    const phrase = words.join(" ");
    const isFound =
      words.length > 0 && words.length < RUN && isNearText && (lines.has(phrase) || (words.length > 1 && whole.includes(` ${phrase} `)));
    return isFound ? 1 : shares[at];
  });
}

/**
 * A passage weighs as much as it can do to its page's F1, and its target is the part of that which speaks for keeping it.
 * On a page that scores low a word that is found gains much, and a word too many costs little.
 */
export function exampleOf(root, label) {
  const draft = draftOf(root);
  const descriptions = describe(root, passagesOf(root, draft.barred), draft);
  const words = passagesOf(root, draft.barred, Infinity).map(({ text }) => wordsOf(text));
  const shares = sharesIn(label, words);
  const met = new Set();
  const sizes = words.map((own) => (met.has(own.join(" ")) || !met.add(own.join(" ")) ? own.length * REPEAT_WEIGHT : own.length));
  const total = (part) => sum(sizes.map((size, at) => size * part(at)));
  // A good answer is taken to lie half way between the draft and the best choice.
  const chosen = (at) => (Number(descriptions[at].isDrafted) + shares[at]) / 2;
  const both = wordsOf(label).length + total(chosen) + LEAST_WORDS;
  const f1 = Math.min(1, (2 * total((at) => shares[at] * (descriptions[at].isDrafted ? 1 : 0.5))) / both);
  const stakes = shares.map((share) => share * (2 - f1) + (1 - share) * f1);
  return {
    descriptions,
    words,
    targets: shares.map((share, at) => (share > 0 ? (share * (2 - f1)) / stakes[at] : 0)),
    weights: sizes.map((size, at) => Math.min(MAX_WEIGHT, (stakes[at] * (size + 1)) / both)),
  };
}
