// https://html.spec.whatwg.org/multipage/links.html#following-hyperlinks
import type { Element } from "../dom/element.ts";
import { isHtml } from "../dom/node-types.ts";
import { findDescendant } from "../dom/tree.ts";
import { asciiLowercase, splitOnWhitespace } from "../../base/strings.ts";
import { isEditable } from "./editing/editable.ts";
import { referrerPolicyOf } from "./keywords.ts";

export function followHyperlink(element: Element, href: string | null): void {
  const document = element.nodeDocument;
  const url = href === null ? null : document.parseUrl(href)?.href;
  if (!url || (!element.isConnected && element.localName !== "a") || isEditable(element)) return;
  document.defaultView?.navigateTo({
    url,
    target: targetOf(element),
    referrerPolicy: linkReferrerPolicy(element),
    download: element.attr("download") ?? undefined,
  });
}

// https://html.spec.whatwg.org/multipage/semantics.html#get-an-element's-target
export function targetOf(element: Element, own = element.attr("target")): string {
  const target =
    own ?? findDescendant(element.nodeDocument, (each) => isHtml(each, "base") && each.hasAttr("target"))?.attr("target") ?? "";
  // A name like this is markup that an injected, unclosed attribute swallowed.
  return /[\t\n\r]/.test(target) && target.includes("<") ? "_blank" : target;
}

export function linkReferrerPolicy(element: Element): string | undefined {
  const relations = splitOnWhitespace(asciiLowercase(element.attr("rel") ?? ""));
  return relations.includes("noreferrer") ? "no-referrer" : referrerPolicyOf(element) || undefined;
}
