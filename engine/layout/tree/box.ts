// https://drafts.csswg.org/css-display/#box-tree
import { charge } from "../../budget.ts";
import type { ElementStyle } from "../../css/cascade/element-style.ts";
import type { Element } from "../../dom/element.ts";
import { HTML_NS, SVG_NS } from "../../dom/namespaces.ts";
import { isDocument, isHtml } from "../../dom/node-types.ts";
import type { Text } from "../../dom/text.ts";
import { isPopoverOpen } from "../../html/popovers/popover.ts";
import type { LayoutCache } from "../cache.ts";
import type { Content, Placement } from "../context.ts";
import type { FlowPiece } from "../flow/pieces.ts";
import { isVerticalText } from "../flow/vertical.ts";
import type { Located } from "../position/location.ts";
import { naturalSizeOf, type NaturalSize } from "../replaced/natural-size.ts";
import type { Sizing } from "../sizing.ts";
import { boxStyleOf, type BoxStyle } from "../style/box-style.ts";
import { containmentOf, CONTAINS_LAYOUT, CONTAINS_PAINT } from "../style/containment.ts";
import { svgKindOf } from "../svg/svg.ts";
import type { Overflow } from "../view/overflow.ts";
import type { BoxTree } from "./box-tree.ts";
import { buildChildren } from "./children.ts";
import type { Watched } from "./volatile-styles.ts";

/** The kinds that have a formatting context of their own. A box of another kind is placed by that of its host. */
type ContainerKind = "block" | "flex" | "grid" | "table" | "replaced" | "svg";
export type BoxKind = ContainerKind | "text" | "break" | "inline" | "table-part" | "svg-part";

const BOX_BYTES = 700;
const NO_CHILDREN: readonly Box[] = [];

export class Box {
  readonly tree: BoxTree;
  /** Null for text, and for an anonymous or a generated box. */
  readonly element: Element | null;
  /** The element's box whose children this one was made among. Anonymous boxes may stand between the two. */
  readonly owner: Box | null;
  parent: Box | null = null;
  depth = 0;
  /** The owner's `listing` when this was last among its children. */
  listedIn = 0;
  listing = 0;

  // What follows from the style. For text and for an anonymous box, `source` is the style that it inherits from.
  source: ElementStyle;
  style: BoxStyle;
  kind: BoxKind = "text";
  isInlineLevel = true;
  isOutOfFlow = false;
  /** The computed `display` of a box out of flow is that of a block. Its static position is where it would otherwise have been. */
  wasInline = false;
  /** https://drafts.csswg.org/css-position-4/#top-layer */
  isInTopLayer = false;
  float: "left" | "right" | null = null;
  natural: NaturalSize | null = null;
  overflowX = "visible";
  overflowY = "visible";
  containment = 0;

  textNode: Text | null = null;
  text = "";
  /** With its white space collapsed, once it is on a line. */
  shownText = "";

  // What is kept from one question to the next. Each is its own module's.
  /** The children as they were last listed, which may be out of date. */
  lastChildren = NO_CHILDREN;
  hasCurrentChildren = false;
  watched: Watched | null = null;
  pieces: FlowPiece[] | null = null;
  sizing: Sizing | null = null;
  cache: LayoutCache | null = null;
  overflow: Overflow | null = null;
  located: Located | null = null;
  /** The content whose placements have been handed to their boxes, and this box's share of its host's. */
  handedOut: Content | null = null;
  placements: Placement[] | null = null;
  placedAt = 0;
  handedOutAt = 0;

  constructor(tree: BoxTree, owner: Box | null, element: Element | null, source: ElementStyle, style = boxStyleOf(source)) {
    charge(BOX_BYTES);
    this.tree = tree;
    this.owner = owner;
    this.element = element;
    this.source = source;
    this.style = style;
  }

