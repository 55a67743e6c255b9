// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#attr-associated-elements
import { splitOnWhitespace } from "../../base/strings.ts";
import { elementById } from "./element-names.ts";
import type { Element } from "./element.ts";
import { isElement } from "./node-types.ts";
import { isShadowIncludingInclusiveAncestor } from "./tree.ts";

interface ElementReferences {
  /** What a script set. It counts for as long as the attribute stays empty. */
  explicit?: readonly Element[];
  /** The array last given, which is given again while it has the same members. */
  given?: readonly Element[];
}

const references = new WeakMap<Element, Record<string, ElementReferences>>();

export function referencesOf(element: Element, attribute: string): ElementReferences {
  if (!references.has(element)) references.set(element, {});
  return (references.get(element)![attribute] ??= {});
}

/** The elements that an attribute such as `popovertarget` or `aria-labelledby` names. Null if it is absent. */
export function referencedElements(element: Element, attribute: string, isList: boolean): readonly Element[] | null {
  const value = element.attr(attribute);
  if (value === null) return null;
  const explicit = value === "" && references.get(element)?.[attribute]?.explicit;
  // An element's internals reflect these too. They are in no tree, and may refer to anything.
  if (explicit) return explicit.filter((target) => !isElement(element) || isShadowIncludingInclusiveAncestor(target.treeRoot, element));
  return (isList ? splitOnWhitespace(value) : [value]).flatMap((id) => elementById(element.treeRoot, id) ?? []);
}
