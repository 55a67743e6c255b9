// CSS selectors from outside the page. Another engine's document is searched through a copy in our DOM, so that one set of rules
// decides what a selector may learn of a secret.
import { filteredSearch } from "../../../engine/css/selectors/query.ts";
import type { Document } from "../../../engine/dom/document.ts";
import type { Element } from "../../../engine/dom/element.ts";
import { isHtml } from "../../../engine/dom/node-types.ts";
import type { Node } from "../../../engine/dom/node.ts";
import { parseHtmlDocument } from "../../../engine/html/parser/parse.ts";
import { DOMException } from "../../../engine/webidl/dom-exception.ts";
import type { Query } from "../../../reader/extract/fields.ts";
import type { NodeId, PageDocument, PageNode } from "../../../reader/page/page-node.ts";
import type { CopiedNode } from "../../chromium/worker/copied-node.ts";
import { BuiltinDocument, nodeOf } from "./builtin-node.ts";

interface Searched {
  dom: Document;
  nodeFor(element: Element): PageNode;
}

const NAME = /^[a-z_][\w.:-]*$/i;

export function queryIn(document: PageDocument): Query {
  let searched: Searched | undefined;
  const found = new Map<NodeId, Element>();
  return async (selector, mask) => {
    const { dom, nodeFor } = (searched ??=
      document instanceof BuiltinDocument ? { dom: document.dom, nodeFor: nodeOf } : rebuilt(document));
    try {
      const search = filteredSearch(dom, selector, (element, name, value) => mask(nodeFor(element), name, value));
      return async (scope) =>
        search(scope === null ? dom : found.get(scope)!).map((element) => (found.set(nodeFor(element).id, element), nodeFor(element)));
    } catch (error) {
      if (error instanceof DOMException) return null;
      throw error;
    }
  };
}

/** It has no window, so nothing in it loads or runs. */
function rebuilt({ root, url }: PageDocument): Searched {
  const dom = parseHtmlDocument("<!doctype html>", url);
  const nodes = new Map<Element, PageNode>();
  dom.removeChild(dom.documentElement!);
  const pending: [Node, PageNode | string][] = [[dom, root]];
  for (const [parent, item] of pending) {
    if (typeof item === "string") parent.appendChild(dom.createTextNode(item));
    else {
      const element = dom.createHtmlElement(NAME.test(item.name) ? item.name.toLowerCase() : "span");
      for (const [name, value] of (item as CopiedNode).attributes) if (NAME.test(name)) element.setAttribute(name, value);
      if (isHtml(element, "input")) element.checked = item.is("checked");
      if (isHtml(element, "option")) element.selected = item.is("selected");
      nodes.set(parent.appendChild(element) as Element, item);
      for (const child of item.children()) pending.push([element, child]);
    }
  }
  return { dom, nodeFor: (element) => nodes.get(element)! };
}
