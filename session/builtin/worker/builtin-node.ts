// The engine's DOM as the reader sees it: a lazy, live view, so nothing is copied.
import type { ParsedClasses } from "../../../base/class-lists.ts";
import { animatesProperty, isAnimatedAway } from "../../../engine/css/animations/keyframes.ts";
import { computed, flowValuesOf } from "../../../engine/css/cascade/computed.ts";
import { type ElementStyle, styleOf, styleUnder } from "../../../engine/css/cascade/element-style.ts";
import { MAY_CONCEAL, MAY_MARK, MAY_MOVE, MAY_PAINT, MAY_SPACE } from "../../../engine/css/cascade/traits.ts";
import { generatedStyleOf, unusualMarkerOf } from "../../../engine/css/content/generated.ts";
import type { HTMLLinkElement } from "../../../engine/css/elements/html-link-element.ts";
import { isFolded, isRendered } from "../../../engine/css/rendering.ts";
import type { Attribute } from "../../../engine/dom/attributes.ts";
import type { Document } from "../../../engine/dom/document.ts";
import { elementById } from "../../../engine/dom/element-names.ts";
import type { Element } from "../../../engine/dom/element.ts";
import { SVG_NS } from "../../../engine/dom/namespaces.ts";
import { isElement, isHtml, isHtmlElement, isText } from "../../../engine/dom/node-types.ts";
import type { Node } from "../../../engine/dom/node.ts";
import { flatChildren, flatParent } from "../../../engine/dom/slots.ts";
import { perDocument } from "../../../engine/dom/tree-watcher.ts";
import { filterDescendants, following } from "../../../engine/dom/tree.ts";
import { titleOf } from "../../../engine/html/document/title.ts";
import { isEditingHost } from "../../../engine/html/editing/editable.ts";
import { renderedText } from "../../../engine/html/elements/inner-text.ts";
import { isSubmitButton } from "../../../engine/html/forms/entry-list.ts";
import { formOwner } from "../../../engine/html/forms/form-owner.ts";
import { fileChooserOf } from "../../../engine/html/forms/input/file-chooser.ts";
import { labelsOf } from "../../../engine/html/forms/labels.ts";
import { serializeOrigin } from "../../../engine/html/origin.ts";
import { rectOf, textRectsOf, viewportOf } from "../../../engine/layout/queries.ts";
import { containingElementOf, documentScrollAreaOf, drawnBoxesAt, scrollAreaOf } from "../../../engine/layout/view/reach.ts";
import type { Generated, Layer, NodeId, NodeState, PageDocument, PageNode, Rectangle } from "../../../reader/page/page-node.ts";
import { BuiltinGenerated, BuiltinLayer } from "./builtin-layers.ts";
import { hasLostItsSheets } from "../../driver/lost-sheets.ts";

const PRESS_EVENTS = ["click", "mousedown", "pointerdown"];

const OFTEN_ASKED = new Set(["link", "meta", "body", "img", "video", "canvas", "a", "noscript", "article", "map"]);

let lastId = 0;

export function nodeOf(element: Element): BuiltinNode {
  return (element.embedderData ??= new BuiltinNode(element)) as BuiltinNode;
}

export const idOf = (element: Element): NodeId | undefined => (element.embedderData as BuiltinNode | null)?.id;
export const elementOf = (node: PageNode): Element => (node as BuiltinNode).element;

export const documentOf = perDocument((document) => new BuiltinDocument(document));

const nodeOrNull = (element: Element | null | undefined): BuiltinNode | null => (element ? nodeOf(element) : null);

/** Elements are of a hundred classes, so V8 looks up each read of one. What the reader asks most is kept here until the document changes. */
class BuiltinNode implements PageNode {
  readonly id: NodeId = ++lastId;
  readonly element: Element;
  readonly name: string;
  readonly isInSvg: boolean;
  private readonly isCustom: boolean;
  private owner: Document;
  private version: number;
  private attributes: readonly Attribute[];
  private knownStyle: ElementStyle | null = null;
  /** Set by the parent that lists it, and undefined until then. */
  private knownParent: BuiltinNode | null | undefined = undefined;

  constructor(element: Element) {
    this.element = element;
    this.name = element.localName;
    this.isInSvg = element.namespaceURI === SVG_NS;
    this.isCustom = this.name.includes("-");
    this.owner = element.nodeDocument;
    this.version = this.owner.contentVersion;
    this.attributes = element.attributeList;
  }

  get document(): PageDocument {
    return documentOf(this.element.nodeDocument);
  }

