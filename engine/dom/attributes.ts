// https://dom.spec.whatwg.org/#concept-element-attribute
import { asciiLowercase } from "../../base/strings.ts";
import type { Attr } from "./attr.ts";
import { enqueueAttributeCallback } from "./custom-elements/reactions.ts";
import type { Element } from "./element.ts";
import { qualifiedNameOf, type QualifiedName } from "./names.ts";
import { queueAttributeRecord } from "./observers/records.ts";

/** An attribute is this plain record. It gets an Attr node only if a script asks for one. */
export interface Attribute extends QualifiedName {
  value: string;
  attr: Attr | null;
}

export function createAttribute(
  localName: string,
  value: string,
  namespaceURI: string | null = null,
  prefix: string | null = null,
): Attribute {
  return { namespaceURI, prefix, localName, value, attr: null };
}

export function normalizeAttributeName(element: Element, name: string): string {
  return element.isHtmlInHtmlDocument ? asciiLowercase(name) : name;
}

/** The value of the attribute in no namespace that has this exact name. */
export function valueAmong(attributes: readonly Attribute[], localName: string): string | null {
  for (let at = 0; at < attributes.length; at++) {
    const each = attributes[at];
    if (each.localName === localName && each.namespaceURI === null) return each.value;
  }
  return null;
}

export function attributeByName(element: Element, qualifiedName: string): Attribute | undefined {
  const name = normalizeAttributeName(element, qualifiedName);
  for (const attribute of element.attributeList) if (qualifiedNameOf(attribute) === name) return attribute;
  return undefined;
}

export function attributeByNamespace(element: Element, namespace: string | null, localName: string): Attribute | undefined {
  const namespaceURI = namespace || null;
  for (const each of element.attributeList) if (each.localName === localName && each.namespaceURI === namespaceURI) return each;
  return undefined;
}

export function changeAttribute(element: Element, attribute: Attribute, value: string): void {
  const oldValue = attribute.value;
  attribute.value = value;
  handleChange(element, attribute, oldValue, value);
}

export function appendAttribute(element: Element, attribute: Attribute): void {
  element.attributeList.push(attribute);
  attribute.attr?.setOwner(element);
  handleChange(element, attribute, null, attribute.value);
}

/** Fast path: gives all its attributes to an element that was just made, and that nothing has seen or can react to. */
export function initializeAttributes(element: Element, attributes: Attribute[]): void {
  element.attributeList = attributes;
  for (let at = 0; at < attributes.length; at++) {
    const { localName, namespaceURI, value } = attributes[at];
    if (namespaceURI === null) element.attributeChanged(localName, null, value);
  }
}

export function removeAttribute(element: Element, attribute: Attribute | undefined): void {
  if (!attribute) return;
  element.attributeList.splice(element.attributeList.indexOf(attribute), 1);
  attribute.attr?.setOwner(null);
  handleChange(element, attribute, attribute.value, null);
}

export function replaceAttribute(element: Element, old: Attribute, attribute: Attribute): void {
  element.attributeList[element.attributeList.indexOf(old)] = attribute;
  old.attr?.setOwner(null);
  attribute.attr?.setOwner(element);
  handleChange(element, attribute, old.value, attribute.value);
}

// https://dom.spec.whatwg.org/#handle-attribute-changes
function handleChange(element: Element, { localName, namespaceURI }: Attribute, oldValue: string | null, value: string | null): void {
  const document = element.nodeDocument;
  document.contentChanged();
  queueAttributeRecord(element, localName, namespaceURI, oldValue);
  if (element.customState === "custom") enqueueAttributeCallback(element, localName, oldValue, value, namespaceURI);
  if (namespaceURI === null) {
    if (element.treeRoot === document) document.names.update(element, localName, oldValue, value);
    element.attributeChanged(localName, oldValue, value);
  }
  for (let at = 0; at < document.watchers.length; at++) document.watchers[at].attributeChanged?.(element, localName, oldValue);
}
