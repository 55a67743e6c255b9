// https://html.spec.whatwg.org/multipage/obsolete.html#Document-partial
import { Document } from "../../dom/document.ts";
import { isHtml } from "../../dom/node-types.ts";
import { HTMLAllCollection } from "./html-all-collection.ts";

function bodyAttribute(document: Document, name: string): string {
  return (isHtml(document.bodyElement, "body") && document.bodyElement.attr(name)) || "";
}

function setBodyAttribute(document: Document, name: string, value: string): void {
  if (isHtml(document.bodyElement, "body")) document.bodyElement.setAttr(name, value);
}

export class ObsoleteDocumentPartial extends Document {
  declare private allElements: HTMLAllCollection | undefined;

  get all(): HTMLAllCollection {
    return (this.allElements ??= new HTMLAllCollection(this));
  }

  get fgColor(): string {
    return bodyAttribute(this, "text");
  }

  set fgColor(value: string) {
    setBodyAttribute(this, "text", value);
  }

  get bgColor(): string {
    return bodyAttribute(this, "bgcolor");
  }

  set bgColor(value: string) {
    setBodyAttribute(this, "bgcolor", value);
  }

  get linkColor(): string {
    return bodyAttribute(this, "link");
  }

  set linkColor(value: string) {
    setBodyAttribute(this, "link", value);
  }

  get vlinkColor(): string {
    return bodyAttribute(this, "vlink");
  }

  set vlinkColor(value: string) {
    setBodyAttribute(this, "vlink", value);
  }

  get alinkColor(): string {
    return bodyAttribute(this, "alink");
  }

  set alinkColor(value: string) {
    setBodyAttribute(this, "alink", value);
  }

  // The standard has these do nothing.
  clear(): void {}
  captureEvents(): void {}
  releaseEvents(): void {}
}
