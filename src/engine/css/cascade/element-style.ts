// What the cascade remembers of an element. Nothing walks the tree to invalidate it: a style is checked when next asked for,
// and stands if its element's attributes, its parent's style, the sheets and the volatile selectors are all as they were.
import { perClassList } from "../../dom/class-names.ts";
import type { Element } from "../../dom/element.ts";
import { flatParent } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import type { Declaration } from "../properties/declaration-block.ts";
import { epochOf } from "../sheets/tree-sheets.ts";
import { inlineStyleOf } from "./inline-style.ts";
import { RuleCollector, USER_AGENT, type Match, type Probe, type Subject } from "./matching.ts";
import { NO_ANCESTORS, withNames, type AncestorFilter } from "./selector-keys.ts";
import { FLOW_PROPERTIES, MAY_CONCEAL, MAY_MOVE, SETS_ANYTHING, SETS_FLOW, traitsOf } from "./traits.ts";

export class ElementStyle implements Subject {
  readonly element: Element;
  readonly pseudoElement: string | null;
  /** The style that this one inherits from. */
  readonly parent: ElementStyle | null;
  readonly names: readonly string[];
  readonly ancestors: AncestorFilter;
  readonly epoch: number;
  /** The document's `contentVersion` when this was last found to stand. */
  checkedAt = 0;
  probes: Probe[] | null = null;
  isRendered: boolean | undefined;
  // Computed values. Most elements are asked only for the FLOW_PROPERTIES, and then need no map.
  private readonly flowValues: (string | undefined)[] = [undefined, undefined, undefined, undefined, undefined, undefined, undefined];
  private otherValues: Map<string, string> | null = null;
  private readonly inline: string | null;
  private filterForChildren: AncestorFilter | null = null;
  private matched: Match[] | null = null;
  private isFullyMatched = false;

  constructor(element: Element, parent: ElementStyle | null, pseudoElement: string | null = null) {
    this.element = element;
    this.pseudoElement = pseudoElement;
    this.parent = parent;
    this.inline = pseudoElement ? null : element.attr("style");
    const id = element.attr("id");
    const classes = lowerCaseClassesOf(element);
    this.names = id ? classes.concat(id.toLowerCase()) : classes;
    this.ancestors = parent?.ancestorsOfChildren ?? NO_ANCESTORS;
    this.epoch = epochOf(element.nodeDocument).value;
  }

  get ancestorsOfChildren(): AncestorFilter {
    return (this.filterForChildren ??= withNames(this.ancestors, this.names));
  }

  recall(property: string): string | undefined {
    const slot = FLOW_PROPERTIES.indexOf(property);
    return slot < 0 ? this.otherValues?.get(property) : this.flowValues[slot];
  }

  remember(property: string, value: string): string {
    const slot = FLOW_PROPERTIES.indexOf(property);
    if (slot < 0) (this.otherValues ??= new Map()).set(property, value);
    else this.flowValues[slot] = value;
    return value;
  }

  /** Whether a rule that matches, or the inline style, has the trait. */
  has(trait: typeof MAY_CONCEAL | typeof MAY_MOVE): boolean {
    const { inline } = this;
    return this.matches(false).some(({ entry }) => entry.traits! & trait) || (inline !== null && (traitsOf(inline) & trait) !== 0);
  }

  // https://drafts.csswg.org/css-cascade/#cascading
  cascaded(property: string, userAgentOnly = false): Declaration | undefined {
    const animated = this.element.animatedStyle?.deciding(property);
    if (animated) return animated;
    const isFlow = FLOW_PROPERTIES.includes(property);
    let winner: Declaration | undefined;
    let source: Match | undefined;
    const matches = this.matches(!isFlow);
    for (let at = 0; at < matches.length; at++) {
      const match = matches[at];
      if ((isFlow && !(match.entry.traits! & SETS_FLOW)) || (userAgentOnly && match.context !== USER_AGENT)) continue;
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
  for (let next; (next = unchecked.pop());) {
    style = next.knownStyle = stands(next.knownStyle, style) ? next.knownStyle! : new ElementStyle(next, style);
    style.checkedAt = version;
  }
  return style!;
}

function stands(style: ElementStyle | null, parent: ElementStyle | null): boolean {
  if (style?.parent !== parent || style.epoch !== epochOf(style.element.nodeDocument).value) return false;
  return style.probes?.every(({ test, result }) => test() === result) ?? true;
}
