// A page gives the same few lists of classes to many elements, so each list is split once.
import { splitOnWhitespace } from "../strings.ts";
import type { Document } from "./document.ts";
import { perDocument } from "./tree-watcher.ts";

const MAX_KNOWN_LISTS = 2000;
const MAX_KNOWN_LENGTH = 1000;
const NONE = splitOnWhitespace("");

const knownListsOf = perDocument(() => new Map<string, readonly string[]>());

export function splitClassNames(document: Document, text: string | null): readonly string[] {
  if (!text) return NONE;
  if (text.length > MAX_KNOWN_LENGTH) return splitOnWhitespace(text);
  const known = knownListsOf(document);
  let names = known.get(text);
  if (names) return names;
  if (known.size === MAX_KNOWN_LISTS) known.clear();
  known.set(text, (names = splitOnWhitespace(text)));
  return names;
}

/** Remembers what `derive` makes of each element's `classNames`. */
export function perClassList<T>(derive: (names: readonly string[]) => T): (names: readonly string[]) => T {
  const known = new WeakMap<readonly string[], T>();
  return (names) => {
    let result = known.get(names);
    if (result === undefined) known.set(names, (result = derive(names)));
    return result;
  };
}
