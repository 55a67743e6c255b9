import { currentWindow } from "../webidl/current.ts";
import type { Document } from "./document.ts";
import { elementById } from "./element-names.ts";
import type { Element } from "./element.ts";
import { DOCUMENT_FRAGMENT_NODE } from "./node-types.ts";
import { ParentNode } from "./parent-node.ts";

// https://dom.spec.whatwg.org/#interface-documentfragment
export class DocumentFragment extends ParentNode {
  /** The template or the shadow host that this belongs to. */
  readonly hostElement: Element | null;

  constructor(document: Document, hostElement: Element | null = null) {
    super(DOCUMENT_FRAGMENT_NODE, document);
    this.hostElement = hostElement;
  }

  static construct(): DocumentFragment {
    return new DocumentFragment(currentWindow().document);
  }

  get nodeName(): string {
    return "#document-fragment";
  }

  cloneAlone(document: Document): DocumentFragment {
    return new DocumentFragment(document);
  }

  getElementById(id: string): Element | null {
    return elementById(this, id);
  }
}
