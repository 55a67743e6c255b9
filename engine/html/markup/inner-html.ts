// https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#the-innerhtml-property
import { adjacentPlace } from "../../dom/element-accessors.ts";
import { Element } from "../../dom/element.ts";
import { preInsert, replaceAll, replaceChild } from "../../dom/mutation.ts";
import { isDocument, isElement, isHtml, isShadowRoot } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { ParentNode } from "../../dom/parent-node.ts";
import type { ShadowRoot } from "../../dom/shadow-root.ts";
import { childrenOf } from "../../dom/tree.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { parseFragment } from "../parser/parse.ts";
import { serializeChildren, serializeNode } from "./html-serializer.ts";
import { serializeXml } from "./xml-serializer.ts";

const contentOf = (node: ParentNode): ParentNode => (isHtml(node, "template") ? node.content : node);
const contextOf = (node: ParentNode): Element => (isShadowRoot(node) ? node.host : (node as Element));

/** For elements and shadow roots. */
export abstract class InnerHtmlPartial extends ParentNode {
  get innerHTML(): string {
    return this.nodeDocument.isHtmlDocument ? serializeChildren(this) : serializeXml(childrenOf(contentOf(this)));
  }

  set innerHTML(markup: string) {
    replaceAll(markup || isHtml(this, "html") ? parseFragment(contextOf(this), markup) : null, contentOf(this));
  }

  getHTML({ serializableShadowRoots, shadowRoots }: { serializableShadowRoots: boolean; shadowRoots: ShadowRoot[] }): string {
    return serializeChildren(this, (shadow) => (serializableShadowRoots && shadow.serializable) || shadowRoots.includes(shadow));
  }

  setHTMLUnsafe(markup: string): void {
    replaceAll(parseFragment(contextOf(this), markup, true), contentOf(this));
  }
}

export class OuterHtmlPartial extends Element {
  get outerHTML(): string {
    return this.nodeDocument.isHtmlDocument ? serializeNode(this) : serializeXml([this]);
  }

  set outerHTML(markup: string) {
    const parent = this.parentNode;
    if (isDocument(parent)) throw new DOMException("The root element cannot be replaced in this way.", "NoModificationAllowedError");
    if (parent) replaceChild(this, parseFragment(isElement(parent) ? parent : this.nodeDocument.createHtmlElement("body"), markup), parent);
  }

  insertAdjacentHTML(where: string, markup: string): void {
    const [parent, child] = adjacentPlace(this, where);
    if (!parent || isDocument(parent)) throw new DOMException("The element has no parent to insert into.", "NoModificationAllowedError");
    preInsert(parseFragment(bodyLikeContext(parent), markup), parent, child);
  }
}

/** The node itself where it can be a fragment's context, and otherwise a new `body`. */
export function bodyLikeContext(node: Node): Element {
  return isElement(node) && !(node.isHtmlInHtmlDocument && node.localName === "html") ? node : node.nodeDocument.createHtmlElement("body");
}
