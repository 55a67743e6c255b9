import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml } from "../../dom/node-types.ts";
import { precedes } from "../../dom/tree.ts";
import { visibleFrames, windowProxyOf } from "./remote-window.ts";
import type { Window } from "./window.ts";

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#named-access-on-the-window-object
export function windowNamedValue(window: Window, key: string): unknown {
  const { ids, nameAttributes } = window.document.names;
  const frame = visibleFrames(window).find(({ name }, index) => name === key || String(index) === key);
  return frame ? windowProxyOf(frame, window) : oneOrAll(window, () => [...(ids.get(key) ?? []), ...(nameAttributes.get(key) ?? [])]);
}

// https://html.spec.whatwg.org/multipage/dom.html#dom-document-nameditem
export function documentNamedValue(window: Window, key: string): unknown {
  const found = oneOrAll(window, () => window.document.names.shownByDocument(key));
  const frame = !(found instanceof HTMLCollection) && isHtml(found, "iframe") && found.contentNavigable;
  return frame ? windowProxyOf(frame, window) : found;
}

function oneOrAll(window: Window, find: () => Element[]): Element | HTMLCollection | undefined {
  const inOrder = (): Element[] => [...new Set(find())].sort((a, b) => (precedes(a, b) ? -1 : 1));
  const found = inOrder();
  return found.length > 1 ? new HTMLCollection(window.document, inOrder) : found[0];
}
