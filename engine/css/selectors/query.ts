// https://dom.spec.whatwg.org/#scope-match-a-selectors-string
import { LRUCache } from "lru-cache";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { isDocument, isElement } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { filterDescendants, findDescendant, shadowIncludingFollowing } from "../../dom/tree.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { type AttributeFilter, withAttributeFilter } from "./adapter.ts";
import { compileSelectors, modeOf, type Matcher, type MatchMode } from "./compile.ts";
import { type ComplexSelector, parseSelectorList } from "./parse.ts";

interface Query {
  mode: MatchMode;
  matches: Matcher;
  /** The id that every match has, if the selector ends in one. */
  id: string | null;
}

const queries = new LRUCache<string, Query>({ max: 1000, maxSize: 500_000, sizeCalculation: (_, text) => text.length + 1 });

/** Throws a "SyntaxError" DOMException if the text is no selector. */
function queryFor(text: string, node: Node): Query {
  const mode = modeOf(node.nodeDocument);
  const cached = queries.get(text);
  if (cached?.mode === mode) return cached;
  const selectors = parseOrThrow(text);
  const last = selectors[0].at(-1)!;
  const id = selectors.length === 1 && last.kind === "id" && mode !== "quirks" ? last.name : null;
  const query = { mode, matches: compileSelectors(selectors, mode), id };
  queries.set(text, query);
  return query;
}

function parseOrThrow(text: string): ComplexSelector[] {
  const selectors = parseSelectorList(text);
  if (!selectors) throw new DOMException(`'${text}' is not a valid selector.`, "SyntaxError");
  return selectors;
}

/** The matches under `root` where the document's index of ids can tell, or else null. */
function findById(root: Node, { id, matches }: Query): Element[] | null {
  if (id === null || !isDocument(root.treeRoot)) return null;
  const holders = [...(root.treeRoot.names.ids.get(id) ?? [])];
  return holders.length > 1 ? null : holders.filter((element) => element !== root && root.contains(element) && matches(element, root));
}

export function selectFirst(root: Node, selectors: string): Element | null {
  const query = queryFor(selectors, root);
  const byId = findById(root, query);
  return byId ? (byId[0] ?? null) : findDescendant(root, (element) => query.matches(element, root));
}

export function selectAll(root: Node, selectors: string): Element[] {
  const query = queryFor(selectors, root);
  return findById(root, query) ?? filterDescendants(root, (element) => query.matches(element, root));
}

/** A search from outside the page, in shadow trees too. It is compiled afresh, so that it shares no remembered answer with the page's own. */
export function filteredSearch(document: Document, selectors: string, filter: AttributeFilter): (root: Node) => Element[] {
  const matches = compileSelectors(parseOrThrow(selectors), modeOf(document));
  return (root) =>
    withAttributeFilter(filter, () => {
      const found: Element[] = [];
      for (let node = shadowIncludingFollowing(root, root); node; node = shadowIncludingFollowing(node, root)) {
        if (isElement(node) && matches(node, root)) found.push(node);
      }
      return found;
    });
}

export function matchesSelector(element: Element, selectors: string): boolean {
  return queryFor(selectors, element).matches(element, element);
}

export function closestMatch(element: Element, selectors: string): Element | null {
  const { matches } = queryFor(selectors, element);
  let candidate: Element | null = element;
  while (candidate && !matches(candidate, element)) candidate = candidate.parentElement;
  return candidate;
}
