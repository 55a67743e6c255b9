// https://drafts.csswg.org/css-cascade/#filtering
import { hintsOf } from "./presentational-hints.ts";
import { LRUCache } from "lru-cache";
import { Rule } from "../sheets/rule.ts";
import { isShadowRoot } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { findSlot } from "../../dom/slots.ts";
import { splitOnWhitespace } from "../../../base/strings.ts";
import { modeOf, type MatchMode } from "../selectors/compile.ts";
import type { ElementStyle } from "./element-style.ts";
import { emptyListOf, HINTS, HOST, type MatchList, OWN_TREE, PART, SLOTTED, USER_AGENT } from "./match-list.ts";
import { matchesPlainly } from "./plain-selector.ts";
import { type Buckets, type Entry, RuleIndex, ruleIndexOf } from "./rule-index.ts";
import type { CompiledSelector } from "./rule-selectors.ts";
import { OUT_OF_SCOPE, type Scope } from "./scoping.ts";
import { mayHold } from "./selector-keys.ts";
import { ALL_TRAITS, AUTHORS_TRAITS, traitsOf } from "./traits.ts";
import { USER_AGENT_RULES } from "./user-agent.ts";

/** A volatile selector that was tried, and how it came out. */
export interface Probe {
  test: () => boolean;
  result: boolean;
  looksFar: boolean;
}

export const ANY_PSEUDO_ELEMENT = "*";

/** Finds the rules with any of the `traits` that match. */
export class RuleCollector {
  private list: MatchList;
  private readonly subject: ElementStyle;
  private readonly traits: number;
  private readonly pseudoElement: string | null;
  private readonly mode: MatchMode;

  constructor(subject: ElementStyle, traits: number, pseudoElement: string | null) {
    this.subject = subject;
    this.pseudoElement = pseudoElement;
    this.traits = traits;
    const document = subject.element.nodeDocument;
    this.mode = modeOf(document);
    this.list = emptyListOf(document);
  }

  collect(): MatchList {
    const { element } = this.subject;
    const own = ruleIndexOf(element.treeRoot);
    if (this.pseudoElement) {
      this.fromBuckets(USER_AGENT_RULES.pseudoElementBuckets, USER_AGENT);
      if (own.pseudoElementCount > 0) this.fromBuckets(own.pseudoElementBuckets, OWN_TREE);
    } else {
      this.fromBuckets(USER_AGENT_RULES.buckets, USER_AGENT);
      const hints = hintsOf(this.subject);
      if (hints) this.list = this.list.with(entryForHints(hints), HINTS, 0);
      if (own.size > 0) this.fromBuckets(own.buckets, OWN_TREE);
      if (element.nodeDocument.hasShadowRoots) this.fromOtherTrees();
    }
    return this.list;
  }

  private fromBuckets(buckets: Buckets, context: number): void {
    const { element, names, localName, attributeList } = this.subject;
    if (buckets.any.size > 0) this.tryAll(buckets.any.get(""), context, element);
    this.tryAll(buckets.type.get(element.isHtmlInHtmlDocument ? localName : localName.toLowerCase()), context, element);
    if (buckets.class.size > 0) for (let at = 0; at < names.length; at++) this.tryAll(buckets.class.get(names[at]), context, element);
    if (buckets.id.size > 0 && names.length > 0) this.tryAll(buckets.id.get(names[names.length - 1]), context, element);
    if (buckets.attribute.size === 0) return;
    for (let at = 0; at < attributeList.length; at++) this.tryAll(buckets.attribute.get(attributeList[at].localName), context, element);
  }

  // https://drafts.csswg.org/css-shadow/#shadow-cascading
  private fromOtherTrees(): void {
    const { element } = this.subject;
    if (element.attachedShadow) this.tryAll(ruleIndexOf(element.attachedShadow).host, HOST, element.attachedShadow);
    for (let slot = findSlot(element); slot; slot = findSlot(slot)) {
      this.tryAll(ruleIndexOf(slot.treeRoot).slotted, SLOTTED, slot, (selector) => selector.matchesSlotted?.(element) ?? false);
    }
    const parts = splitOnWhitespace(element.attr("part") ?? "");
    if (parts.length === 0 || !isShadowRoot(element.treeRoot)) return;
    const { host } = element.treeRoot;
    const hasParts = ({ pseudoElement }: CompiledSelector): boolean =>
      splitOnWhitespace(pseudoElement?.argument ?? "?").every((name) => parts.includes(name));
    this.tryAll(ruleIndexOf(host.treeRoot).parts, PART, host, hasParts);
  }

  private tryAll(entries: Entry[] | undefined, context: number, node: Node, accepts?: (selector: CompiledSelector) => boolean): void {
    if (!entries) return;
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at];
      if (entry.ancestorBit >= 0 && !mayHold(this.subject.ancestors, entry.ancestorBit)) continue;
      entry.traits ||= entry.rule.isEdited
        ? ALL_TRAITS
        : traitsOf(entry.rule.body ?? "") & (context === USER_AGENT ? ~AUTHORS_TRAITS : ALL_TRAITS);
      const selector = entry.traits & this.traits ? entry.selectors.at(entry.selectorIndex, this.mode) : null;
      if (!selector || (accepts ? !accepts(selector) : !this.isFor(selector))) continue;
      const plain = this.subject.followsTree && node === this.subject.element ? selector.plain : null;
      if (plain && !matchesPlainly(plain, this.subject)) continue;
      if (entry.scope && node === this.subject.element) {
        this.tryInScope(entry, entry.scope, selector, context);
        continue;
      }
      const result = (plain !== null && selector.isPlain) || selector.matches(node);
      if (selector.isVolatile)
        (this.subject.probes ??= []).push({ test: selector.matches.bind(null, node, undefined), result, looksFar: selector.looksFar });
      if (result) this.add(entry, context, selector.specificity);
    }
  }

  /** Between rules of the same specificity the nearer scope wins, so that counts as a fraction of it. */
  private tryInScope(entry: Entry, scope: Scope, { matches, specificity, isVolatile }: CompiledSelector, context: number): void {
    const { element } = this.subject;
    const distance = scope.distanceOf(element, matches);
    if (isVolatile || scope.isVolatile)
      (this.subject.probes ??= []).push({ test: () => scope.distanceOf(element, matches) === distance, result: true, looksFar: true });
    if (distance !== OUT_OF_SCOPE) this.add(entry, context, specificity + 1 / (2 + distance));
  }

  private add(entry: Entry, context: number, specificity: number): void {
    if (!entry.guard || entry.guard(this.subject, this.pseudoElement !== null)) this.list = this.list.with(entry, context, specificity);
  }

  private isFor({ pseudoElement }: CompiledSelector): boolean {
    return this.pseudoElement === ANY_PSEUDO_ELEMENT ? Boolean(pseudoElement) : (pseudoElement?.name ?? null) === this.pseudoElement;
  }
}

const hintEntries = new LRUCache<string, Entry>({ max: 500, maxSize: 100_000, sizeCalculation: (_, text) => text.length });

/** An element's presentational attributes count as one rule. */
function entryForHints(text: string): Entry {
  let entry = hintEntries.get(text);
  if (entry) return entry;
  [entry] = new RuleIndex([[new Rule("", "*", text)]]).buckets.any.get("")!;
  entry.traits = traitsOf(text);
  hintEntries.set(text, entry);
  return entry;
}
