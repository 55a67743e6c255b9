// Reads from a selector's text, without parsing it, a name that its subject must have and one that an ancestor must have.
import { unescapeCss } from "../syntax/escapes.ts";
import { splitOnCommas } from "../syntax/scan.ts";

export type KeyKind = "id" | "class" | "attribute" | "type" | "any";

export interface SelectorKeys {
  kind: KeyKind;
  /** In lower case, as quirks mode needs. */
  key: string;
  /** The place in an AncestorFilter of an ancestor's class or id, or -1. */
  ancestorBit: number;
}

/** As they are written. */
interface Names {
  kind: KeyKind;
  key: string;
  ancestor: string;
}

const MAX_NESTING = 3;
const FILTER_WORDS = 16;
const TOKEN = /[.#[]?(?:[\w\u0080-\uffff-]+|\\[\da-f]{1,6}\s?|\\[^])+|::?[\w-]+|"[^"]*"|'[^']*'|[^]/gi;
const LONE_CLASS = /^\.[\w-]+$/;
const RANK: Readonly<Record<KeyKind, number>> = { any: 0, type: 1, attribute: 2, class: 3, id: 4 };
const KIND_BY_MARK: Readonly<Record<string, KeyKind>> = { "#": "id", ".": "class", "[": "attribute" };

export function keysOf(selector: string): SelectorKeys {
  if (LONE_CLASS.test(selector)) return { kind: "class", key: selector.slice(1).toLowerCase(), ancestorBit: -1 };
  const { kind, key, ancestor } = namesIn(selector, 0);
  return { kind, key: normalize(key), ancestorBit: ancestor ? bitOf(normalize(ancestor)) : -1 };
}

function namesIn(selector: string, nesting: number): Names {
  const names: Names = { kind: "any", key: "", ancestor: "" };
  let depth = 0;
  let combinator = "";
  let at = 0;
  /** Where the argument of an `:is()` or a `:where()` begins, until it ends. */
  let argumentAt = -1;
  for (const token of selector.match(TOKEN) ?? []) {
    const mark = token[0];
    const isOutermost = depth === 0;
    at += token.length;
    if (mark === "(" || mark === "[") depth++;
    else if (mark === ")" || mark === "]") depth--;
    if (mark === ")" && depth === 0 && argumentAt >= 0) {
      const choices = splitOnCommas(selector.slice(argumentAt, at - 1));
      if (choices.length === 1) addNames(names, namesIn(choices[0], nesting + 1));
      argumentAt = -1;
    }
    if (!isOutermost) continue;
    if (mark <= " " || mark === ">" || mark === "+" || mark === "~") {
      if (mark > " " || !combinator) combinator = mark;
      continue;
    }
    if (combinator && combinator !== "+" && combinator !== "~" && RANK[names.kind] >= RANK.class) names.ancestor = names.key;
    if (combinator || mark === "|") {
      names.kind = "any";
      names.key = combinator = "";
    }
    if (mark === ":" && nesting < MAX_NESTING && /^:(is|where)$/.test(token) && selector[at] === "(") argumentAt = at + 1;
    const kind = token.length > 1 && KIND_BY_MARK[mark] ? KIND_BY_MARK[mark] : /[a-z]/i.test(mark) ? "type" : "any";
    addNames(names, { kind, key: kind === "type" ? token : token.slice(1), ancestor: "" });
  }
  return names;
}

/** For a further part of the same compound. The rarer kind of name is the better key. */
function addNames(names: Names, { kind, key, ancestor }: Names): void {
  names.ancestor ||= ancestor;
  if (RANK[kind] <= RANK[names.kind]) return;
  names.kind = kind;
  names.key = key;
}

const normalize = (name: string): string => unescapeCss(name).toLowerCase();

/** A Bloom filter of the classes and ids above an element. It rules out most descendant selectors without a walk. */
export type AncestorFilter = readonly number[];

export const NO_ANCESTORS: AncestorFilter = Array.from({ length: FILTER_WORDS }, () => 0);

function bitOf(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = (Math.imul(hash, 31) + name.charCodeAt(at)) | 0;
  return (hash >>> 0) % (FILTER_WORDS * 30);
}

export function withNames(filter: AncestorFilter, lowerCaseNames: readonly string[]): AncestorFilter {
  if (lowerCaseNames.length === 0) return filter;
  const words = filter.slice();
  for (let at = 0; at < lowerCaseNames.length; at++) {
    const bit = bitOf(lowerCaseNames[at]);
    words[bit % FILTER_WORDS] |= 1 << (bit / FILTER_WORDS);
  }
  return words;
}

export function mayHold(filter: AncestorFilter, bit: number): boolean {
  return (filter[bit % FILTER_WORDS] & (1 << (bit / FILTER_WORDS))) !== 0;
}
