// Turns a parsed selector into a test. css-select walks the combinators and compares attributes; the rest reaches it as custom pseudo-classes.
import { _compileUnsafe as compileTokens } from "css-select";
import type { Selector as Token } from "css-what";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { isDocument, isElement, isShadowRoot } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { shadowIncludingParent } from "../../dom/tree.ts";
import { asciiLowercase } from "../../../base/strings.ts";
import { adapter, ANY_NAMESPACE, hostAdapter, startMatch } from "./adapter.ts";
import { followsMatch, remembering } from "./memo.ts";
import { someSelectorPart, type AttributePart, type ComplexSelector, type PseudoPart, type SelectorPart } from "./parse.ts";
import { pseudoClassTest, type ElementTest } from "./pseudo-classes.ts";
import { type Anchor, relationTest } from "./relations.ts";

/** Names are compared by the kind of document, so a test is compiled for one mode. */
export type MatchMode = "html" | "quirks" | "xml";

/** `scope` is what `:scope` means. A shadow root as the subject stands for its host. */
export type Matcher = (subject: Node, scope?: Node) => boolean;

const COMBINATORS = { " ": "descendant", ">": "child", "+": "adjacent", "~": "sibling" };
const OPERATORS = { "": "exists", "=": "equals", "~=": "element", "|=": "hyphen", "^=": "start", "$=": "end", "*=": "any" };

let scopeInForce: Node | undefined;

export function modeOf(document: Document): MatchMode {
  if (document.quirksMode === "quirks") return "quirks";
  return document.isHtmlDocument ? "html" : "xml";
}

export function compileSelectors(selectors: ComplexSelector[], mode: MatchMode): Matcher {
  const test = compileList(selectors, mode);
  return (subject, scope) => {
    startMatch();
    scopeInForce = scope;
    const result = test(subject as Element);
    scopeInForce = undefined;
    return result;
  };
}

export const isHostPart = (part: SelectorPart): boolean => part.kind === "pseudo-class" && part.name.startsWith("host");

function compileList(selectors: ComplexSelector[], mode: MatchMode): ElementTest {
  const [first] = selectors;
  if (selectors.length === 1 && first.length === 1 && isName(first[0])) return testOf(first[0], mode);
  const compiler = new Compiler(selectors, mode);
  return compiler.compile(selectors.map((selector) => compiler.tokensOf(selector, false)));
}

class Compiler {
  private readonly mode: MatchMode;
  private readonly seesHost: boolean;
  /** An answer that depends on `:scope` holds for one search only. */
  private readonly mayRemember: boolean;
  private readonly pseudos: Record<string, ElementTest> = {};
  private pseudoCount = 0;

  constructor(selectors: ComplexSelector[], mode: MatchMode) {
    const mentions = (test: (part: SelectorPart) => boolean): boolean => selectors.some((selector) => someSelectorPart(selector, test));
    this.mode = mode;
    this.seesHost = mentions(isHostPart);
    this.mayRemember = !mentions((part) => part.kind === "pseudo-class" && part.name === "scope");
  }

  compile(tokens: Token[][]): ElementTest {
    const options = {
      adapter: this.seesHost ? hostAdapter : adapter,
      pseudos: this.pseudos,
      xmlMode: this.mode === "xml",
      cacheResults: false,
    };
    return compileTokens<Node, Element>(tokens, options);
  }

  tokensOf(selector: ComplexSelector, isRelative: boolean): Token[] {
    const cut = this.mayRemember && !isRelative ? selector.findLastIndex((part) => part.kind === "combinator" && part.name === "~") : -1;
    const tokens = namesLast(selector.slice(cut + 1)).map((part) => this.tokenOf(part));
    return cut < 0 ? tokens : [this.custom(followsMatch(compileList([selector.slice(0, cut)], this.mode))), ...tokens];
  }

  private tokenOf(part: SelectorPart): Token {
    if (part.kind === "combinator") return { type: COMBINATORS[part.name] } as Token;
    if (part.kind === "attribute") return attributeToken(part, this.mode);
    const own = part.kind === "pseudo-class" && part.name === "has" ? this.hasTest(part.selectors!) : testOf(part, this.mode);
    const test = this.mayRemember && climbsWithinClimb(part) ? remembering(own) : own;
    return this.custom(this.seesHost && !someSelectorPart([part], isHostPart) ? (element) => isElement(element) && test(element) : test);
  }

