// https://html.spec.whatwg.org/multipage/interaction.html#the-autofocus-attribute
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { documentHasFocus, focus, focusedElement } from "./focus.ts";

const autofocusOf = perDocument(() => ({ candidates: [] as Element[], isSpent: false }));

export function offerAutofocus(element: Element): void {
  const document = element.nodeDocument;
  const autofocus = autofocusOf(document);
  if (autofocus.isSpent || !document.defaultView) return;
  if (autofocus.candidates.push(element) === 1) document.defaultView.queueTask(() => flushCandidates(document));
}

// https://html.spec.whatwg.org/multipage/interaction.html#flush-autofocus-candidates
function flushCandidates(document: Document): void {
  const autofocus = autofocusOf(document);
  for (const element of autofocus.candidates.splice(0)) {
    if (!focusedElement(document) && element.nodeDocument === document && documentHasFocus(document)) focus(element);
  }
  autofocus.isSpent = focusedElement(document) !== null;
}
