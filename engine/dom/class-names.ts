// A page gives the same few lists of classes to many elements, so each list is split, and judged, once.
import { splitOnWhitespace } from "../../base/strings.ts";
import type { Document } from "./document.ts";
import { perDocument } from "./tree-watcher.ts";

export interface ParsedClasses {
  readonly names: readonly string[];
  /** What `perClassList` has made of the names. */
  readonly derived: unknown[];
}

const MAX_KNOWN_LISTS = 2000;
const MAX_KNOWN_LENGTH = 1000;

let slotCount = 0;

const parse = (text: string): ParsedClasses => ({ names: splitOnWhitespace(text), derived: Array(slotCount) });
const knownListsOf = perDocument(() => new Map<string, ParsedClasses>());

export function parseClasses(document: Document, text: string): ParsedClasses {
  if (text.length > MAX_KNOWN_LENGTH) return parse(text);
  const known = knownListsOf(document);
  let classes = known.get(text);
  if (classes) return classes;
  if (known.size === MAX_KNOWN_LISTS) known.clear();
  known.set(text, (classes = parse(text)));
  return classes;
}

/** Gives what `derive` makes of an element's class names, worked out on first use. */
export function perClassList<T extends object | boolean>(derive: (names: readonly string[]) => T): (classes: ParsedClasses) => T {
  const slot = slotCount++;
  return ({ derived, names }) => (derived[slot] ??= derive(names)) as T;
}
