// Searches of the flat tree. They are loops, since a script can nest elements deeper than any stack.
import { splitOnWhitespace } from "../../base/strings.ts";
import type { PageNode } from "./page-node.ts";

export const isNode = (item: PageNode | string): item is PageNode => typeof item !== "string";

/** What is under `root`, in order. */
function* descendantsOf(root: PageNode): Iterable<PageNode | string> {
  const pending = root.children().reverse();
  for (let item; (item = pending.pop()) !== undefined;) {
    yield item;
    if (isNode(item)) for (const child of item.children().reverse()) pending.push(child);
  }
}

export function findDescendant(root: PageNode, test: (node: PageNode) => boolean): PageNode | null {
  for (const item of descendantsOf(root)) if (isNode(item) && test(item)) return item;
  return null;
}

/** Among the first few that are drawn. */
export function findDrawnDescendant(root: PageNode, test: (node: PageNode) => boolean, most = 30): PageNode | null {
  const pending = root.children().filter(isNode).slice(0, most).reverse();
  for (let node, count = 0; count < most && (node = pending.pop()); count++) {
    if (node.style("display") === "none") continue;
    if (test(node)) return node;
    pending.push(...node.children().filter(isNode).slice(0, most).reverse());
  }
  return null;
}

export function filterDescendants(root: PageNode, test: (node: PageNode) => boolean): PageNode[] {
  const found: PageNode[] = [];
  for (const item of descendantsOf(root)) if (isNode(item) && test(item)) found.push(item);
  return found;
}

/** Hidden text too. */
export function descendantText(root: PageNode): string {
  let text = "";
  for (const item of descendantsOf(root)) if (!isNode(item)) text += item;
  return text;
}

/** The node itself, or the nearest above it, that passes the test. */
export function closestNode(node: PageNode | null, test: (node: PageNode) => boolean): PageNode | null {
  while (node && !test(node)) node = node.parent;
  return node;
}

/** The elements that an attribute such as `aria-labelledby` names. */
export function referencedBy(node: PageNode, attribute: string, most = Infinity): PageNode[] {
  const ids = node.attr(attribute);
  return ids === null
    ? []
    : splitOnWhitespace(ids)
        .slice(0, most)
        .flatMap((id) => node.findById(id) ?? []);
}

/** The same for elements that are likely to be of one kind. */
export const likenessOf = ({ name, classes }: PageNode): string => `${name} ${classes.names[0] ?? ""}`;

export const inlineStyleOf = (node: PageNode): string => node.attr("style") ?? "";
