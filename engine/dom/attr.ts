import { DOMException } from "../webidl/dom-exception.ts";
import { appendAttribute, attributeByNamespace, changeAttribute, replaceAttribute, type Attribute } from "./attributes.ts";
import type { Document } from "./document.ts";
import type { Element } from "./element.ts";
import { qualifiedNameOf } from "./names.ts";
import { ATTRIBUTE_NODE } from "./node-types.ts";
import { Node } from "./node.ts";

// https://dom.spec.whatwg.org/#interface-attr
export class Attr extends Node {
  readonly record: Attribute;
  readonly specified = true;
  ownerElement: Element | null;

  constructor(document: Document, record: Attribute, owner: Element | null = null) {
    super(ATTRIBUTE_NODE, document);
    this.record = record;
    this.ownerElement = owner;
    record.attr = this;
  }

  setOwner(element: Element | null): void {
    this.ownerElement = element;
    if (element) this.nodeDocument = element.nodeDocument;
  }

  cloneAlone(document: Document): Attr {
    return new Attr(document, { ...this.record });
  }

  get namespaceURI(): string | null {
    return this.record.namespaceURI;
  }

  get prefix(): string | null {
    return this.record.prefix;
  }

  get localName(): string {
    return this.record.localName;
  }

  get name(): string {
    return qualifiedNameOf(this.record);
  }

  get nodeName(): string {
    return this.name;
  }

  get value(): string {
    return this.record.value;
  }

  set value(value: string) {
    if (this.ownerElement) changeAttribute(this.ownerElement, this.record, value);
    else this.record.value = value;
  }

  override get nodeValue(): string {
    return this.value;
  }

  override set nodeValue(value: string | null) {
    this.value = value ?? "";
  }
}

export function attrNodeOf(element: Element, attribute: Attribute | undefined): Attr | null {
  return attribute ? (attribute.attr ?? new Attr(element.nodeDocument, attribute, element)) : null;
}

// https://dom.spec.whatwg.org/#concept-element-attributes-set
export function setAttrNode(element: Element, attr: Attr): Attr | null {
  if (attr.ownerElement === element) return attr;
  if (attr.ownerElement) throw new DOMException("The attribute belongs to another element.", "InUseAttributeError");
  const old = attrNodeOf(element, attributeByNamespace(element, attr.namespaceURI, attr.localName));
  if (old) replaceAttribute(element, old.record, attr.record);
  else appendAttribute(element, attr.record);
  return old;
}
