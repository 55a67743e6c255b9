import { HTMLCollection } from "./collections/html-collection.ts";
import type { Document } from "./document.ts";
import type { Element } from "./element.ts";
import { ensureInsertable } from "./hierarchy.ts";
import { preInsert, replaceAll } from "./mutation.ts";
import { isElement } from "./node-types.ts";
import { Node } from "./node.ts";
import { childElements, descendantText, findChild } from "./tree.ts";

// Other standards add members to ParentNode in:
// - css/selectors/query-members.ts
// - dom/collections/element-searches.ts
// - html/markup/inner-html.ts

// https://dom.spec.whatwg.org/#interface-parentnode
export abstract class ParentNode extends Node {
  declare private childCollection: HTMLCollection | undefined;

  get children(): HTMLCollection {
    return (this.childCollection ??= new HTMLCollection(this, () => childElements(this), "children"));
  }

  get firstElementChild(): Element | null {
    return findChild(this, isElement);
  }

  get lastElementChild(): Element | null {
    return isElement(this.lastChild) ? this.lastChild : (this.lastChild?.previousElementSibling ?? null);
  }

  get childElementCount(): number {
    return this.children.length;
  }

  override get textContent(): string | null {
    return descendantText(this);
  }

  override set textContent(value: string | null) {
    replaceAll(value ? this.nodeDocument.createTextNode(value) : null, this);
  }

  prepend(...nodes: (Node | string)[]): void {
    preInsert(nodesIntoNode(nodes, this.nodeDocument), this, this.firstChild);
  }

  append(...nodes: (Node | string)[]): void {
    preInsert(nodesIntoNode(nodes, this.nodeDocument), this, null);
  }

  replaceChildren(...nodes: (Node | string)[]): void {
    const node = nodesIntoNode(nodes, this.nodeDocument);
    ensureInsertable(node, this, null);
    replaceAll(node, this);
  }
}

// https://dom.spec.whatwg.org/#converting-nodes-into-a-node
export function nodesIntoNode(items: (Node | string)[], document: Document): Node {
  const nodes = items.map((item) => (typeof item === "string" ? document.createTextNode(item) : item));
  if (nodes.length === 1) return nodes[0];
  const fragment = document.createDocumentFragment();
  for (const node of nodes) fragment.appendChild(node);
  return fragment;
}
