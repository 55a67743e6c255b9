// The members of Element that only scripts use.
import { asciiLowercase } from "../../base/strings.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { attrNodeOf, setAttrNode, type Attr } from "./attr.ts";
import { attributeByName, attributeByNamespace, removeAttribute } from "./attributes.ts";
import { tokenListOf, type DOMTokenList } from "./collections/dom-token-list.ts";
import { NamedNodeMap } from "./collections/named-node-map.ts";
import { Element } from "./element.ts";
import { preInsert } from "./mutation.ts";
import { Node } from "./node.ts";
import { findSlot } from "./slots.ts";
import type { ShadowRoot } from "./shadow-root.ts";

export class ElementAccessorsPartial extends Element {
  declare private attributeMap: NamedNodeMap | undefined;

  get id(): string {
    return this.attr("id") ?? "";
  }

  set id(value: string) {
    this.setAttr("id", value);
  }

  get className(): string {
    return this.attr("class") ?? "";
  }

  set className(value: string) {
    this.setAttr("class", value);
  }

  get slot(): string {
    return this.attr("slot") ?? "";
  }

  set slot(value: string) {
    this.setAttr("slot", value);
  }

  get classList(): DOMTokenList {
    return tokenListOf(this, "class");
  }

  get part(): DOMTokenList {
    return tokenListOf(this, "part");
  }

  get attributes(): NamedNodeMap {
    return (this.attributeMap ??= new NamedNodeMap(this));
  }

  getAttributeNode(qualifiedName: string): Attr | null {
    return attrNodeOf(this, attributeByName(this, qualifiedName));
  }

  getAttributeNodeNS(namespace: string | null, localName: string): Attr | null {
    return attrNodeOf(this, attributeByNamespace(this, namespace, localName));
  }

  setAttributeNode(attr: Attr): Attr | null {
    return setAttrNode(this, attr);
  }

  setAttributeNodeNS(attr: Attr): Attr | null {
    return setAttrNode(this, attr);
  }

  removeAttributeNode(attr: Attr): Attr {
    if (attr.ownerElement !== this) throw new DOMException("The attribute is not this element's.", "NotFoundError");
    removeAttribute(this, attr.record);
    return attr;
  }

  insertAdjacentElement(where: string, element: Element): Element | null {
    return insertAdjacent(this, where, element) ? element : null;
  }

  insertAdjacentText(where: string, data: string): void {
    insertAdjacent(this, where, this.nodeDocument.createTextNode(data));
  }
}

// https://dom.spec.whatwg.org/#mixin-slotable
export abstract class SlottablePartial extends Node {
  get assignedSlot(): Element | null {
    const slot = findSlot(this);
    return slot && (slot.treeRoot as ShadowRoot).mode === "open" ? slot : null;
  }
}

/** The parent, and the child to go before, that a position such as "beforeend" names. */
export function adjacentPlace(element: Element, where: string): [parent: Node | null, child: Node | null] {
  switch (asciiLowercase(where)) {
    case "beforebegin":
      return [element.parentNode, element];
    case "afterbegin":
      return [element, element.firstChild];
    case "beforeend":
      return [element, null];
    case "afterend":
      return [element.parentNode, element.nextSibling];
    default:
      throw new DOMException(`'${where}' is not one of beforebegin, afterbegin, beforeend and afterend.`, "SyntaxError");
  }
}

function insertAdjacent(element: Element, where: string, node: Node): boolean {
  const [parent, child] = adjacentPlace(element, where);
  if (parent) preInsert(node, parent, child);
  return parent !== null;
}
