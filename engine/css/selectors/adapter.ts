// How css-select sees our nodes.
import type { Options } from "css-select";
import type { Element } from "../../dom/element.ts";
import { isElement, isShadowRoot } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { childrenOf, descendantText } from "../../dom/tree.ts";
import { asciiLowercase } from "../../../base/strings.ts";

export type Adapter = NonNullable<Options<Node, Element>["adapter"]>;

/** Marks an attribute's name as `*|name`. No attribute can have a space in its name. */
export const ANY_NAMESPACE = " ";

// css-select backtracks, so `a b b b b b` in a deep tree could run for years. Past this many steps, the tree ends.
const MAX_STEPS = 200_000;
let stepsLeft = MAX_STEPS;

export function startMatch(): void {
  stepsLeft = MAX_STEPS;
}

/** Gives what selectors are to see in place of an attribute's value. */
export type AttributeFilter = (element: Element, name: string, value: string) => string;

let filterInForce: AttributeFilter | null = null;

export function withAttributeFilter<T>(filter: AttributeFilter, match: () => T): T {
  filterInForce = filter;
  try {
    return match();
  } finally {
    filterInForce = null;
  }
}

function filteredValue(element: Element, name: string): string | undefined {
  const value = attributeValue(element, name);
  if (!filterInForce || !value) return value;
  // The filter may consult the cascade, whose own selectors see the page as it is.
  const filter = filterInForce;
  filterInForce = null;
  const filtered = filter(element, name.trim(), value);
  filterInForce = filter;
  return filtered;
}

function attributeValue(element: Element, name: string): string | undefined {
  if (!isElement(element)) return undefined;
  if (name[0] !== ANY_NAMESPACE) return element.attr(name) ?? (element.isHtmlInHtmlDocument ? undefined : foreignAttribute(element, name));
  return element.attributeList.find(({ localName }) => localName === name.slice(1))?.value;
}

/** In an HTML document names arrive in lower case, but SVG has attributes such as `viewBox`. */
function foreignAttribute(element: Element, name: string): string | undefined {
  if (!element.nodeDocument.isHtmlDocument) return undefined;
  return element.attributeList.find(({ localName, namespaceURI }) => !namespaceURI && asciiLowercase(localName) === name)?.value;
}

function siblingsOf(node: Node): Node[] {
  const siblings = node.parentNode && stepsLeft > 0 ? childrenOf(node.parentNode) : [node];
  stepsLeft -= siblings.length;
  return siblings;
}

export const adapter: Adapter = {
  isTag: isElement,
  getAttributeValue: filteredValue,
  hasAttrib: (element, name) => attributeValue(element, name) !== undefined,
  getName: (element) => element.localName,
  getParent: (node) => (stepsLeft-- > 0 ? node.parentNode : null),
  getChildren: childrenOf,
  getSiblings: siblingsOf,
  prevElementSibling: (node) => node.previousElementSibling,
  getText: descendantText,
  removeSubsets: (nodes) => nodes,
};

/** For selectors with `:host`. The shadow root stands in for its featureless host, above the tree's top elements. */
export const hostAdapter: Adapter = { ...adapter, isTag: (node): node is Element => isElement(node) || isShadowRoot(node) };
