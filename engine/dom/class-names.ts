// Elements with the same `class` attribute share one parsed list.
import { parseClassList, type ParsedClasses } from "../../base/class-lists.ts";
import type { Document } from "./document.ts";
import { perDocument } from "./tree-watcher.ts";

const MAX_KNOWN_LISTS = 2000;
const MAX_KNOWN_LENGTH = 1000;

const knownListsOf = perDocument(() => new Map<string, ParsedClasses>());

export function parseClasses(document: Document, text: string): ParsedClasses {
  if (text.length > MAX_KNOWN_LENGTH) return parseClassList(text);
  const known = knownListsOf(document);
  let classes = known.get(text);
  if (classes) return classes;
  if (known.size === MAX_KNOWN_LISTS) known.clear();
  known.set(text, (classes = parseClassList(text)));
  return classes;
}
