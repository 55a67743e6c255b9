// https://html.spec.whatwg.org/multipage/input.html#show-the-picker,-if-applicable
import type { Document } from "../../../dom/document.ts";
import type { Element } from "../../../dom/element.ts";
import { perDocument } from "../../../dom/tree-watcher.ts";

const chooserOf = perDocument(() => ({ input: null as Element | null }));

/** The input, in the tree or not, whose chooser is open and waits for files. */
export const fileChooserOf = (document: Document): Element | null => chooserOf(document).input;

export function openFileChooser(input: Element): void {
  if (input.nodeDocument.defaultView?.page.hasUserActivation) setChooser(input.nodeDocument, input);
}

export function closeFileChooser(document: Document): void {
  setChooser(document, null);
}

function setChooser(document: Document, input: Element | null): void {
  chooserOf(document).input = input;
  document.documentElement?.stateChanged();
}