  get classes(): ParsedClasses {
    return this.computedStyle.parsedClasses;
  }

  attr(name: string): string | null {
    this.current();
    const attributes = this.attributes;
    let prefixed: string | null = null;
    for (let at = 0; at < attributes.length; at++) {
      const { localName, prefix, value } = attributes[at];
      if (prefix === null ? localName === name : name === `${prefix}:${localName}`) return value;
      // SVG's older links are `xlink:href`.
      if (localName === name && name === "href") prefixed = value;
    }
    return this.isCustom ? (prefixed ?? this.defaultSemantics(name)) : prefixed;
  }

  hasAttr(name: string): boolean {
    return this.attr(name) !== null;
  }

  get parent(): PageNode | null {
    return (this.current().knownParent ??= nodeOrNull(flatParent(this.element) ?? this.element.parentElement));
  }

  children(): (PageNode | string)[] {
    const { element } = this;
    const children: (PageNode | string)[] = [];
    if (element.attachedShadow || this.name === "slot") for (const child of flatChildren(element)) this.addChild(children, child);
    else for (let child = element.firstChild; child; child = child.nextSibling) this.addChild(children, child);
    return children;
  }

  get frame(): PageDocument | null {
    const { contentNavigable } = this.element as Element & { contentNavigable?: { document: Document } | null };
    return contentNavigable ? documentOf(contentNavigable.document) : null;
  }

  style(property: string): string {
    const style = this.computedStyle;
    // Fast path: these are asked of every element.
    if (property === "display") return flowValuesOf(style).display;
    if (property === "visibility") return flowValuesOf(style).visibility;
    if (property === "direction") return style.values.declared.isRtl ? "rtl" : "ltr";
    if (property === "opacity" && style.has(MAY_MOVE) && isAnimatedAway(style)) return "0";
    return computed(style, property);
  }

  animates(property: string): boolean {
    return animatesProperty(this.computedStyle, property);
  }

  setsStyle(property: string): boolean {
    return this.computedStyle.values.declared.winner(property) !== null;
  }

  get isRendered(): boolean {
    return isRendered(this.element);
  }

  get mayPaint(): boolean {
    return this.computedStyle.has(MAY_PAINT);
  }

  get maySpace(): boolean {
    return this.computedStyle.has(MAY_SPACE);
  }

  get mayConceal(): boolean {
    return this.computedStyle.has(MAY_CONCEAL);
  }

  get mayMark(): boolean {
    return this.computedStyle.has(MAY_MARK);
  }

  get styleKey(): object {
    return this.computedStyle.values;
  }

  generated(which: "before" | "after"): Generated | null {
    const style = generatedStyleOf(this.computedStyle, which);
    return style && new BuiltinGenerated(style);
  }

  get marker(): string | null {
    return unusualMarkerOf(this.computedStyle);
  }

  get rectangle(): Rectangle {
    return rectOf(this.element);
  }

  get textRectangles(): Rectangle[] {
    const lines = [...flatChildren(this.element)].flatMap((child) => (isText(child) && /\S/.test(child.data) ? textRectsOf(child) : []));
    return lines.filter(({ width, height }) => width > 0 || height > 0);
  }

  get scrollArea(): Rectangle {
    return scrollAreaOf(this.element);
  }

  get container(): PageNode | null {
    return nodeOrNull(containingElementOf(this.element));
  }

  is(state: NodeState): boolean {
    const { element } = this;
    switch (state) {
      case "checked":
        return isHtml(element, "input") && element.checked;
      case "selected":
        return isHtml(element, "option") && element.selected;
      case "folded":
        return isHtml(element, "details") && isFolded(element);
      case "focused":
        return element.matchesState("focus");
      case "editingHost":
        return isEditingHost(element);
      case "submitButton":
        return isHtmlElement(element) && isSubmitButton(element);
      default:
        return element.matchesState(state);
    }
  }

  get value(): string {
    const { element } = this;
    return isHtml(element, "input") || isHtml(element, "textarea") || isHtml(element, "option")
      ? element.value
      : renderedText(element).trim();
  }

  get takesClicks(): boolean {
    const { element } = this;
    if (element.listeners === null || !PRESS_EVENTS.some((type) => element.hasListener(type))) return false;
    // A framework listens for every kind of event at its root, on behalf of what is inside.
    return !(element.hasListener("cut") && element.hasListener("drop"));
  }

  get takesDrops(): boolean {
    return this.element.hasListener("dragover");
  }