  private hasTest(selectors: ComplexSelector[]): ElementTest {
    const anchor: Anchor = { element: null };
    const isAnchor = this.custom((element) => element === anchor.element);
    const tests = selectors.map((relative) => {
      const selector: ComplexSelector = relative[0].kind === "combinator" ? relative : [{ kind: "combinator", name: " " }, ...relative];
      return relationTest(selector, anchor, this.compile([[isAnchor, ...this.tokensOf(selector, true)]]));
    });
    const test: ElementTest = (element) => tests.some((each) => each(element));
    return this.mayRemember ? remembering(test) : test;
  }

  private custom(test: ElementTest): Token {
    const name = `own-${this.pseudoCount++}`;
    this.pseudos[name] = test;
    return pseudoToken(name, null);
  }
}

const climbs = (selector: ComplexSelector): boolean => selector.some(({ kind, name }) => kind === "combinator" && name === " ");
const listOf = (part: SelectorPart): ComplexSelector[] => (part.kind === "pseudo-class" && part.selectors) || [];

/** Each such list would multiply the time by the depth of the page. */
const climbsWithinClimb = (part: SelectorPart): boolean =>
  listOf(part).some((selector) => climbs(selector) && someSelectorPart(selector, (inner) => listOf(inner).some(climbs)));

const isName = (part: SelectorPart): part is NamePart => part.kind === "type" || part.kind === "id" || part.kind === "class";
type NamePart = Extract<SelectorPart, { kind: "type" | "id" | "class" }>;

/** css-select runs a compound's tests from its end, and names are the cheapest to rule out. */
function namesLast(selector: ComplexSelector): ComplexSelector {
  const ordered: SelectorPart[] = [];
  const names: SelectorPart[] = [];
  for (const part of selector) {
    if (part.kind === "combinator") ordered.push(...names.splice(0));
    (isName(part) ? names : ordered).push(part);
  }
  return ordered.concat(names);
}

const pseudoToken = (name: string, data: Token[][] | null): Token => ({ type: "pseudo", name, data }) as Token;

function attributeToken({ name, anyNamespace, operator, value, ignoreCase }: AttributePart, mode: MatchMode): Token {
  if (operator === "~=" && value === "") return pseudoToken("not", [[{ type: "universal", namespace: null } as Token]]);
  const fullName = (anyNamespace ? ANY_NAMESPACE : "") + (mode === "xml" ? name : asciiLowercase(name));
  return { type: "attribute", name: fullName, action: OPERATORS[operator], value, ignoreCase, namespace: null } as Token;
}

function testOf(part: NamePart | PseudoPart, mode: MatchMode): ElementTest {
  const { name } = part;
  const lower = asciiLowercase(name);
  const sameInQuirks = (other: string | null): boolean => other?.length === name.length && asciiLowercase(other) === lower;
  switch (part.kind) {
    case "type":
      return typeTest(name, mode === "xml" ? name : lower, part.noNamespace);
    case "id":
      return mode === "quirks" ? (element) => sameInQuirks(element.attr("id")) : (element) => element.attr("id") === name;
    case "class":
      return mode === "quirks" ? (element) => element.classNames.some(sameInQuirks) : (element) => element.classNames.includes(name);
    case "pseudo-class":
      return pseudoTest(part, mode);
    case "pseudo-element":
      return () => false;
  }
}

function typeTest(name: string, htmlName: string, noNamespace: boolean): ElementTest {
  if (noNamespace) return (element) => !element.namespaceURI && (name === "*" || element.localName === name);
  if (name === htmlName) return name === "*" ? isElement : (element) => element.localName === name;
  return (element) => element.localName === (element.isHtmlInHtmlDocument ? htmlName : name);
}

function pseudoTest({ name, argument, selectors }: PseudoPart, mode: MatchMode): ElementTest {
  const inner = selectors && compileList(selectors, mode);
  switch (name) {
    case "is":
    case "where":
    case "-webkit-any":
      return inner!;
    case "not":
      return (element) => !inner!(element);
    case "scope":
      return (element) => (scopeInForce && !isDocument(scopeInForce) ? element === scopeInForce : isDocument(element.parentNode));
    case "host":
      return (node: Node) => isShadowRoot(node) && (!inner || inner(node.host));
    case "host-context":
      return (node: Node) => isShadowRoot(node) && someAncestor(node, inner!);
    default:
      return pseudoClassTest(name, argument, inner);
  }
}

function someAncestor(node: Node, test: ElementTest): boolean {
  for (let at = shadowIncludingParent(node); at; at = shadowIncludingParent(at)) if (isElement(at) && test(at)) return true;
  return false;
}
