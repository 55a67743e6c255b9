// https://dom.spec.whatwg.org/#locate-a-namespace
import type { Element } from "./element.ts";
import { XML_NS, XMLNS_NS } from "./namespaces.ts";
import { isAttr, isDocument, isElement } from "./node-types.ts";
import { Node } from "./node.ts";

export abstract class NamespaceLookupPartial extends Node {
  lookupNamespaceURI(prefix: string | null): string | null {
    return locateNamespace(this, prefix || null);
  }

  isDefaultNamespace(namespace: string | null): boolean {
    return locateNamespace(this, null) === (namespace || null);
  }

  lookupPrefix(namespace: string | null): string | null {
    if (!namespace) return null;
    for (let element = nearestElement(this); element; element = element.parentElement) {
      if (element.namespaceURI === namespace && element.prefix !== null) return element.prefix;
      const declaration = element.attributeList.find(({ prefix, value }) => prefix === "xmlns" && value === namespace);
      if (declaration) return declaration.localName;
    }
    return null;
  }
}

export function locateNamespace(node: Node, prefix: string | null): string | null {
  for (let element = nearestElement(node); element; element = element.parentElement) {
    if (prefix === "xml") return XML_NS;
    if (prefix === "xmlns") return XMLNS_NS;
    if (element.namespaceURI !== null && element.prefix === prefix) return element.namespaceURI;
    const declared = element.getAttributeNS(XMLNS_NS, prefix ?? "xmlns");
    if (declared !== null) return declared || null;
  }
  return null;
}

function nearestElement(node: Node): Element | null {
  if (isElement(node)) return node;
  if (isDocument(node)) return node.documentElement;
  return isAttr(node) ? node.ownerElement : node.parentElement;
}
