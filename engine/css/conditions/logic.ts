// The `not`, `and` and `or` that media queries and `@supports` share.
import { splitComponents } from "../syntax/scan.ts";

const MAX_CONDITION_LENGTH = 2000;

const wordsOf = (text: string): string[] => splitComponents(text.replace(/\b(not|and|or)\(/gi, "$1 ("));
const isTerm = (word: string): boolean => !/^(not|only|and|or)$/i.test(word);
const innerOf = (term: string): string => term.match(/^\(([^]*)\)$/)?.[1].trim() ?? term;
const isCondition = (term: string): boolean => /^\(\s*(\(|not\b|(?!calc|var)[\w-]+\()[^]*\)$/i.test(term);

/** All that `evaluateCondition` may ask its test about. */
export function termsOf(text: string): string[] {
  const terms = text.length > MAX_CONDITION_LENGTH ? [] : wordsOf(text).filter(isTerm);
  return terms.flatMap((term) => (isCondition(term) ? termsOf(innerOf(term)) : innerOf(term)));
}

/** `test` answers for a word, a function, or what stands between brackets, if that is no condition itself. */
export function evaluateCondition(text: string, test: (term: string) => boolean): boolean {
  if (text.length > MAX_CONDITION_LENGTH) return false;
  const words = wordsOf(text);
  const negated = /^not$/i.test(words[0] ?? "");
  const terms = words.filter(isTerm);
  const holds = (term: string): boolean => (isCondition(term) ? evaluateCondition(innerOf(term), test) : test(innerOf(term)));
  return terms.length > 0 && (words.some((word) => /^or$/i.test(word)) ? terms.some(holds) : terms.every(holds)) !== negated;
}
