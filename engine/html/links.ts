// https://html.spec.whatwg.org/multipage/links.html#following-hyperlinks
import type { Element } from "../dom/element.ts";
import type { Event } from "../dom/events/event.ts";
import { isHtml } from "../dom/node-types.ts";
import { findDescendant } from "../dom/tree.ts";
import { asciiLowercase, splitOnWhitespace } from "../../base/strings.ts";
import { MouseEvent } from "../uievents/mouse-event.ts";
import { isEditable } from "./editing/editable.ts";
import { referrerPolicyOf } from "./keywords.ts";

export function followHyperlink(element: Element, href: string | null, event: Event): void {
  const document = element.nodeDocument;
  const url = href === null ? null : document.parseUrl(href)?.href;
  if (!url || (!element.isConnected && element.localName !== "a") || isEditable(element)) return;
  const target = asksForWindow(event) ? "_blank" : targetOf(element);
  document.defaultView?.navigateTo({
    url,
    target,
    keepsOpener: keepsOpener(element, target),
    referrerPolicy: linkReferrerPolicy(element),
    element,
    isByUser: isUserActing(element),
    download: element.attr("download") ?? undefined,
  });
}

const asksForWindow = (event: Event): boolean => event instanceof MouseEvent && (event.ctrlKey || event.shiftKey || event.metaKey);

// https://html.spec.whatwg.org/multipage/semantics.html#get-an-element's-target
export function targetOf(element: Element, own = element.attr("target")): string {
  const target =
    own ?? findDescendant(element.nodeDocument, (each) => isHtml(each, "base") && each.hasAttr("target"))?.attr("target") ?? "";
  // A name like this is markup that an injected, unclosed attribute swallowed.
  return /[\t\n\r]/.test(target) && target.includes("<") ? "_blank" : target;
}

/** Whether the user's own click or key leads to this navigation. */
export const isUserActing = ({ nodeDocument }: Element): boolean => nodeDocument.defaultView?.isBeingUsed ?? false;

const relationsOf = (element: Element): string[] => splitOnWhitespace(asciiLowercase(element.attr("rel") ?? ""));

// https://html.spec.whatwg.org/multipage/links.html#get-an-element's-noopener
export function keepsOpener(element: Element, target: string): boolean {
  const relations = relationsOf(element);
  if (relations.includes("noopener") || relations.includes("noreferrer")) return false;
  return relations.includes("opener") || asciiLowercase(target) !== "_blank";
}

export function linkReferrerPolicy(element: Element): string | undefined {
  return relationsOf(element).includes("noreferrer") ? "no-referrer" : referrerPolicyOf(element) || undefined;
}
