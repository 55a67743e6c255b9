// Tests for a node's kind. They import no class, so any module may use them without making a cycle.
import type { HtmlElements } from "../generated/html-elements.ts";
import type { HTMLElement } from "../html/elements/html-element.ts";
import type { Attr } from "./attr.ts";
import type { CharacterData } from "./character-data.ts";
import type { DocumentFragment } from "./document-fragment.ts";
import type { DocumentType } from "./document-type.ts";
import type { Document } from "./document.ts";
import type { Element } from "./element.ts";
import type { EventTarget } from "./events/event-target.ts";
import { HTML_NS } from "./namespaces.ts";
import type { Node } from "./node.ts";
import type { ShadowRoot } from "./shadow-root.ts";
import type { Text } from "./text.ts";

export const ELEMENT_NODE = 1;
export const ATTRIBUTE_NODE = 2;
export const TEXT_NODE = 3;
export const CDATA_SECTION_NODE = 4;
export const PROCESSING_INSTRUCTION_NODE = 7;
export const COMMENT_NODE = 8;
export const DOCUMENT_NODE = 9;
export const DOCUMENT_TYPE_NODE = 10;
export const DOCUMENT_FRAGMENT_NODE = 11;

type Candidate = EventTarget | null | undefined;

const typeOf = (target: Candidate): number | undefined => (target as Node | null)?.nodeType;

export const isNode = (target: Candidate): target is Node => typeOf(target) !== undefined;
export const isElement = (node: Candidate): node is Element => typeOf(node) === ELEMENT_NODE;
export const isAttr = (node: Candidate): node is Attr => typeOf(node) === ATTRIBUTE_NODE;
export const isDocument = (node: Candidate): node is Document => typeOf(node) === DOCUMENT_NODE;
export const isDoctype = (node: Candidate): node is DocumentType => typeOf(node) === DOCUMENT_TYPE_NODE;
export const isFragment = (node: Candidate): node is DocumentFragment => typeOf(node) === DOCUMENT_FRAGMENT_NODE;
export const isShadowRoot = (node: Candidate): node is ShadowRoot => isFragment(node) && "mode" in node;

/** A CDATA section counts as text. */
export function isText(node: Candidate): node is Text {
  const type = typeOf(node);
  return type === TEXT_NODE || type === CDATA_SECTION_NODE;
}

export function isCharacterData(node: Candidate): node is CharacterData {
  return isText(node) || typeOf(node) === COMMENT_NODE || typeOf(node) === PROCESSING_INSTRUCTION_NODE;
}

export function isHtmlElement(node: Candidate): node is HTMLElement {
  return isElement(node) && node.namespaceURI === HTML_NS;
}

/** The class that `static tags` gives to an HTML element's name. */
export type HtmlElementNamed<Name extends string> = Name extends keyof HtmlElements
  ? HtmlElements[Name]
  : HTMLElement & { readonly localName: Name };

export function isHtml<Name extends string>(node: Candidate, localName: Name): node is HtmlElementNamed<Name> {
  return (node as Element | null)?.localName === localName && isHtmlElement(node);
}
