// https://html.spec.whatwg.org/multipage/popover.html
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { fireBeforeToggle, queueToggle } from "../events/toggle-event.ts";
import { focus, focusedElement, hasFocusWithin } from "../focus/focus.ts";
import { firstFocusable } from "../focus/focusable.ts";
import { keywordOf } from "../keywords.ts";

type PopoverType = "auto" | "hint" | "manual";

interface Showing {
  type: PopoverType;
  /** The open popover that this one lies in, or was opened from. */
  parent: Element | undefined;
  previouslyFocused: Element | null;
  isHiding: boolean;
}

/** In the order of their opening. */
const openPopoversOf = perDocument(() => new Map<Element, Showing>());

export function popoverType(element: Element): PopoverType | null {
  const keyword = keywordOf(element, "popover", ["", "auto", "hint", "manual"], null, "manual");
  return keyword === "" ? "auto" : keyword;
}

export function isPopoverOpen(element: Element): boolean {
  return openPopoversOf(element.nodeDocument).has(element);
}

// https://html.spec.whatwg.org/multipage/popover.html#check-popover-validity
export function popoverObstacle(element: Element): DOMException | null {
  if (!popoverType(element)) return new DOMException("This element has no popover attribute.", "NotSupportedError");
  if (!element.isConnected) return new DOMException("This popover is not in a document.", "InvalidStateError");
  return element.matchesState("modal") ? new DOMException("This popover is open as a modal dialog.", "InvalidStateError") : null;
}

// https://html.spec.whatwg.org/multipage/popover.html#show-popover
export function showPopover(element: Element, source: Element | null = null): void {
  const canShow = (): boolean => !isPopoverOpen(element) && !popoverObstacle(element);
  if (!canShow() || !fireBeforeToggle(element, true, source) || !canShow()) return;
  const document = element.nodeDocument;
  const type = popoverType(element)!;
  const parent = enclosingPopover(element) ?? enclosingPopover(source);
  if (type !== "manual") hidePopoversOutside(document, parent, type === "hint");
  if (!canShow()) return;

  const previouslyFocused = type === "manual" ? null : focusedElement(document);
  openPopoversOf(document).set(element, { type, parent, previouslyFocused, isHiding: false });
  element.stateChanged();
  const wantsFocus = element.hasAttr("autofocus") ? element : firstFocusable(element, (each) => each.hasAttr("autofocus"));
  if (wantsFocus) focus(wantsFocus);
  queueToggle(element, true, source);
}

// https://html.spec.whatwg.org/multipage/popover.html#hide-popover-algorithm
export function hidePopover(element: Element, source: Element | null = null): void {
  const open = openPopoversOf(element.nodeDocument);
  const showing = open.get(element);
  if (!showing || showing.isHiding) return;
  showing.isHiding = true;
  for (const [other, { parent, type }] of [...open].reverse()) if (parent === element && type !== "manual") hidePopover(other);
  fireBeforeToggle(element, false, source);
  const heldFocus = hasFocusWithin(element);
  hidePopoverQuietly(element);
  queueToggle(element, false, source);
  if (heldFocus && showing.previouslyFocused) focus(showing.previouslyFocused);
}

/** Gives false if none is open that hides by itself. */
export function hideTopmostPopover(document: Document): boolean {
  const topmost = [...openPopoversOf(document)].findLast(([, { type }]) => type !== "manual");
  if (topmost) hidePopover(topmost[0]);
  return topmost !== undefined;
}

export function hidePopoverQuietly(element: Element): void {
  if (openPopoversOf(element.nodeDocument).delete(element)) element.stateChanged();
}

export function popoverAttributeChanged(element: Element): void {
  const showing = openPopoversOf(element.nodeDocument).get(element);
  if (showing && showing.type !== popoverType(element)) hidePopover(element);
}

/** The innermost open popover that is, or holds, an element. */
export function enclosingPopover(element: Element | null): Element | undefined {
  return flatAncestry(element).find(isPopoverOpen);
}

/**
 * Hides each popover that hides by itself, but for `kept` and those that it was opened from.
 * https://html.spec.whatwg.org/multipage/popover.html#hide-all-popovers-until
 */
export function hidePopoversOutside(document: Document, kept: Element | undefined, hintsOnly = false): void {
  const open = openPopoversOf(document);
  const chain = new Set<Element>();
  for (let at = kept; at && !chain.has(at); at = open.get(at)?.parent) chain.add(at);
  for (const [element, { type }] of [...open].reverse()) {
    if (!chain.has(element) && (type === "hint" || (type === "auto" && !hintsOnly))) hidePopover(element);
  }
}
