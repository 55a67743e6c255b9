// https://html.spec.whatwg.org/multipage/dom.html#dom-tree-accessors
import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import { liveList } from "../../dom/collections/live-list.ts";
import { LiveNodeList } from "../../dom/collections/node-list.ts";
import { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml, isHtmlElement } from "../../dom/node-types.ts";
import { ShadowRoot } from "../../dom/shadow-root.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { filterDescendants } from "../../dom/tree.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { dirAttributeOf } from "../directionality.ts";
import { activeElementIn, documentHasFocus } from "../focus/focus.ts";
import { setTitle, titleOf } from "./title.ts";

function collection(test: (element: Element) => boolean): (document: Document) => HTMLCollection {
  return perDocument((document) => new HTMLCollection(document, () => filterDescendants(document, test)));
}

const imagesOf = collection((element) => isHtml(element, "img"));
const embedsOf = collection((element) => isHtml(element, "embed"));
const formsOf = collection((element) => isHtml(element, "form"));
const scriptsOf = collection((element) => isHtml(element, "script"));
const linksOf = collection((element) => (isHtml(element, "a") || isHtml(element, "area")) && element.hasAttr("href"));
const anchorsOf = collection((element) => isHtml(element, "a") && element.hasAttr("name"));
const appletsOf = collection(() => false);

export class HtmlDocumentAccessorsPartial extends Document {
  get title(): string {
    return titleOf(this);
  }

  set title(title: string) {
    setTitle(this, title);
  }

  get dir(): string {
    return isHtml(this.documentElement, "html") ? dirAttributeOf(this.documentElement) : "";
  }

  set dir(value: string) {
    if (isHtml(this.documentElement, "html")) this.documentElement.setAttr("dir", value);
  }

  get body(): Element | null {
    return this.bodyElement;
  }

  set body(body: Element | null) {
    const { documentElement, bodyElement } = this;
    if (!documentElement || !(isHtml(body, "body") || isHtml(body, "frameset"))) {
      throw new DOMException("The body must be a body or frameset element, in a document that has a root.", "HierarchyRequestError");
    }
    if (!bodyElement) documentElement.appendChild(body);
    else if (bodyElement !== body) documentElement.replaceChild(body, bodyElement);
  }

  get images(): HTMLCollection {
    return imagesOf(this);
  }

  get embeds(): HTMLCollection {
    return embedsOf(this);
  }

  get plugins(): HTMLCollection {
    return embedsOf(this);
  }

  get forms(): HTMLCollection {
    return formsOf(this);
  }

  get scripts(): HTMLCollection {
    return scriptsOf(this);
  }

  get links(): HTMLCollection {
    return linksOf(this);
  }

  get anchors(): HTMLCollection {
    return anchorsOf(this);
  }

  get applets(): HTMLCollection {
    return appletsOf(this);
  }

  getElementsByName(name: string): LiveNodeList {
    return new LiveNodeList(
      liveList(this, () => filterDescendants(this, (element) => isHtmlElement(element) && element.attr("name") === name)),
    );
  }

  get activeElement(): Element | null {
    return activeElementIn(this) ?? this.bodyElement ?? this.documentElement;
  }

  hasFocus(): boolean {
    return documentHasFocus(this);
  }
}

export class ShadowRootFocusPartial extends ShadowRoot {
  get activeElement(): Element | null {
    return activeElementIn(this);
  }
}
