// https://drafts.csswg.org/selectors/ and https://html.spec.whatwg.org/multipage/semantics-other.html#pseudo-classes
import nthCheck from "nth-check";
import type { Element } from "../../dom/element.ts";
import { HTML_NS, SVG_NS, XML_NS } from "../../dom/namespaces.ts";
import { isDocument, isElement, isHtml, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { childElements, childrenOf, shadowIncludingParent } from "../../dom/tree.ts";
import { directionOf } from "../../html/directionality.ts";
import { asciiLowercase } from "../../../base/strings.ts";
import { unquote } from "../syntax/escapes.ts";
import { splitOnCommas } from "../syntax/scan.ts";
import { memoFor } from "./memo.ts";

export type ElementTest = (element: Element) => boolean;

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Those that each kind of element answers for itself, through `matchesState`. */
const STATES = words(`active autofill -webkit-autofill checked default disabled enabled focus focus-visible focus-within fullscreen
  -webkit-full-screen hover in-range indeterminate invalid modal open optional out-of-range paused picture-in-picture placeholder-shown
  playing popover-open read-write required user-invalid user-valid valid visited active-view-transition
  target-current target-before target-after interest-source interest-target past future xr-overlay window-inactive horizontal vertical
  decrement increment start end double-button single-button no-button corner-present -webkit-drag -webkit-full-page-media
  -webkit-full-screen-ancestor`);
const FUNCTIONS = words(
  `is where -webkit-any not has host host-context lang dir state nth-child nth-last-child nth-of-type nth-last-of-type`,
);
const PSEUDO_ELEMENTS =
  words(`after backdrop before checkmark cue details-content file-selector-button first-letter first-line grammar-error
  marker picker-icon placeholder selection spelling-error target-text view-transition column scroll-marker scroll-marker-group search-text`);
const PSEUDO_ELEMENT_FUNCTIONS = /^(slotted|part|highlight|cue|picker|scroll-button|view-transition-(group|image-pair|old|new))$/;

const isLink: ElementTest = (element) => (element.localName === "a" || isHtml(element, "area")) && element.hasAttr("href");

const PLAIN = new Map<string, ElementTest>([
  ["root", (element) => isDocument(element.parentNode)],
  ["empty", (element) => !childrenOf(element).some((child) => isElement(child) || (isText(child) && child.data !== ""))],
  ["first-child", (element) => !element.previousElementSibling],
  ["last-child", (element) => !element.nextElementSibling],
  ["only-child", (element) => !element.previousElementSibling && !element.nextElementSibling],
  ["first-of-type", (element) => isLastOfType(element, "previousElementSibling")],
  ["last-of-type", (element) => isLastOfType(element, "nextElementSibling")],
  ["only-of-type", (element) => isLastOfType(element, "previousElementSibling") && isLastOfType(element, "nextElementSibling")],
  ["link", isLink],
  ["any-link", isLink],
  ["-webkit-any-link", isLink],
  ["defined", (element) => element.customState === "uncustomized" || element.customState === "custom"],
  ["read-only", (element) => !element.matchesState("read-write")],
  ["target", isTarget],
]);

export function isPseudoClass(name: string, hasArgument: boolean): boolean {
  return hasArgument ? FUNCTIONS.has(name) : PLAIN.has(name) || STATES.has(name) || name === "scope" || name === "host";
}

export function isPseudoElement(name: string, hasArgument: boolean): boolean {
  return hasArgument ? PSEUDO_ELEMENT_FUNCTIONS.test(name) : PSEUDO_ELEMENTS.has(name) || name.startsWith("-webkit-");
}

/** `among` is the test after "of" in `:nth-child()`. */
export function pseudoClassTest(name: string, argument: string | null, among: ElementTest | null): ElementTest {
  if (argument === null) return PLAIN.get(name) ?? ((element) => element.matchesState(name));
  if (name === "lang") return languageTest(splitOnCommas(argument).map((range) => asciiLowercase(unquote(range))));
  if (name === "dir") return (element) => directionOf(element) === asciiLowercase(argument);
  if (name === "state") return (element) => element.matchesState(`state(${argument})`);
  return nthTest(name, argument, among);
}

const typeOf = (element: Element): string => `${element.localName} ${element.namespaceURI}`;

function isLastOfType(element: Element, towards: "previousElementSibling" | "nextElementSibling"): boolean {
  let sibling = element[towards];
  while (sibling && (sibling.localName !== element.localName || sibling.namespaceURI !== element.namespaceURI)) sibling = sibling[towards];
  return !sibling;
}

interface Position {
  index: number;
  peers: { count: number };
}

function positionOf(element: Element, groupOf: (element: Element) => unknown): Position {
  const positions = memoFor<Position>(element, groupOf);
  if (positions.has(element)) return positions.get(element)!;

  const groups = new Map<unknown, Position["peers"]>();
  for (const sibling of element.parentNode ? childElements(element.parentNode) : [element]) {
    const group = groupOf(sibling);
    const peers = groups.get(group) ?? { count: 0 };
    groups.set(group, peers);
    positions.set(sibling, { index: peers.count++, peers });
  }
  return positions.get(element)!;
}

function nthTest(name: string, formula: string, among: ElementTest | null): ElementTest {
  const accepts = nthCheck(formula);
  const groupOf = among ?? (name.endsWith("type") ? typeOf : isElement);
  const fromEnd = name.includes("last");
  return (element) => {
    if (among && !among(element)) return false;
    const { index, peers } = positionOf(element, groupOf);
    return accepts(fromEnd ? peers.count - 1 - index : index);
  };
}

const TAKES_LANG = new Set<string | null>([HTML_NS, SVG_NS]);

// https://html.spec.whatwg.org/multipage/dom.html#language
function languageOf(element: Element): string | null {
  for (let node: Node | null = element; node; node = shadowIncludingParent(node)) {
    const value = isElement(node)
      ? (node.getAttributeNS(XML_NS, "lang") ?? (TAKES_LANG.has(node.namespaceURI) ? node.attr("lang") : null))
      : null;
    if (value !== null) return asciiLowercase(value);
  }
  return null;
}

function languageTest(ranges: string[]): ElementTest {
  return (element) => {
    const language = languageOf(element);
    return !!language && ranges.some((range) => range === "*" || `${language}-`.startsWith(`${range}-`));
  };
}

function isTarget(element: Element): boolean {
  const id = element.attr("id") ?? (isHtml(element, "a") ? element.attr("name") : null);
  const { URL: address } = element.nodeDocument;
  return (
    !!id &&
    element.treeRoot === element.nodeDocument &&
    (address.endsWith(`#${id}`) || address.endsWith(`#${encodeURI(id.toWellFormed())}`))
  );
}
