// What the cascade remembers of an element. Nothing walks the tree to invalidate it: a style is checked when next asked for,
// and stands if its element's attributes, its parent's style, the sheets and the volatile selectors are all as they were.
import { perClassList } from "../../../base/class-lists.ts";
import type { Element } from "../../dom/element.ts";
import { ElementView } from "../../dom/element-view.ts";
import { flatParent } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import type { Declaration } from "../properties/declaration-block.ts";
import { epochOf } from "../sheets/tree-sheets.ts";
import { inlineStyleOf } from "./inline-style.ts";
import { RuleCollector, USER_AGENT, type Match, type Probe, type Subject } from "./matching.ts";
import { NO_ANCESTORS, withNames, type AncestorFilter } from "./selector-keys.ts";
import { FLOW_TRAITS, MAY_CONCEAL, MAY_MOVE, SETS_ANYTHING, SETS_FLOW, traitsOf, type FlowValues } from "./traits.ts";

export class ElementStyle extends ElementView implements Subject {
  readonly pseudoElement: string | null;
  /** The style that this one inherits from. */
  readonly parent: ElementStyle | null;
  readonly names: readonly string[];
  readonly epoch: number;
  /** The document's `contentVersion` when this was last found to stand. */
  checkedAt = 0;
  probes: Probe[] | null = null;
  isRendered: boolean | undefined = undefined;
  // Computed values. Most elements are asked only for the FLOW_PROPERTIES, and then need no map.
  flowValues: FlowValues | null = null;
  otherValues: Map<string, string> | null = null;
  /** The `ancestors` of its children, which share it. */
  filterForChildren: AncestorFilter | null = null;
  private readonly inline: string | null;
  private filter: AncestorFilter | null;
  private matched: Match[] | null = null;
  private isFullyMatched = false;
  private knownTraits = -1;

  constructor(element: Element, parent: ElementStyle | null, pseudoElement: string | null = null) {
    super(element);
    this.pseudoElement = pseudoElement;
    this.parent = parent;
    this.inline = pseudoElement ? null : this.attr("style");
    const id = this.attr("id");
    const classes = lowerCaseClassesOf(this.parsedClasses);
    this.names = id ? [...classes, id.toLowerCase()] : classes;
    this.filter = parent ? null : NO_ANCESTORS;
    this.epoch = epochOf(element.nodeDocument).value;
  }

  /** Made, from the top down, only once a rule with an ancestor's name is tried. */
  get ancestors(): AncestorFilter {
    if (this.filter) return this.filter;
    const pending: ElementStyle[] = [this];
    for (let above = this.parent!; !above.filter; above = above.parent!) pending.push(above);
    for (let style; (style = pending.pop());) {
      const parent = style.parent!;
      style.filter = parent.filterForChildren ??= withNames(parent.filter!, parent.names);
    }
    return this.filter!;
  }

  /** Those of the rules that match, of the inline style and of finished animations, but for SETS_ANYTHING. */
  get traits(): number {
    if (this.knownTraits >= 0) return this.knownTraits;
    let traits = (this.inline === null ? 0 : traitsOf(this.inline)) | (this.element.animatedStyle ? SETS_FLOW : 0);
    const matches = this.matches(false);
    for (let at = 0; at < matches.length; at++) traits |= matches[at].entry.traits;
    return (this.knownTraits = traits);
  }

  has(trait: typeof MAY_CONCEAL | typeof MAY_MOVE): boolean {
    return (this.traits & trait) !== 0;
  }

  // https://drafts.csswg.org/css-cascade/#cascading
  cascaded(property: string, userAgentOnly = false): Declaration | undefined {
    const animated = this.element.animatedStyle?.deciding(property);
    if (animated) return animated;
    const trait = FLOW_TRAITS.get(property) ?? SETS_ANYTHING;
    let winner: Declaration | undefined;
    let source: Match | undefined;
    const matches = this.matches(trait === SETS_ANYTHING);
    for (let at = 0; at < matches.length; at++) {
      const match = matches[at];
      if (!(match.entry.traits & trait) || (userAgentOnly && match.context !== USER_AGENT)) continue;
      const declaration = match.entry.rule.declarations.deciding(property);
      // Among important declarations the order of origins, trees and layers is reversed.
      const isPeer = source?.context === match.context && source.entry.layer === match.entry.layer;
      if (!declaration || (winner?.important && !(declaration.important && isPeer))) continue;
      winner = declaration;
      source = match;
    }
    if (userAgentOnly || this.inline === null) return winner;
    const inline = inlineStyleOf(this.element).deciding(property);
    return inline && (!winner?.important || (inline.important && source!.context !== USER_AGENT)) ? inline : winner;
  }

  private matches(all: boolean): Match[] {
    if (this.matched && (this.isFullyMatched || !all)) return this.matched;
    this.isFullyMatched = all;
    this.probes = null;
    return (this.matched = new RuleCollector(this, all ? SETS_ANYTHING : SETS_FLOW | MAY_CONCEAL | MAY_MOVE).collect());
  }
}

const lowerCaseClassesOf = perClassList((names) => names.map((name) => name.toLowerCase()));

function forget(element: Element): void {
  element.knownStyle = null;
}

const watch = perDocument((document) => {
  const watcher = { attributeChanged: forget, stateChanged: forget };
  document.watchers.push(watcher);
  return watcher;
});

/** An element that no slot shows still inherits, from its host. */
const inheritsFrom = (element: Element): Element | null => flatParent(element) ?? element.parentElement;

export function styleOf(element: Element): ElementStyle {
  const { nodeDocument: document } = element;
  const version = document.contentVersion;
  if (element.knownStyle?.checkedAt === version) return element.knownStyle;
  watch(document);

  const unchecked: Element[] = [];
  let above: Element | null = element;
  for (; above && above.knownStyle?.checkedAt !== version; above = inheritsFrom(above)) unchecked.push(above);
  let style = above?.knownStyle ?? null;
  for (let next; (next = unchecked.pop());) style = styleUnder(style, next);
  return style!;
}

/** For a walk down the tree as it is drawn: `parent` is the current style of the element's parent there. */
export function styleUnder(parent: ElementStyle | null, element: Element): ElementStyle {
  const { knownStyle } = element;
  const version = element.nodeDocument.contentVersion;
  if (knownStyle?.checkedAt === version) return knownStyle;
  const style = stands(knownStyle, parent) ? knownStyle! : (element.knownStyle = new ElementStyle(element, parent));
  style.checkedAt = version;
  return style;
}

function stands(style: ElementStyle | null, parent: ElementStyle | null): boolean {
  if (style?.parent !== parent || style.epoch !== epochOf(style.element.nodeDocument).value) return false;
  return style.probes?.every(({ test, result }) => test() === result) ?? true;
}
