import type { Document } from "./document.ts";
import { DOCUMENT_TYPE_NODE } from "./node-types.ts";
import { Node } from "./node.ts";

// https://dom.spec.whatwg.org/#interface-documenttype
export class DocumentType extends Node {
  readonly name: string;
  readonly publicId: string;
  readonly systemId: string;

  constructor(document: Document, name: string, publicId = "", systemId = "") {
    super(DOCUMENT_TYPE_NODE, document);
    this.name = name;
    this.publicId = publicId;
    this.systemId = systemId;
  }

  get nodeName(): string {
    return this.name;
  }

  cloneAlone(document: Document): DocumentType {
    return new DocumentType(document, this.name, this.publicId, this.systemId);
  }
}
