import { cloneChildren } from "../../dom/clone.ts";
import { DocumentFragment } from "../../dom/document-fragment.ts";
import { Document } from "../../dom/document.ts";
import { adopt } from "../../dom/mutation.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { asciiLowercase } from "../../../base/strings.ts";
import { HTMLElement } from "./html-element.ts";

const templateDocuments = new WeakSet<Document>();

export const isTemplateDocument = (document: Document): boolean => templateDocuments.has(document);

// https://html.spec.whatwg.org/multipage/scripting.html#appropriate-template-contents-owner-document
const templateDocumentOf = perDocument((document): Document => {
  const inert = isTemplateDocument(document)
    ? document
    : new Document(document.scope, document.isHtmlDocument ? "text/html" : "application/xml");
  templateDocuments.add(inert);
  return inert;
});

// https://html.spec.whatwg.org/multipage/scripting.html#htmltemplateelement
export class HTMLTemplateElement extends HTMLElement {
  static override readonly tags = ["template"];

  content: DocumentFragment = new DocumentFragment(templateDocumentOf(this.nodeDocument), this);

  get shadowRootMode(): string {
    const mode = asciiLowercase(this.attr("shadowrootmode") ?? "");
    return mode === "open" || mode === "closed" ? mode : "";
  }

  set shadowRootMode(value: string) {
    this.setAttr("shadowrootmode", value);
  }

  override adoptingSteps(oldDocument: Document): void {
    super.adoptingSteps(oldDocument);
    adopt(this.content, templateDocumentOf(this.nodeDocument));
  }

  override cloningSteps(copy: this, subtree: boolean): void {
    super.cloningSteps(copy, subtree);
    if (subtree) cloneChildren(this.content, copy.content);
  }
}
