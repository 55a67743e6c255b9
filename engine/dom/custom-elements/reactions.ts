// https://html.spec.whatwg.org/multipage/custom-elements.html#custom-element-reactions
import { DOMException } from "../../webidl/dom-exception.ts";
import { reportingExceptions } from "../../webidl/guest-value.ts";
import { elementClassFor } from "../create-element.ts";
import type { Document } from "../document.ts";
import type { Element } from "../element.ts";
import { HTML_NS } from "../namespaces.ts";
import { isHtmlElement } from "../node-types.ts";
import { lookUpDefinition, type CallbackName, type CustomElementDefinition } from "./definition.ts";

export type Reaction = () => void;

/** One entry for each open scope. Most scopes enqueue nothing, so a queue is made on first use. */
const stack: (Element[] | null)[] = [];

/** Opens a [CEReactions] scope. Pair it with `closeReactionScope` in a `finally`. */
export function openReactionScope(): void {
  stack.push(null);
}

export function closeReactionScope(): void {
  const queue = stack.pop();
  if (queue) invokeReactions(queue);
}

export function withReactions<T>(work: () => T): T {
  openReactionScope();
  try {
    return work();
  } finally {
    closeReactionScope();
  }
}

function invokeReactions(queue: Element[]): void {
  for (const element of queue) while (element.reactions?.length) element.reactions.shift()!();
}

function enqueue(element: Element, definition: CustomElementDefinition, reaction: Reaction): void {
  (element.reactions ??= []).push(reaction);
  if (stack.length) (stack[stack.length - 1] ??= []).push(element);
  else definition.elementConstructor.scope.enqueueMicrotask(() => invokeReactions([element]));
}

export function enqueueCallback(element: Element, name: CallbackName, ...args: unknown[]): void {
  const callback = element.definition?.callbacks[name];
  if (callback) enqueue(element, element.definition!, () => callback.invoke(element, ...args));
}

export function enqueueAttributeCallback(
  element: Element,
  name: string,
  oldValue: string | null,
  value: string | null,
  namespace: string | null,
): void {
  if (element.definition?.observedAttributes.has(name))
    enqueueCallback(element, "attributeChangedCallback", name, oldValue, value, namespace);
}

export function enqueueUpgrade(element: Element, definition: CustomElementDefinition): void {
  enqueue(element, definition, () => upgradeNow(element, definition));
}

// https://html.spec.whatwg.org/multipage/custom-elements.html#concept-try-upgrade
export function tryUpgrade(element: Element): void {
  const definition = element.customState === "undefined" && lookUpDefinition(element.nodeDocument, element.localName, element.isValue);
  if (definition) enqueueUpgrade(element, definition);
}

// https://html.spec.whatwg.org/multipage/custom-elements.html#concept-upgrade-an-element
export function upgradeNow(element: Element, definition: CustomElementDefinition): void {
  if (element.customState !== "undefined" || !isHtmlElement(element)) return;
  element.definition = definition;
  element.customState = "failed";
  for (const { localName, value, namespaceURI } of element.attributeList)
    enqueueAttributeCallback(element, localName, null, value, namespaceURI);
  if (element.isConnected) enqueueCallback(element, "connectedCallback");

  definition.constructionStack.push(element);
  try {
    if (definition.disablesShadow && element.attachedShadow)
      throw new DOMException("This element may have no shadow root.", "NotSupportedError");
    element.customState = "precustomized";
    if (definition.elementConstructor.construct() !== element) throw new TypeError("A custom element's constructor must return `this`.");
    element.customState = "custom";
    element.becameCustom();
    element.stateChanged();
  } catch (error) {
    element.customState = "failed";
    element.definition = element.reactions = undefined;
    definition.elementConstructor.scope.reportException(error);
  } finally {
    definition.constructionStack.pop();
  }
}

/** Runs an autonomous element's constructor at once. If it fails, the element is an unknown one. */
export function constructCustomElement(document: Document, definition: CustomElementDefinition): Element {
  const { elementConstructor, localName } = definition;
  const made = reportingExceptions(elementConstructor.scope, () => {
    const element = elementConstructor.construct() as Element;
    if (!isHtmlElement(element)) throw new TypeError("A custom element's constructor must return an HTML element.");
    const isBare = !element.attributeList.length && !element.firstChild && !element.parentNode;
    if (isBare && element.nodeDocument === document && element.localName === localName) return element;
    throw new DOMException("A custom element's constructor must return a new element with no attributes or children.", "NotSupportedError");
  });
  if (made) return made;
  const failed = new (elementClassFor(HTML_NS, "*"))(document, localName, HTML_NS);
  failed.customState = "failed";
  return failed;
}