  /** Makes this the box of that style, with nothing kept. Not for text. */
  setStyle(source: ElementStyle, style = boxStyleOf(source)): this {
    this.source = source;
    const { display, position } = (this.style = style);
    this.natural = this.element && naturalSizeOf(this.element, style);
    this.isInTopLayer = this.element !== null && (source.localName === "dialog" || source.hasAttr("popover")) && isInTopLayer(this.element);
    const kind = (this.kind = kindOf(this));
    const staysInPlace = kind === "break" || (this.element?.namespaceURI === SVG_NS && kind !== "svg");
    this.isOutOfFlow = this.isInTopLayer || (!staysInPlace && (position === "absolute" || position === "fixed"));
    this.wasInline = this.isOutOfFlow && (source.cascaded("display")?.value ?? "inline").startsWith("inline");
    this.isInlineLevel = /^(-webkit-)?inline|^ruby|^math$/.test(display) || kind === "break";
    this.float = this.isOutOfFlow || staysInPlace || this.owner?.hasItems ? null : floatOf(style);
    this.containment = this.isContainer ? containmentOf(style) : 0;
    this.setOverflow();
    this.lastChildren = NO_CHILDREN;
    this.hasCurrentChildren = false;
    this.pieces = this.sizing = this.cache = this.overflow = null;
    return this;
  }

  // https://drafts.csswg.org/css-overflow/#overflow-properties
  private setOverflow(): void {
    const applies = this.isContainer && !this.givesOverflowToViewport;
    const x = applies ? this.style.get("overflow-x") : "visible";
    const y = applies ? this.style.get("overflow-y") : "visible";
    const neverScrolls = this.kind === "table" || (this.natural !== null && !this.natural.isControl);
    const used = (own: string, other: string): string => {
      if (neverScrolls) return own === "visible" ? own : "clip";
      return scrolls(own) || !scrolls(other) ? own : own === "clip" ? "hidden" : "auto";
    };
    this.overflowX = used(x, y);
    this.overflowY = used(y, x);
  }

  // https://drafts.csswg.org/css-overflow/#overflow-propagation
  private get givesOverflowToViewport(): boolean {
    if (this.isRoot) return true;
    if (!this.owner?.isRoot || !isHtml(this.element, "body") || this.element !== this.tree.document.bodyElement) return false;
    return ["overflow-x", "overflow-y"].every((property) => this.owner!.style.get(property) === "visible");
  }

  /** Made when first asked for. */
  get children(): readonly Box[] {
    if (this.hasCurrentChildren || !this.element || this.kind === "break" || this.kind === "replaced") return this.lastChildren;
    this.lastChildren = buildChildren(this);
    this.hasCurrentChildren = true;
    return this.lastChildren;
  }

  get isRoot(): boolean {
    return this.owner === null && isDocument(this.element?.parentNode ?? null);
  }

  get isContainer(): boolean {
    const { kind } = this;
    return kind !== "text" && kind !== "inline" && kind !== "break" && kind !== "table-part" && kind !== "svg-part";
  }

  /** Whether its children are flex or grid items. */
  get hasItems(): boolean {
    return this.kind === "flex" || this.kind === "grid";
  }

  /** The box whose formatting context places this one. */
  get host(): Box | null {
    let host = this.parent;
    while (host && !host.isContainer) host = host.parent;
    return host;
  }

  /** The element that it belongs to, whatever made it. */
  get nearestElement(): Element {
    return this.element ?? this.source.element;
  }

  get isPositioned(): boolean {
    return this.kind !== "text" && this.kind !== "svg-part" && (this.style.position !== "static" || this.isInTopLayer);
  }

  get isScroller(): boolean {
    return scrolls(this.overflowX);
  }

  get clipsX(): boolean {
    return this.overflowX !== "visible" || (this.containment & CONTAINS_PAINT) !== 0;
  }

  get clipsY(): boolean {
    return this.overflowY !== "visible" || (this.containment & CONTAINS_PAINT) !== 0;
  }

  /** https://drafts.csswg.org/css-display/#independent-formatting-context */
  get isFormattingRoot(): boolean {
    const { display } = this.style;
    if (this.kind !== "block" || (display !== "block" && display !== "list-item") || this.isOutOfFlow || this.float) return true;
    if (this.isScroller || this.containment || !this.parent || (this.parent.kind !== "block" && this.parent.kind !== "inline")) return true;
    return this.isWidget || this.htmlName === "fieldset" || this.style.get("align-content") !== "normal" || isVerticalText(this);
  }

