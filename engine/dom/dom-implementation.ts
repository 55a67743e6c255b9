import { PlatformObject } from "../webidl/platform-object.ts";
import { DocumentType } from "./document-type.ts";
import { Document, XMLDocument } from "./document.ts";
import { validateName } from "./names.ts";
import { HTML_NS, SVG_NS } from "./namespaces.ts";

// https://dom.spec.whatwg.org/#interface-domimplementation
export class DOMImplementation extends PlatformObject {
  private readonly document: Document;

  constructor(document: Document) {
    super();
    this.document = document;
  }

  createDocumentType(name: string, publicId: string, systemId: string): DocumentType {
    validateName(name, "doctype");
    return new DocumentType(this.document, name, publicId, systemId);
  }

  createDocument(namespace: string | null, qualifiedName: string, doctype: DocumentType | null): XMLDocument {
    const type = namespace === HTML_NS ? "application/xhtml+xml" : namespace === SVG_NS ? "image/svg+xml" : "application/xml";
    const document = new XMLDocument(this.document.scope, type);
    const root = qualifiedName && document.createElementNS(namespace, qualifiedName);
    if (doctype) document.append(doctype);
    if (root) document.append(root);
    return document;
  }

  createHTMLDocument(title?: string): Document {
    const document = new Document(this.document.scope);
    document.append(new DocumentType(document, "html"));
    appendHtmlSkeleton(document);
    if (title !== undefined) document.head!.appendChild(document.createHtmlElement("title")).append(title);
    return document;
  }

  hasFeature(): boolean {
    return true;
  }
}

export function appendHtmlSkeleton(document: Document): void {
  const html = document.appendChild(document.createHtmlElement("html"));
  html.append(document.createHtmlElement("head"), document.createHtmlElement("body"));
}
