import type { ElementStyle } from "../css/cascade/element-style.ts";
import type { DeclarationBlock } from "../css/properties/declaration-block.ts";
import { handlerAttributeChanged } from "../html/scripting/event-handlers.ts";
import type { ScrollOffset } from "../layout/view/scroll-offsets.ts";
import { asciiUppercase, interned } from "../../base/strings.ts";
import {
  appendAttribute,
  attributeByName,
  attributeByNamespace,
  changeAttribute,
  createAttribute,
  normalizeAttributeName,
  removeAttribute,
  valueAmong,
  type Attribute,
} from "./attributes.ts";
import type { ParsedClasses } from "../../base/class-lists.ts";
import { parseClasses } from "./class-names.ts";
import { createElement } from "./create-element.ts";
import type { CustomElementDefinition, CustomState } from "./custom-elements/definition.ts";
import type { Reaction } from "./custom-elements/reactions.ts";
import type { Document } from "./document.ts";
import { qualifiedNameOf, validateAndExtract, validateName } from "./names.ts";
import { HTML_NS } from "./namespaces.ts";
import { ELEMENT_NODE } from "./node-types.ts";
import { ParentNode } from "./parent-node.ts";
import { attachShadowRoot, type ShadowRoot, type ShadowRootInit } from "./shadow-root.ts";
import { slotAttributeChanged } from "./slots.ts";

// Other standards add members to Element in:
// - css/animations/animation.ts
// - css/cssom/style-members.ts
// - css/geometry/view-members.ts
// - css/selectors/query-members.ts
// - dom/element-accessors.ts
// - html/document/fullscreen.ts
// - html/input/pointer.ts
// - html/markup/inner-html.ts

// https://dom.spec.whatwg.org/#interface-element
export class Element extends ParentNode {
  static readonly tags: readonly string[] = ["*"];

  readonly localName: string;
  readonly namespaceURI: string | null;
  prefix: string | null = null;
  /** Only attributes.ts writes this. */
  attributeList: Attribute[] = [];
  /** The shadow root, open or closed. */
  attachedShadow: ShadowRoot | null = null;
  customState: CustomState = "uncustomized";
  /** The cascade's own, which it checks before use. */
  knownStyle: ElementStyle | null = null;
  /** The embedder's own. The engine never reads it. */
  embedderData: unknown = null;
  /** What finished animations still hold in place. */
  declare animatedStyle: DeclarationBlock | undefined;
  /** Layout's own. */
  declare scrollOffset: ScrollOffset | undefined;
  private splitClasses: ParsedClasses | null = null;
  declare isValue: string | undefined;
  declare definition: CustomElementDefinition | undefined;
  declare reactions: Reaction[] | undefined;

  constructor(document: Document, localName: string, namespaceURI: string | null) {
    super(ELEMENT_NODE, document);
    this.localName = localName;
    this.namespaceURI = namespaceURI;
  }

