// A style rule's selectors, each parsed and compiled only once some element might match it.
import { compileSelectors, isHostPart, type Matcher, type MatchMode } from "../selectors/compile.ts";
import {
  parseSelectorList,
  someSelectorPart,
  specificityOf,
  type ComplexSelector,
  type PseudoPart,
  type SelectorPart,
} from "../selectors/parse.ts";
import type { Rule } from "../sheets/rule.ts";
import { splitOnCommas } from "../syntax/scan.ts";
import { plainFormOf, type PlainSelector } from "./plain-selector.ts";
import { keysOf, type SelectorKeys } from "./selector-keys.ts";

export interface CompiledSelector {
  mode: MatchMode;
  /** Tests the originating element, where there is a pseudo-element. */
  matches: Matcher;
  /** A quick test that all its matches pass, and whether nothing else does. */
  plain: PlainSelector | null;
  isPlain: boolean;
  pseudoElement: PseudoPart | null;
  /** For `::slotted()`, the test of the slotted element. */
  matchesSlotted: Matcher | null;
  specificity: number;
  /** Whether the answer can change although no attribute of the element or its ancestors does. */
  isVolatile: boolean;
  /** Whether a change anywhere in the tree can alter it, and not only one under an ancestor's parent. */
  looksFar: boolean;
}

const MAX_NESTED_LENGTH = 20_000;
const STEADY_PSEUDO_CLASSES = new Set(["is", "where", "not", "root", "link", "any-link", "visited", "lang", "scope"]);

export class RuleSelectors {
  readonly text: string;
  readonly pieces: string[];
  readonly keys: SelectorKeys[];
  private parsed: ComplexSelector[] | null | undefined;
  private readonly compiled: (CompiledSelector | undefined)[] = [];

  constructor(text: string) {
    this.text = text;
    this.pieces = splitOnCommas(text);
    this.keys = this.pieces.map(keysOf);
  }

  /** Null if any selector of the list is invalid, which voids the whole rule. */
  at(index: number, mode: MatchMode): CompiledSelector | null {
    if (this.compiled[index]?.mode === mode) return this.compiled[index];
    if (this.parsed === undefined) this.parsed = parseSelectorList(this.text);
    const selector = this.parsed?.[index];
    return selector ? (this.compiled[index] = compile(selector, mode)) : null;
  }
}

/** What the rules directly within an `@scope` rule are nested in. */
export const SCOPE_ROOT = new RuleSelectors(":where(:scope)");

const byRule = new WeakMap<Rule, RuleSelectors>();

/** `parent` holds the selectors of the rule that this one is nested in. */
export function selectorsOf(rule: Rule, parent: RuleSelectors | null): RuleSelectors {
  const text = parent ? resolveNesting(rule.prelude, parent) : rule.prelude;
  let selectors = byRule.get(rule);
  if (selectors?.text !== text) byRule.set(rule, (selectors = new RuleSelectors(text)));
  return selectors;
}

// https://drafts.csswg.org/css-nesting/#nest-selector
export function resolveNesting(prelude: string, parent: RuleSelectors): string {
  const wrapped = `:is(${parent.text})`;
  if (prelude.split(/[&,]/).length * wrapped.length > MAX_NESTED_LENGTH) return "";
  const resolve = (piece: string): string => {
    const nested = piece.includes("&") || (parent === SCOPE_ROOT && /:scope\b/i.test(piece)) ? piece : `& ${piece}`;
    // A lone parent at the start needs no `:is()`, and without it the index can see the parent's names.
    const replacement = (at: number): string => (at === 0 && parent.pieces.length === 1 ? parent.text : wrapped);
    return nested.replace(/\\[^]|"[^"]*"|'[^']*'|&/g, (found, at: number) => (found === "&" ? replacement(at) : found));
  };
  return splitOnCommas(prelude).map(resolve).join(", ");
}

function compile(selector: ComplexSelector, mode: MatchMode): CompiledSelector {
  const cut = selector.findIndex((part) => part.kind === "pseudo-element");
  const pseudoElement = cut < 0 ? null : (selector[cut] as PseudoPart);
  const origin = cut < 0 ? selector : selector.slice(0, cut);
  if (origin.length === 0 || origin.at(-1)!.kind === "combinator") origin.push({ kind: "type", name: "*", noNamespace: false });
  const endsThere = cut < 0 || cut === selector.length - 1;
  const form = endsThere && mode === "html" ? plainFormOf(origin) : null;
  const isPlain = form?.isExact === true;
  let matches: Matcher | undefined;
  return {
    mode,
    matches: (subject, scope) => endsThere && (matches ??= compileSelectors([origin], mode))(subject, scope),
    plain: form?.plain ?? null,
    isPlain,
    pseudoElement,
    matchesSlotted: pseudoElement?.selectors ? compileSelectors(pseudoElement.selectors, mode) : null,
    specificity: specificityOf(selector),
    looksFar:
      !isPlain &&
      (hasPseudoClass(selector, "has") || (hasPseudoClass(selector, "empty") && someSelectorPart(selector, isSiblingCombinator))),
    isVolatile:
      (!isPlain || pseudoElement !== null) &&
      someSelectorPart(selector, (part) => {
        if (isSiblingCombinator(part)) return true;
        return part.kind === "pseudo-class" && !STEADY_PSEUDO_CLASSES.has(part.name) && !isHostPart(part);
      }),
  };
}

const isSiblingCombinator = (part: SelectorPart): boolean => part.kind === "combinator" && (part.name === "+" || part.name === "~");

const hasPseudoClass = (selector: ComplexSelector, name: string): boolean =>
  someSelectorPart(selector, (part) => part.kind === "pseudo-class" && part.name === name);
