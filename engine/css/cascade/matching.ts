// https://drafts.csswg.org/css-cascade/#filtering
import type { ElementView } from "../../dom/element-view.ts";
import { isShadowRoot } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { findSlot } from "../../dom/slots.ts";
import { splitOnWhitespace } from "../../../base/strings.ts";
import { modeOf, type MatchMode } from "../selectors/compile.ts";
import { ruleIndexOf, type Entry, type RuleIndex } from "./rule-index.ts";
import type { CompiledSelector } from "./rule-selectors.ts";
import { mayHold, type AncestorFilter } from "./selector-keys.ts";
import { ALL_TRAITS, traitsOf } from "./traits.ts";
import { USER_AGENT_RULES } from "./user-agent.ts";

export interface Match {
  entry: Entry;
  /** Origin and tree together: 0 is the user agent's, and a greater one wins among normal declarations. */
  context: number;
  specificity: number;
}

/** A volatile selector that was tried, and how it came out. */
export interface Probe {
  test: () => boolean;
  result: boolean;
}

export interface Subject extends ElementView {
  /** Its classes in lower case, then its id. */
  readonly names: readonly string[];
  readonly ancestors: AncestorFilter;
  readonly pseudoElement: string | null;
  probes: Probe[] | null;
}

const [USER_AGENT, HOST, SLOTTED, OWN_TREE, PART] = [0, 1, 2, 3, 4];
export { USER_AGENT };

const NO_MATCHES: Match[] = [];

/** Finds the rules with any of the `traits` that match, weakest first. */
export class RuleCollector {
  private matches = NO_MATCHES;
  private isInOrder = true;
  private readonly subject: Subject;
  private readonly traits: number;
  private readonly mode: MatchMode;

  constructor(subject: Subject, traits: number) {
    this.subject = subject;
    this.traits = traits;
    this.mode = modeOf(subject.element.nodeDocument);
  }

  collect(): Match[] {
    const { element, pseudoElement } = this.subject;
    const own = ruleIndexOf(element.treeRoot);
    if (pseudoElement) this.tryAll(own.pseudoElements, OWN_TREE, element, (selector) => selector.pseudoElement?.name === pseudoElement);
    else {
      this.fromBuckets(USER_AGENT_RULES, USER_AGENT);
      if (own.size > 0) this.fromBuckets(own, OWN_TREE);
      if (element.nodeDocument.hasShadowRoots) this.fromOtherTrees();
    }
    return this.isInOrder ? this.matches : this.matches.sort(byPriority);
  }

  private fromBuckets({ buckets }: RuleIndex, context: number): void {
    const { element, names, localName, attributeList } = this.subject;
    if (buckets.any.size > 0) this.tryAll(buckets.any.get(""), context, element);
    this.tryAll(buckets.type.get(element.isHtmlInHtmlDocument ? localName : localName.toLowerCase()), context, element);
    if (buckets.class.size > 0) for (let at = 0; at < names.length; at++) this.tryAll(buckets.class.get(names[at]), context, element);
    if (buckets.id.size > 0 && names.length > 0) this.tryAll(buckets.id.get(names[names.length - 1]), context, element);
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
      entry.traits ||= entry.rule.isEdited ? ALL_TRAITS : traitsOf(entry.rule.body ?? "");
      const selector = entry.traits & this.traits ? entry.selectors.at(entry.selectorIndex, this.mode) : null;
      if (!selector || (accepts ? !accepts(selector) : selector.pseudoElement)) continue;
      const result = selector.matches(node);
      if (selector.isVolatile) (this.subject.probes ??= []).push({ test: selector.matches.bind(null, node, undefined), result });
      if (result) this.add({ entry, context, specificity: selector.specificity });
    }
  }

  private add(match: Match): void {
    const { matches } = this;
    // A first `push` would make room for seventeen, and most elements match one rule.
    if (matches === NO_MATCHES) return void (this.matches = [match]);
    if (byPriority(matches[matches.length - 1], match) > 0) this.isInOrder = false;
    matches.push(match);
  }
}

function byPriority(a: Match, b: Match): number {
  return a.context - b.context || a.entry.layer.rank - b.entry.layer.rank || a.specificity - b.specificity || a.entry.order - b.entry.order;
}
