import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { attrNodeOf, setAttrNode, type Attr } from "../attr.ts";
import { attributeByName, attributeByNamespace, normalizeAttributeName, removeAttribute } from "../attributes.ts";
import type { Element } from "../element.ts";

// https://dom.spec.whatwg.org/#interface-namednodemap
export class NamedNodeMap extends PlatformObject {
  private readonly element: Element;

  constructor(element: Element) {
    super();
    this.element = element;
  }

  get length(): number {
    return this.element.attributeList.length;
  }

  item(index: number): Attr | null {
    return attrNodeOf(this.element, this.element.attributeList[index]);
  }

  getNamedItem(qualifiedName: string): Attr | null {
    return attrNodeOf(this.element, attributeByName(this.element, qualifiedName));
  }

  getNamedItemNS(namespace: string | null, localName: string): Attr | null {
    return attrNodeOf(this.element, attributeByNamespace(this.element, namespace, localName));
  }

  setNamedItem(attr: Attr): Attr | null {
    return setAttrNode(this.element, attr);
  }

  setNamedItemNS(attr: Attr): Attr | null {
    return setAttrNode(this.element, attr);
  }

  removeNamedItem(qualifiedName: string): Attr {
    return this.take(this.getNamedItem(qualifiedName));
  }

  removeNamedItemNS(namespace: string | null, localName: string): Attr {
    return this.take(this.getNamedItemNS(namespace, localName));
  }

  getNamed(name: string): Attr | undefined {
    return (normalizeAttributeName(this.element, name) === name && this.getNamedItem(name)) || undefined;
  }

  supportedNames(): string[] {
    return [...new Set(this.element.getAttributeNames())].filter((name) => normalizeAttributeName(this.element, name) === name);
  }

  private take(attr: Attr | null): Attr {
    if (!attr) throw new DOMException("There is no such attribute.", "NotFoundError");
    removeAttribute(this.element, attr.record);
    return attr;
  }
}
