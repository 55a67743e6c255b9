// What the cascade remembers of an element. Nothing walks the tree to invalidate it: a style is checked when next asked for,
// and stands if its element's attributes, its parent's style, the sheets and the volatile selectors are all as they were.
import { DeclaredValues, type Sources, winnerAmong } from "./declared-values.ts";
import { ComputedValues } from "./computed-values.ts";
import { perClassList } from "../../../base/class-lists.ts";
import type { Element } from "../../dom/element.ts";
import { ElementView } from "../../dom/element-view.ts";
import { flatParent } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { declaredAtEnd } from "../animations/end-states.ts";
import { isAnimatedVisible } from "../animations/keyframes.ts";
import type { Declaration, DeclarationBlock } from "../properties/declaration-block.ts";
import { epochOf } from "../sheets/tree-sheets.ts";
import { inlineStyleOf, inlineTextOf } from "./inline-style.ts";
import type { MatchList } from "./match-list.ts";
import { ANY_PSEUDO_ELEMENT, RuleCollector, type Probe } from "./matching.ts";
import { NO_ANCESTORS, withNames, type AncestorFilter } from "./selector-keys.ts";
import { AUTHORS_TRAITS, FLOW_TRAITS, type FlowValues, MAY_MOVE, SETS_ANYTHING, SETS_CONTENT, SETS_FLOW, traitsOf } from "./traits.ts";

type GeneratedName = "before" | "after" | "marker";

/** A page that animates by script makes a new inline style for every frame. */
const MAX_SHARED_INLINE_STYLES = 200;

export class ElementStyle extends ElementView {
  readonly pseudoElement: string | null;
  /** The style that this one inherits from. */
  readonly parent: ElementStyle | null;
  /** Whether the styles above it are those of its element's ancestors, as they are outside shadow trees and their hosts. */
  readonly followsTree: boolean;
  readonly id: string | null;
  /** Its classes in lower case, then its id. */
  readonly names: readonly string[];
  readonly epoch: number;
  /** The document's `contentVersion` when this was last found to stand. */
  checkedAt = 0;
  probes: Probe[] | null = null;
  isRendered: boolean | undefined = undefined;
  flowValues: FlowValues | null = null;
  /** The `ancestors` of its children, which share it. */
  filterForChildren: AncestorFilter | null = null;
  private readonly inline: string | null;
  private filter: AncestorFilter | null;
  private matched: MatchList | null = null;
  private hasContentRules: boolean | undefined = undefined;
  private knownTraits = -1;
  private knownOwnTraits = -1;
  private knownValues: ComputedValues | null = null;
  private pseudoStyles: Partial<Record<GeneratedName | "details-content", ElementStyle | null>> | null = null;

  constructor(element: Element, parent: ElementStyle | null, pseudoElement: string | null = null) {
    super(element);
    this.pseudoElement = pseudoElement;
    this.parent = parent;
    const document = element.nodeDocument;
    this.followsTree =
      !document.hasShadowRoots || (parent ? parent.followsTree && parent.element === element.parentNode : element.parentNode === document);
    this.inline = pseudoElement ? null : this.attr("style");
    const id = (this.id = this.attr("id"));
    const classes = lowerCaseClassesOf(this.parsedClasses);
    this.names = id ? [...classes, id.toLowerCase()] : classes;
    this.filter = parent ? null : NO_ANCESTORS;
    this.epoch = epochOf(document).value;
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
    return this.knownTraits >= 0 ? this.knownTraits : (this.knownTraits = this.matchList.traits | this.ownTraits);
  }

  /** Whether rules alone decide its FLOW_PROPERTIES. */
  get flowsByRules(): boolean {
    return (this.ownTraits & SETS_FLOW) === 0;
  }

  get matchList(): MatchList {
    // What a pseudo-element's rules depend on decides whether its element's style stands.
    return (this.matched ??= new RuleCollector(this.pseudoElement ? this.parent! : this, SETS_ANYTHING, this.pseudoElement).collect());
  }

  has(trait: number): boolean {
    return (this.traits & trait) !== 0;
  }

  /** All but the FLOW_PROPERTIES. */
  get values(): ComputedValues {
    if (this.knownValues) return this.knownValues;
    const pending: ElementStyle[] = [];
    for (let above = this.parent; above && !above.knownValues; above = above.parent) pending.push(above);
    for (let style; (style = pending.pop());) style.knownValues = style.findValues();
    return (this.knownValues = this.findValues());
  }

  get isAnimatedVisible(): boolean {
    return isAnimatedVisible(this);
  }

  /** For one of the FLOW_PROPERTIES. */
  cascaded(property: string, userAgentOnly = false): Declaration | undefined {
    return winnerAmong(this.sources, property, FLOW_TRAITS.get(property)!, userAgentOnly);
  }

  /** The style of a pseudo-element to which a rule gives content. */
  generated(name: GeneratedName): ElementStyle | null {
    const known = this.pseudoStyles?.[name];
    if (known !== undefined || this.pseudoElement) return known ?? null;
    if (!(this.hasContentRules ??= !new RuleCollector(this, SETS_CONTENT, ANY_PSEUDO_ELEMENT).collect().isEmpty)) return null;
    if (new RuleCollector(this, SETS_CONTENT, name).collect().isEmpty) return ((this.pseudoStyles ??= {})[name] = null);
    const style = new ElementStyle(this.element, this, name);
    const content = style.values.get("content");
    return ((this.pseudoStyles ??= {})[name] = content === "none" || content === "normal" ? null : style);
  }

  /** For a `details` element, the style of the box that holds all but its summary. */
  get detailsContent(): ElementStyle {
    return ((this.pseudoStyles ??= {})["details-content"] ??= new ElementStyle(this.element, this, "details-content"));
  }

  private get ownTraits(): number {
    if (this.knownOwnTraits >= 0) return this.knownOwnTraits;
    return (this.knownOwnTraits = (this.inline === null ? 0 : traitsOf(this.inline)) | (this.animated ? SETS_FLOW | AUTHORS_TRAITS : 0));
  }

  private get animated(): DeclarationBlock | undefined {
    return this.pseudoElement ? undefined : this.element.animatedStyle;
  }

  private get sources(): Sources {
    return {
      matches: this.matchList.matches,
      inline: this.inline === null ? null : inlineStyleOf(this.element),
      animated: this.animated,
      isRtl: false,
    };
  }

  /** For a style whose parent has its values. */
  private findValues(): ComputedValues {
    const values = this.valuesBy(this.findDeclared());
    const isAnimated = this.has(MAY_MOVE) && !this.animated && values.declared.winner("animation-name") !== null;
    const atEnd = isAnimated && declaredAtEnd(values, this.element);
    return atEnd ? this.valuesBy(atEnd) : values;
  }

  private valuesBy(declared: DeclaredValues): ComputedValues {
    return this.parent?.values.forChild(declared) ?? new ComputedValues(declared, null, this.element.nodeDocument);
  }

  private findDeclared(): DeclaredValues {
    if (this.animated) return new DeclaredValues(this.sources);
    const shared = (this.matchList.declared ??= new Map());
    const inline = this.inline === null ? "" : inlineTextOf(this.element);
    let declared = shared.get(inline);
    if (declared) return declared;
    if (shared.size === MAX_SHARED_INLINE_STYLES) shared.clear();
    shared.set(inline, (declared = new DeclaredValues(this.sources)));
    return declared;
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
