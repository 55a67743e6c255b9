// The `not`, `and` and `or` that media queries and `@supports` share.
import { splitComponents } from "../syntax/scan.ts";

const MAX_CONDITION_LENGTH = 2000;

/** `test` answers for a word, a function, or what stands between brackets, if that is no condition itself. */
export function evaluateCondition(text: string, test: (term: string) => boolean): boolean {
  if (text.length > MAX_CONDITION_LENGTH) return false;
  const words = splitComponents(text.replace(/\b(not|and|or)\(/gi, "$1 ("));
  const negated = /^not$/i.test(words[0] ?? "");
  const terms = words.filter((word) => !/^(not|only|and|or)$/i.test(word));
  const holds = (term: string): boolean => {
    const inner = term.match(/^\(([^]*)\)$/)?.[1].trim() ?? term;
    return inner !== term && /^(\(|not\b|[\w-]+\()/i.test(inner) ? evaluateCondition(inner, test) : test(inner);
  };
  return terms.length > 0 && (words.some((word) => /^or$/i.test(word)) ? terms.some(holds) : terms.every(holds)) !== negated;
}
