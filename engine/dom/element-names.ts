import type { Document } from "./document.ts";
import type { Element } from "./element.ts";
import { HTML_NS } from "./namespaces.ts";
import { isDocument, isHtml } from "./node-types.ts";
import type { Node } from "./node.ts";
import { findDescendant } from "./tree.ts";

const NAMEABLE = new Set(["embed", "form", "iframe", "img", "object", "frame"]);

export function elementById(root: Node, id: string): Element | null {
  if (!id) return null;
  return isDocument(root) ? root.names.firstWithId(id) : findDescendant(root, (element) => element.attr("id") === id);
}

/** A document tree's elements by `id` and by `name`. `nameAttributes` has those that the window and the document show as properties. */
export class ElementNames {
  readonly ids = new Map<string, Set<Element>>();
  readonly nameAttributes = new Map<string, Set<Element>>();
  private readonly otherNames = new Map<string, Set<Element>>();
  /** Told when a key gains its first element or loses its last. */
  onKeyChanged: ((key: string, attribute: "id" | "name") => void) | null = null;
  private readonly document: Document;

  constructor(document: Document) {
    this.document = document;
  }

  firstWithId(id: string): Element | null {
    const elements = this.ids.get(id);
    if (!elements) return null;
    return elements.size === 1 ? elements.values().next().value! : findDescendant(this.document, (element) => elements.has(element));
  }

  /** In no order. */
  withIdOrName(key: string): Set<Element> {
    return new Set([this.ids, this.nameAttributes, this.otherNames].flatMap((index) => [...(index.get(key) ?? [])]));
  }

  // https://html.spec.whatwg.org/multipage/dom.html#dom-document-nameditem-filter
  shownByDocument(key: string): Element[] {
    const byId = [...(this.ids.get(key) ?? [])].filter(
      (element) => isHtml(element, "object") || (isHtml(element, "img") && element.attr("name")),
    );
    return [...(this.nameAttributes.get(key) ?? []), ...byId];
  }

  add(element: Element): void {
    const { attributeList } = element;
    for (let at = 0; at < attributeList.length; at++) {
      const { localName, namespaceURI, value } = attributeList[at];
      if ((localName === "id" || localName === "name") && namespaceURI === null) this.update(element, localName, null, value);
    }
  }

  delete(element: Element): void {
    this.update(element, "id", element.attr("id"), null);
    this.update(element, "name", element.attr("name"), null);
  }

  update(element: Element, attribute: string, oldKey: string | null, key: string | null): void {
    if (oldKey === null && key === null) return;
    if (attribute !== "id" && (attribute !== "name" || element.namespaceURI !== HTML_NS)) return;
    const index = attribute === "id" ? this.ids : NAMEABLE.has(element.localName) ? this.nameAttributes : this.otherNames;
    if (oldKey && index.get(oldKey)?.delete(element) && index.get(oldKey)!.size === 0) {
      index.delete(oldKey);
      if (index !== this.otherNames) this.onKeyChanged?.(oldKey, attribute);
    }
    if (key && !index.get(key)?.add(element)) {
      index.set(key, new Set([element]));
      if (index !== this.otherNames) this.onKeyChanged?.(key, attribute);
    }
    // Whether the document shows an element by its id depends on the element, and on its name.
    const id =
      (element.localName === "img" || element.localName === "object") && (attribute === "id" ? (key ?? oldKey) : element.attr("id"));
    if (id) this.onKeyChanged?.(id, "id");
  }
}