  findById(id: string): PageNode | null {
    return nodeOrNull(elementById(this.element.treeRoot, id));
  }

  labels(): PageNode[] {
    return labelsOf(this.element).map(nodeOf);
  }

  get labelledField(): PageNode | null {
    return isHtml(this.element, "label") ? nodeOrNull(this.element.control) : null;
  }

  get form(): PageNode | null {
    return isHtmlElement(this.element) && this.name !== "a" ? nodeOrNull(formOwner(this.element)) : null;
  }

  fields(): PageNode[] {
    return isHtml(this.element, "form") ? this.element.listedControls().map(nodeOf) : [];
  }

  // https://html.spec.whatwg.org/multipage/custom-elements.html#accessibility-semantics
  private defaultSemantics(name: string): string | null {
    return isHtmlElement(this.element) ? (this.element.attachedInternals?.attr(name) ?? null) : null;
  }

  private get computedStyle(): ElementStyle {
    this.current();
    return (this.knownStyle ??= this.findStyle());
  }

  private findStyle(): ElementStyle {
    const above = this.knownParent?.knownStyle;
    return above ? styleUnder(above, this.element) : styleOf(this.element);
  }

  private addChild(children: (PageNode | string)[], child: Node): void {
    if (isText(child)) children.push(child.data);
    else if (isElement(child)) {
      const node = nodeOf(child).current();
      node.knownParent = this.current();
      children.push(node);
    }
  }

  private current(): this {
    if (this.version === this.owner.contentVersion) return this;
    this.owner = this.element.nodeDocument;
    this.version = this.owner.contentVersion;
    this.attributes = this.element.attributeList;
    this.knownStyle = null;
    this.knownParent = undefined;
    return this;
  }
}

export class BuiltinDocument implements PageDocument {
  readonly dom: Document;
  private oftenAsked: { version: number; byName: Map<string, Element[]> } | null = null;
  private drawing: { version: number; isAsMeant: boolean } | null = null;

  constructor(document: Document) {
    this.dom = document;
  }

  get url(): string {
    return this.dom.URL;
  }

  get origin(): string {
    return serializeOrigin(this.dom.origin);
  }

  get title(): string {
    return titleOf(this.dom);
  }

  get root(): PageNode {
    return nodeOf(this.dom.documentElement ?? this.dom.createHtmlElement("html"));
  }

  get runsScripts(): boolean {
    return this.dom.scriptingEnabled;
  }

  /** A frame that has gone to another document leaves its old one unchanged, but without a window. */
  get version(): number {
    return this.dom.defaultView ? this.dom.contentVersion : -this.dom.contentVersion - 1;
  }

  get isDrawnAsMeant(): boolean {
    if (this.drawing?.version !== this.version) {
      const links = this.named("link").filter((each): each is HTMLLinkElement => isHtml(each, "link") && each.wantsSheet);
      const hasLost = hasLostItsSheets(links.map((link) => ({ address: link.attr("href") ?? "", isLost: !link.ownedSheet })));
      this.drawing = { version: this.version, isAsMeant: this.dom.defaultView !== null && !hasLost };
    }
    return this.drawing.isAsMeant;
  }

  get viewport(): Rectangle {
    return { x: 0, y: 0, ...viewportOf(this.dom) };
  }

  get scrollArea(): Rectangle {
    return documentScrollAreaOf(this.dom);
  }

  layersAt(x: number, y: number): Layer[] {
    return drawnBoxesAt(this.dom, { x, y }).map((box) => new BuiltinLayer(box, nodeOf(box.nearestElement)));
  }

  get fileChooser(): PageNode | null {
    return nodeOrNull(fileChooserOf(this.dom));
  }

  resolve(address: string): URL | null {
    return this.dom.parseUrl(address);
  }

  elementsNamed(name: string): PageNode[] {
    return this.named(name).map(nodeOf);
  }

  /** One pass finds all that a reading commonly asks for. */
  private named(name: string): Element[] {
    if (!OFTEN_ASKED.has(name)) return filterDescendants(this.dom, ({ localName }) => localName === name);
    if (this.oftenAsked?.version !== this.version) {
      const byName = new Map(Array.from(OFTEN_ASKED, (each): [string, Element[]] => [each, []]));
      for (let node: Node | null = this.dom; node; node = following(node, null)) {
        if (isElement(node)) byName.get(node.localName)?.push(node);
      }
      this.oftenAsked = { version: this.version, byName };
    }
    return this.oftenAsked.byName.get(name)!;
  }
}
