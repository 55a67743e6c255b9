import type { Document } from "../../dom/document.ts";
import { isHtml } from "../../dom/node-types.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { findDescendant } from "../../dom/tree.ts";
import { parseUrl } from "../../url/parse.ts";
import { HTMLElement } from "./html-element.ts";

// https://html.spec.whatwg.org/multipage/semantics.html#htmlbaseelement
export class HTMLBaseElement extends HTMLElement {
  static override readonly tags = ["base"];

  get href(): string {
    const { inheritedBaseUrl, URL, characterSet } = this.nodeDocument;
    const href = this.attr("href") ?? "";
    return parseUrl(href, inheritedBaseUrl ?? URL, characterSet)?.href ?? href;
  }

  override insertionSteps(): void {
    super.insertionSteps();
    if (this.isConnected) updateBaseUrl(this.nodeDocument);
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    if (oldParent.isConnected) updateBaseUrl(this.nodeDocument);
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "href" && this.isConnected) updateBaseUrl(this.nodeDocument);
  }
}

// https://html.spec.whatwg.org/multipage/semantics.html#set-the-frozen-base-url
function updateBaseUrl(document: Document): void {
  const first = findDescendant(document, (element): element is HTMLBaseElement => isHtml(element, "base") && element.hasAttr("href"));
  const url = first && URL.parse(first.href);
  const isUsable = url && url.protocol !== "data:" && url.protocol !== "javascript:";
  document.baseElementUrl = isUsable && document.defaultView?.enforcer.allowsUrl("base-uri", url) !== false ? url.href : null;
}
