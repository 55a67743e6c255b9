// https://dom.spec.whatwg.org/#namespaces
import { DOMException } from "../webidl/dom-exception.ts";
import { XML_NS, XMLNS_NS } from "./namespaces.ts";

export interface QualifiedName {
  namespaceURI: string | null;
  prefix: string | null;
  localName: string;
}

const PATTERNS = {
  element: /^(?:[A-Za-z][^\0\t\n\f\r />]*|[:_\x80-\uffff][-.:\w\x80-\uffff]*)$/,
  attribute: /^[^\0\t\n\f\r />=]+$/,
  prefix: /^[^\0\t\n\f\r />]+$/,
  doctype: /^[^\0\t\n\f\r >]*$/,
};

export function isValidName(name: string, kind: keyof typeof PATTERNS): boolean {
  return PATTERNS[kind].test(name);
}

export function validateName(name: string, kind: keyof typeof PATTERNS): void {
  if (!isValidName(name, kind)) throw new DOMException(`'${name}' is not a valid ${kind} name.`, "InvalidCharacterError");
}

// https://dom.spec.whatwg.org/#validate-and-extract
export function validateAndExtract(namespace: string | null, qualifiedName: string, kind: "element" | "attribute"): QualifiedName {
  const namespaceURI = namespace || null;
  const [prefix, localName] = qualifiedName.includes(":") ? qualifiedName.split(":", 2) : [null, qualifiedName];
  if (prefix !== null) validateName(prefix, "prefix");
  validateName(localName, kind);

  const namesXmlns = qualifiedName === "xmlns" || prefix === "xmlns";
  if ((prefix !== null && !namespaceURI) || (prefix === "xml" && namespaceURI !== XML_NS) || namesXmlns !== (namespaceURI === XMLNS_NS)) {
    throw new DOMException(`'${qualifiedName}' does not belong in the namespace '${namespaceURI}'.`, "NamespaceError");
  }
  return { namespaceURI, prefix, localName };
}

export function qualifiedNameOf({ prefix, localName }: QualifiedName): string {
  return prefix === null ? localName : `${prefix}:${localName}`;
}
