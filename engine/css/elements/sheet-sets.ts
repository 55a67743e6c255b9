// https://drafts.csswg.org/cssom/#css-style-sheet-collections
// Sheets with titles are themes. Those that share the first title apply, and the others wait for a script.
import type { Element } from "../../dom/element.ts";
import { isDocument } from "../../dom/node-types.ts";
import { perDocument } from "../../dom/tree-watcher.ts";

const preferredSetOf = perDocument(() => ({ name: "" }));

/** For a `link` or a `style` element that is about to get its sheet. */
export function isInPreferredSet(owner: Element, isAlternate: boolean): boolean {
  const title = isDocument(owner.treeRoot) && owner.attr("title");
  if (!title) return !isAlternate;
  const preferred = preferredSetOf(owner.nodeDocument);
  if (!isAlternate) preferred.name ||= title;
  return title === preferred.name;
}
