import { isCustomElementName, lookUpDefinition } from "./custom-elements/definition.ts";
import { constructCustomElement, enqueueUpgrade, upgradeNow } from "./custom-elements/reactions.ts";
import type { Document } from "./document.ts";
import type { Element } from "./element.ts";
import { HTML_NS } from "./namespaces.ts";

export type ElementClass = new (document: Document, localName: string, namespaceURI: string | null) => Element;

const classesByNamespace = new Map<string | null, Map<string, ElementClass>>();

/** The generated registry calls this for each class's `static tags`. "*-*" stands for custom elements, and "*" for all other names. */
export function defineElementClass(namespace: string | null, tags: readonly string[], elementClass: ElementClass): void {
  if (!classesByNamespace.has(namespace)) classesByNamespace.set(namespace, new Map());
  for (const tag of tags) classesByNamespace.get(namespace)!.set(tag, elementClass);
}

// https://html.spec.whatwg.org/multipage/dom.html#elements-in-the-dom:element-interface
export function elementClassFor(namespace: string | null, localName: string): ElementClass {
  const classes = classesByNamespace.get(namespace) ?? classesByNamespace.get(null)!;
  return classes.get(localName) ?? classes.get(namespace === HTML_NS && isCustomElementName(localName) ? "*-*" : "*")!;
}

// https://dom.spec.whatwg.org/#concept-create-element
export function createElement(
  document: Document,
  localName: string,
  namespace: string | null,
  prefix: string | null = null,
  is?: string,
  synchronous = false,
): Element {
  const mayBeCustom = namespace === HTML_NS && (is !== undefined || isCustomElementName(localName));
  const definition = mayBeCustom ? lookUpDefinition(document, localName, is) : undefined;
  const isAutonomous = definition?.name === localName;
  const element =
    definition && isAutonomous && synchronous
      ? constructCustomElement(document, definition)
      : new (elementClassFor(namespace, localName))(document, localName, namespace);
  if (prefix !== null) element.prefix = prefix;
  if (!mayBeCustom || element.customState !== "uncustomized") return element;

  element.customState = "undefined";
  if (is !== undefined && !isAutonomous) element.isValue = is;
  if (definition) (synchronous ? upgradeNow : enqueueUpgrade)(element, definition);
  return element;
}
