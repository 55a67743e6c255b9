// https://html.spec.whatwg.org/multipage/interaction.html#focus-processing-model
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import type { EventTarget } from "../../dom/events/event-target.ts";
import { isHtml } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { retarget } from "../../dom/tree.ts";
import { placeCaretOnFocus } from "../../selection/caret.ts";
import { FocusEvent } from "../../uievents/focus-event.ts";
import { isEditingHost } from "../editing/editable.ts";
import { focusableAreaFor, isFocusable, type Focusable } from "./focusable.ts";

interface FocusState {
  element: Focusable | null;
  /** The document of the frame that `element` is, if the focus is in there. */
  inner: Document | null;
  cameByPointer: boolean;
}

const stateOf = perDocument((): FocusState => ({ element: null, inner: null, cameByPointer: false }));

const containerOf = (document: Document): Focusable | null => (document.defaultView?.navigable.container as Focusable | null) ?? null;

export function focusedElement(document: Document): Focusable | null {
  return stateOf(document).element;
}

/** The document, or that of the frame in it which has the focus. */
export function innermostDocument(document: Document): Document {
  const { element, inner } = stateOf(document);
  const framed = inner?.defaultView ? inner : isHtml(element, "iframe") ? element.contentNavigable?.document : null;
  return framed ? innermostDocument(framed) : document;
}

// https://html.spec.whatwg.org/multipage/interaction.html#dom-documentorshadowroot-activeelement
export function activeElementIn(root: Node): Element | null {
  const focused = focusedElement(root.nodeDocument);
  const shown = focused && (retarget(focused, root) as Element);
  return shown?.treeRoot === root ? shown : null;
}

// https://html.spec.whatwg.org/multipage/interaction.html#has-focus-steps
export function documentHasFocus(document: Document): boolean {
  const container = containerOf(document);
  if (!container) return document.defaultView !== null;
  return focusedElement(container.nodeDocument) === container && documentHasFocus(container.nodeDocument);
}

// https://html.spec.whatwg.org/multipage/semantics-other.html#element-has-the-focus
export function hasFocus(element: Element): boolean {
  const focused = focusedElement(element.nodeDocument);
  return focused !== null && retarget(focused, element) === element && !isHtml(focused, "iframe");
}

export function hasFocusWithin(element: Element): boolean {
  return flatAncestry(focusedElement(element.nodeDocument)).includes(element);
}

/** Whether a browser would draw the focus ring. */
export function showsFocus(element: Element): boolean {
  const state = stateOf(element.nodeDocument);
  return state.element === element && (!state.cameByPointer || element.matchesState("read-write"));
}

// https://html.spec.whatwg.org/multipage/interaction.html#focusing-steps
export function focus(element: Element): void {
  const document = element.nodeDocument;
  const area = document.defaultView && focusableAreaFor(element, focusedElement(document));
  if (area) focusIn(document, area);
}

/** What pressing the pointer on an element does: the nearest focusable ancestor takes the focus, or else the document. */
export function focusByPointer(element: Element): void {
  const document = element.nodeDocument;
  let area: Focusable | null = null;
  for (const each of flatAncestry(element)) area ??= focusableAreaFor(each, focusedElement(document));
  stateOf(document).cameByPointer = true;
  focusIn(document, area);
}

export function keyboardUsed(document: Document): void {
  stateOf(document).cameByPointer = false;
}

// https://html.spec.whatwg.org/multipage/interaction.html#unfocusing-steps
export function blur(element: Element): void {
  const document = element.nodeDocument;
  const focused = focusedElement(document);
  if (focused === element || (element.attachedShadow?.delegatesFocus && hasFocus(element))) moveFocus(document, null);
}

/**
 * An element that has been hidden or disabled loses the focus. Departure: that is looked at only before a key, and in the frame after an action.
 * https://html.spec.whatwg.org/multipage/webappapis.html#focus-fixup-step
 */
export function fixUpFocus(top: Document): void {
  const document = innermostDocument(top);
  const focused = focusedElement(document);
  if (focused && !isFocusable(focused)) moveFocus(document, null);
}

/** The focused element has left the tree. No event fires. */
export function dropFocus(document: Document): void {
  setFocused(document, null);
  stateOf(document).inner = null;
}

function focusIn(document: Document, area: Focusable | null): void {
  const container = containerOf(document);
  if (container && stateOf(container.nodeDocument).inner !== document) {
    focusIn(container.nodeDocument, container);
    stateOf(container.nodeDocument).inner = document;
    fireFocusEvent(document.defaultView!, "focus", document, null);
  }
  moveFocus(document, area);
}

// https://html.spec.whatwg.org/multipage/interaction.html#focus-update-steps
function moveFocus(document: Document, next: Focusable | null): void {
  const state = stateOf(document);
  const previous = state.element;
  if (previous === next) return;
  leaveInnerDocument(state);
  if (previous) {
    setFocused(document, null);
    previous.losingFocus();
    announce(previous, "blur", "focusout", next);
  }
  // A listener may have put the focus elsewhere, or removed the element that was to get it.
  if (state.element || !next?.isConnected || next.nodeDocument !== document) return;
  setFocused(document, next);
  if (isEditingHost(next)) placeCaretOnFocus(next);
  announce(next, "focus", "focusin", previous);
}

function leaveInnerDocument(state: FocusState): void {
  const { inner } = state;
  state.inner = null;
  if (!inner?.defaultView) return;
  moveFocus(inner, null);
  if (inner.defaultView) fireFocusEvent(inner.defaultView, "blur", inner, null);
}

function setFocused(document: Document, element: Focusable | null): void {
  const state = stateOf(document);
  const previous = state.element;
  state.element = element;
  for (const each of [previous, element]) {
    if (!each) continue;
    each.isFocused = each === element;
    each.stateChanged();
  }
}

function announce(element: Focusable, type: string, bubblingType: string, other: Element | null): void {
  if (isHtml(element, "iframe")) return;
  const hadFocus = element.isFocused;
  fireFocusEvent(element, type, element.nodeDocument, other);
  if (element.isFocused || !hadFocus) fireFocusEvent(element, bubblingType, element.nodeDocument, other, true);
}

function fireFocusEvent(target: EventTarget, type: string, document: Document, relatedTarget: Element | null, bubbles = false): void {
  dispatch(target, new FocusEvent(type, { bubbles, composed: true, view: document.defaultView, relatedTarget }));
}
