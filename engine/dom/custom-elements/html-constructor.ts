import type { Window } from "../../html/window/window.ts";
import type { GuestValue } from "../../webidl/guest-value.ts";
import { elementClassFor } from "../create-element.ts";
import type { Element } from "../element.ts";
import { HTML_NS } from "../namespaces.ts";
import { definitionOf } from "./custom-element-registry.ts";

/**
 * What `super()` does in a custom element's class. `interfaceClass` is the host class of the interface that was called.
 * The result is in two steps, because the new target's prototype is read between them.
 * https://html.spec.whatwg.org/multipage/dom.html#html-element-constructors
 */
export function prepareHtmlConstruction(window: Window, newTarget: GuestValue, interfaceClass: unknown): () => Element {
  const definition = definitionOf(window, newTarget);
  if (!definition) throw new TypeError("Illegal constructor");
  const { name, localName, constructionStack } = definition;
  const elementClass = elementClassFor(HTML_NS, localName);
  if (elementClass !== interfaceClass) throw new TypeError(`Illegal constructor: <${localName}> does not have this interface.`);

  return () => {
    if (constructionStack.length) {
      const upgrading = constructionStack.splice(-1, 1, null)[0];
      if (!upgrading) throw new TypeError("This element has already been constructed.");
      return upgrading;
    }
    const element = new elementClass(window.document, localName, HTML_NS);
    element.customState = "custom";
    element.definition = definition;
    if (name !== localName) element.isValue = name;
    element.becameCustom();
    return element;
  };
}