  /** Whether a width of `auto` fits the content even in block flow. */
  get shrinksToFit(): boolean {
    return this.natural !== null || this.kind === "table" || this.isWidget || isVerticalText(this);
  }

  private get isWidget(): boolean {
    return this.htmlName === "button" || (this.htmlName === "legend" && this.parent?.htmlName === "fieldset");
  }

  get htmlName(): string | null {
    return this.element?.namespaceURI === HTML_NS ? this.source.localName : null;
  }

  /** The share of a block's spare height that goes above its content. */
  get contentAlignment(): number {
    if (this.kind !== "block") return 0;
    const alignment = this.style.get("align-content");
    if (alignment === "normal") return this.htmlName === "button" ? 0.5 : 0;
    return /center|around|evenly/.test(alignment) ? 0.5 : alignment.endsWith("end") ? 1 : 0;
  }

  /** https://quirks.spec.whatwg.org/#the-percentage-height-calculation-quirk */
  get passesPercentHeight(): boolean {
    return this.tree.document.quirksMode === "quirks" && this.kind === "block" && !this.isOutOfFlow && this.style.display !== "table-cell";
  }

  /** https://quirks.spec.whatwg.org/#the-html-element-fills-the-viewport-quirk, and the same for the body. */
  get fillsViewport(): boolean {
    if (this.depth > 1 || !this.passesPercentHeight || this.style.height !== "auto" || this.float || this.isInlineLevel) return false;
    return this.isRoot || this.element === this.tree.document.bodyElement;
  }

  /** https://drafts.csswg.org/css-transforms/#transformable-element, with a transform. */
  get isTransformed(): boolean {
    if (!this.isContainer && this.kind !== "table-part") return false;
    const { style } = this;
    return style.has("transform") || style.has("translate") || style.has("rotate") || style.has("scale");
  }

  /** https://drafts.csswg.org/css-position/#fixed-cb */
  get containsFixed(): boolean {
    if (this.kind === "text" || this.style.isAnonymous) return false;
    const { style } = this;
    if (!this.isRoot && (style.has("filter") || style.has("backdrop-filter"))) return true;
    if (this.isTransformed || this.containment & (CONTAINS_LAYOUT | CONTAINS_PAINT)) return true;
    return this.isContainer && (style.has("perspective") || /transform|translate|perspective|filter/.test(style.get("will-change")));
  }
}

export const isInTopLayer = (element: Element): boolean => element.matchesState("modal") || isPopoverOpen(element);

const scrolls = (overflow: string): boolean => overflow !== "visible" && overflow !== "clip";

function floatOf(style: BoxStyle): Box["float"] {
  const float = style.get("float");
  if (float === "left" || float === "right") return float;
  return float.startsWith("inline-") ? ((float === "inline-start") === style.isRtl ? "right" : "left") : null;
}

function kindOf(box: Box): BoxKind {
  const { element, style, natural, htmlName } = box;
  const { display } = style;
  if (element?.namespaceURI === SVG_NS) return svgKindOf(box);
  if (natural) return "replaced";
  if (htmlName === "br" && !box.isInTopLayer && !box.isRoot) return "break";
  if (display === "block" || (box.isInTopLayer && !/(flex|grid|table)$/.test(display))) return "block";
  if (/^(inline|ruby|ruby-text|math|inline list-item)$/.test(display)) {
    return box.isRoot || htmlName === "button" || htmlName === "fieldset" ? "block" : "inline";
  }
  if (display.endsWith("flex")) return "flex";
  if (display.endsWith("grid")) return "grid";
  if (display.endsWith("table")) return "table";
  if (display.endsWith("-box")) return style.get("-webkit-box-orient") === "vertical" ? "block" : "flex";
  const isPart = display.startsWith("table-") && display !== "table-cell" && display !== "table-caption";
  return isPart && !box.isRoot && !box.owner?.hasItems && !/absolute|fixed/.test(style.position) ? "table-part" : "block";
}
