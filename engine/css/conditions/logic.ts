// The `not`, `and` and `or` that media queries and `@supports` share.
import { splitComponents } from "../syntax/scan.ts";

const MAX_CONDITION_LENGTH = 2000;

const isTerm = (word: string): boolean => !/^(not|only|and|or)$/i.test(word);
const innerOf = (term: string): string => term.match(/^\(([^]*)\)$/)?.[1].trim() ?? term;
const isCondition = (term: string): boolean => /^\(\s*(\(|not\b|(?!calc|var)[\w-]+\()[^]*\)$/i.test(term);

/** All that `evaluateCondition` may ask its test about. */
export function termsOf(text: string): string[] {
  const terms = text.length > MAX_CONDITION_LENGTH ? [] : splitComponents(text).filter(isTerm);
  return terms.flatMap((term) => (isCondition(term) ? termsOf(innerOf(term)) : innerOf(term)));
}

/** Undefined for what is unknown or invalid, which `not` does not make true. */
export type Verdict = boolean | undefined;

/** `test` answers for a word, a function, or what stands between brackets, if that is no condition itself. */
export const evaluateCondition = (text: string, test: (term: string) => Verdict): boolean => verdictOn(text, test) === true;

// https://drafts.csswg.org/mediaqueries/#evaluating
function verdictOn(text: string, test: (term: string) => Verdict): Verdict {
  if (text.length > MAX_CONDITION_LENGTH) return undefined;
  const words = splitComponents(text);
  const shape = words.map((word) => (isTerm(word) ? "_" : word.toLowerCase())).join(" ");
  if (!/^((not|only) )?_(( and( not)? _)*|( or _)*)$/.test(shape)) return undefined;
  const verdicts = words.flatMap((word, at) => {
    if (!isTerm(word)) return [];
    const verdict = isCondition(word) ? verdictOn(innerOf(word), test) : test(innerOf(word));
    return [at > 1 && /^not$/i.test(words[at - 1]) ? negation(verdict) : verdict];
  });
  const deciding = shape.includes(" or ");
  const verdict = verdicts.includes(deciding) ? deciding : verdicts.includes(undefined) ? undefined : !deciding;
  return shape.startsWith("not") ? negation(verdict) : verdict;
}

const negation = (verdict: Verdict): Verdict => (verdict === undefined ? undefined : !verdict);