  /** An attribute in no namespace was set or removed, by the parser too. Overrides call `super`. */
  attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    if (name === "class") this.splitClasses = null;
    else if (name === "slot") slotAttributeChanged(this, oldValue ?? "");
    else if (name[0] === "o" && name[1] === "n") handlerAttributeChanged(this, name, value);
  }

  override removingSteps(_oldParent: ParentNode): void {
    this.scrollOffset &&= undefined;
  }

  /** The parser has made this element, and is about to give it its attributes. */
  parserCreated(_forFragment: boolean): void {}

  /** The parser has passed this element's end. */
  finishedParsing(): void {}

  /** This has just been constructed as, or upgraded to, a custom element. */
  becameCustom(): void {}

  /** Answers for a pseudo-class that depends on the kind of element, by its name: "checked", "disabled", "open". */
  matchesState(_pseudoClass: string): boolean {
    return false;
  }

  /** Call when an answer of `matchesState`, or anything else that selectors see outside the tree and attributes, has changed. */
  stateChanged(): void {
    this.nodeDocument.contentChanged();
    for (const watcher of this.nodeDocument.watchers) watcher.stateChanged?.(this);
  }

  cloneAlone(document: Document): Element {
    const copy = createElement(document, this.localName, this.namespaceURI, this.prefix, this.isValue);
    for (const { localName, value, namespaceURI, prefix } of this.attributeList) {
      appendAttribute(copy, createAttribute(localName, value, namespaceURI, prefix));
    }
    return copy;
  }

  // The engine's own way to an attribute in no namespace, by its exact name.

  attr(localName: string): string | null {
    return valueAmong(this.attributeList, localName);
  }

  hasAttr(localName: string): boolean {
    return valueAmong(this.attributeList, localName) !== null;
  }

  /** Null removes the attribute. */
  setAttr(localName: string, value: string | null): void {
    const attribute = attributeByNamespace(this, null, localName);
    if (value === null) removeAttribute(this, attribute);
    else if (attribute) changeAttribute(this, attribute, value);
    else appendAttribute(this, createAttribute(localName, value));
  }

  get parsedClasses(): ParsedClasses {
    return (this.splitClasses ??= parseClasses(this.nodeDocument, this.attr("class") ?? ""));
  }

  get classNames(): readonly string[] {
    return this.parsedClasses.names;
  }

  get isHtmlInHtmlDocument(): boolean {
    return this.namespaceURI === HTML_NS && this.nodeDocument.isHtmlDocument;
  }

  get tagName(): string {
    return this.isHtmlInHtmlDocument ? asciiUppercase(qualifiedNameOf(this)) : qualifiedNameOf(this);
  }

  get nodeName(): string {
    return this.tagName;
  }

  hasAttributes(): boolean {
    return this.attributeList.length > 0;
  }

  getAttributeNames(): string[] {
    return this.attributeList.map(qualifiedNameOf);
  }

  getAttribute(qualifiedName: string): string | null {
    return attributeByName(this, qualifiedName)?.value ?? null;
  }

  getAttributeNS(namespace: string | null, localName: string): string | null {
    return attributeByNamespace(this, namespace, localName)?.value ?? null;
  }

  hasAttribute(qualifiedName: string): boolean {
    return attributeByName(this, qualifiedName) !== undefined;
  }

  hasAttributeNS(namespace: string | null, localName: string): boolean {
    return attributeByNamespace(this, namespace, localName) !== undefined;
  }

  setAttribute(qualifiedName: string, value: string): void {
    validateName(qualifiedName, "attribute");
    const attribute = attributeByName(this, qualifiedName);
    if (attribute) changeAttribute(this, attribute, value);
    else appendAttribute(this, createAttribute(interned(normalizeAttributeName(this, qualifiedName)), value));
  }

  setAttributeNS(namespace: string | null, qualifiedName: string, value: string): void {
    const { namespaceURI, prefix, localName } = validateAndExtract(namespace, qualifiedName, "attribute");
    const attribute = attributeByNamespace(this, namespaceURI, localName);
    if (attribute) changeAttribute(this, attribute, value);
    else appendAttribute(this, createAttribute(localName, value, namespaceURI, prefix));
  }

  removeAttribute(qualifiedName: string): void {
    removeAttribute(this, attributeByName(this, qualifiedName));
  }

  removeAttributeNS(namespace: string | null, localName: string): void {
    removeAttribute(this, attributeByNamespace(this, namespace, localName));
  }

  toggleAttribute(qualifiedName: string, force?: boolean): boolean {
    validateName(qualifiedName, "attribute");
    const present = this.hasAttribute(qualifiedName);
    const wanted = force ?? !present;
    if (wanted && !present) this.setAttribute(qualifiedName, "");
    if (present && !wanted) this.removeAttribute(qualifiedName);
    return wanted;
  }

  attachShadow(init: ShadowRootInit): ShadowRoot {
    return attachShadowRoot(this, init);
  }

  get shadowRoot(): ShadowRoot | null {
    return this.attachedShadow?.mode === "open" ? this.attachedShadow : null;
  }
}
