// The members of Document, from the DOM standard, that only scripts use.
import { asciiLowercase } from "../../base/strings.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { Attr } from "./attr.ts";
import { createAttribute, removeAttribute } from "./attributes.ts";
import { CDATASection } from "./cdata-section.ts";
import { cloneNode } from "./clone.ts";
import { Document } from "./document.ts";
import { DOMImplementation } from "./dom-implementation.ts";
import { adopt } from "./mutation.ts";
import { validateAndExtract, validateName } from "./names.ts";
import { isAttr, isDocument, isFragment, isShadowRoot } from "./node-types.ts";
import type { Node } from "./node.ts";
import { ProcessingInstruction } from "./processing-instruction.ts";
import { perDocument } from "./tree-watcher.ts";

const implementationOf = perDocument((document) => new DOMImplementation(document));

export class DocumentAccessorsPartial extends Document {
  get implementation(): DOMImplementation {
    return implementationOf(this);
  }

  get documentURI(): string {
    return this.URL;
  }

  get compatMode(): string {
    return this.quirksMode === "quirks" ? "BackCompat" : "CSS1Compat";
  }

  get charset(): string {
    return this.characterSet;
  }

  get inputEncoding(): string {
    return this.characterSet;
  }

  createCDATASection(data: string): CDATASection {
    if (this.isHtmlDocument) throw new DOMException("An HTML document has no CDATA sections.", "NotSupportedError");
    if (data.includes("]]>")) throw new DOMException("A CDATA section cannot hold ']]>'.", "InvalidCharacterError");
    return new CDATASection(this, data);
  }

  createProcessingInstruction(target: string, data: string): ProcessingInstruction {
    return ProcessingInstruction.construct(target, data, this);
  }

  createAttribute(localName: string): Attr {
    validateName(localName, "attribute");
    return new Attr(this, createAttribute(this.isHtmlDocument ? asciiLowercase(localName) : localName, ""));
  }

  createAttributeNS(namespace: string | null, qualifiedName: string): Attr {
    const { localName, namespaceURI, prefix } = validateAndExtract(namespace, qualifiedName, "attribute");
    return new Attr(this, createAttribute(localName, "", namespaceURI, prefix));
  }

  importNode(node: Node, options: boolean | { selfOnly: boolean }): Node {
    if (isDocument(node) || isShadowRoot(node)) throw new DOMException("This node cannot be imported.", "NotSupportedError");
    return cloneNode(node, this, typeof options === "boolean" ? options : !options.selfOnly);
  }

  adoptNode(node: Node): Node {
    if (isDocument(node)) throw new DOMException("A document cannot be adopted.", "NotSupportedError");
    if (isShadowRoot(node)) throw new DOMException("A shadow root cannot be adopted.", "HierarchyRequestError");
    if (isAttr(node) && node.ownerElement) removeAttribute(node.ownerElement, node.record);
    if (!(isFragment(node) && node.hostElement)) adopt(node, this);
    return node;
  }
}
