import type { HTMLElement } from "../html/elements/html-element.ts";
import { opaqueOrigin, type Origin } from "../html/origin.ts";
import type { DocumentParser } from "../html/parser/document-parser.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import type { Window } from "../html/window/window.ts";
import { parseUrl } from "../url/parse.ts";
import { asciiLowercase, interned } from "../../base/strings.ts";
import { currentWindow } from "../webidl/current.ts";
import { Comment } from "./comment.ts";
import { createElement } from "./create-element.ts";
import { DocumentFragment } from "./document-fragment.ts";
import type { DocumentType } from "./document-type.ts";
import { ElementNames, elementById } from "./element-names.ts";
import type { Element } from "./element.ts";
import type { EventTarget } from "./events/event-target.ts";
import type { Event } from "./events/event.ts";
import { validateAndExtract, validateName } from "./names.ts";
import { HTML_NS } from "./namespaces.ts";
import { DOCUMENT_NODE, isDoctype, isHtml, type HtmlElementNamed } from "./node-types.ts";
import type { Node } from "./node.ts";
import { ParentNode } from "./parent-node.ts";
import { Text } from "./text.ts";
import type { TreeWatcher } from "./tree-watcher.ts";
import { findChild } from "./tree.ts";

type CreationOptions = string | { is?: string };

// One counter for all documents, so that a cache is not fooled when its node is adopted.
let lastVersion = 0;

/** Other nodes get these on first use. Hot code reads the document all the time, and is fastest if all documents have one shape. */
const RARE_FIELDS = Object.fromEntries(
  ["eventHandlers", "registrations", "changeCounts", "childNodeList", "childCollection", "searches", "sheetList"].map((name) => [
    name,
    undefined,
  ]),
);

// Other standards add members to Document in:
// - css/animations/animation.ts
// - css/animations/view-transition.ts
// - css/fonts/font-face.ts
// - css/geometry/caret-position.ts
// - css/geometry/view-members.ts
// - dom/document-accessors.ts
// - dom/ranges/range.ts
// - dom/traversal/factories.ts
// - html/document/accessors.ts
// - html/document/create-event.ts
// - html/document/fullscreen.ts
// - html/document/obsolete.ts
// - html/document/visibility.ts
// - html/editing/commands.ts
// - html/markup/document-write.ts
// - html/markup/dom-parser.ts
// - html/window/document-members.ts
// - selection/selection.ts
// - xpath/xpath-evaluator.ts

// https://dom.spec.whatwg.org/#interface-document
export class Document extends ParentNode {
  readonly contentType: string;
  readonly isHtmlDocument: boolean;
  URL = "about:blank";
  origin: Origin = opaqueOrigin();
  characterSet = "UTF-8";
  quirksMode: "no-quirks" | "quirks" | "limited-quirks" = "no-quirks";
  readyState: "loading" | "interactive" | "complete" = "complete";
  /** The window that shows this document. Null for one that a script made, and once the page has left it. */
  defaultView: Window | null = null;
  /** Whose tasks and scripts serve this document. Null only where there is no page at all. */
  scope: GlobalScope | null;
  parser: DocumentParser | null = null;
  /** What an about:blank or srcdoc document resolves addresses against. */
  inheritedBaseUrl: string | null = null;
  /** The address that the first `base` element with an `href` gives. */
  baseElementUrl: string | null = null;

  /** Changes with the tree, an attribute, a text or a state. */
  contentVersion = ++lastVersion;
  connectedCount = 0;
  hasShadowRoots = false;
  hasLiveLists = false;
  isObserved = false;
  readonly names: ElementNames = new ElementNames(this);
  readonly watchers: TreeWatcher[] = [];
  readonly moduleStates: (object | undefined)[] = [];

  constructor(scope: GlobalScope | null, contentType = "text/html") {
    super(DOCUMENT_NODE, null as unknown as Document);
    this.nodeDocument = this;
    this.isConnected = true;
    this.scope = scope;
    this.contentType = contentType;
    this.isHtmlDocument = !/^(application|text)\/xml$|\+xml$/.test(contentType);
    if (scope) this.origin = scope.securityOrigin;
    Object.assign(this, RARE_FIELDS);
  }

  static construct(): Document {
    return new Document(currentWindow(), "application/xml");
  }

  contentChanged(): void {
    this.contentVersion = ++lastVersion;
  }

  get scriptingEnabled(): boolean {
    return this.defaultView?.scriptingEnabled ?? false;
  }

  get baseUrl(): string {
    return this.baseElementUrl ?? this.inheritedBaseUrl ?? this.URL;
  }

  // https://html.spec.whatwg.org/multipage/urls-and-fetching.html#encoding-parsing-a-url
  parseUrl(input: string): URL | null {
    return parseUrl(input, this.baseUrl, this.characterSet);
  }

  override parentForEvent(event: Event): EventTarget | null {
    return event.type === "load" ? null : this.defaultView;
  }

  cloneAlone(): Document {
    const copy = new (this.constructor as typeof Document)(this.scope, this.contentType);
    return Object.assign(copy, { URL: this.URL, origin: this.origin, characterSet: this.characterSet, quirksMode: this.quirksMode });
  }

  get nodeName(): string {
    return "#document";
  }

  override get ownerDocument(): null {
    return null;
  }

  override get textContent(): null {
    return null;
  }

  override set textContent(_value: string | null) {}

  get doctype(): DocumentType | null {
    return findChild(this, isDoctype);
  }

  get documentElement(): Element | null {
    return this.firstElementChild;
  }

  get head(): HTMLElement | null {
    return this.childOfHtml((node) => isHtml(node, "head"));
  }

  /** The `body` or `frameset`. */
  get bodyElement(): HTMLElement | null {
    return this.childOfHtml((node) => isHtml(node, "body") || isHtml(node, "frameset"));
  }

  private childOfHtml(test: (node: Node) => boolean): HTMLElement | null {
    const root = this.documentElement;
    return isHtml(root, "html") ? findChild(root, (node): node is HTMLElement => test(node)) : null;
  }

  getElementById(id: string): Element | null {
    return elementById(this, id);
  }

  createElement(localName: string, options?: CreationOptions): Element {
    validateName(localName, "element");
    const namespace = this.isHtmlDocument || this.contentType === "application/xhtml+xml" ? HTML_NS : null;
    return createElement(
      this,
      interned(this.isHtmlDocument ? asciiLowercase(localName) : localName),
      namespace,
      null,
      isValueIn(options),
      true,
    );
  }

  createElementNS(namespace: string | null, qualifiedName: string, options?: CreationOptions): Element {
    const { namespaceURI, prefix, localName } = validateAndExtract(namespace, qualifiedName, "element");
    return createElement(this, interned(localName), namespaceURI && interned(namespaceURI), prefix, isValueIn(options), true);
  }

  /** The engine's own way to make an HTML element, in a document of any type. */
  createHtmlElement<Name extends string>(localName: Name): HtmlElementNamed<Name> {
    return createElement(this, localName, HTML_NS) as HtmlElementNamed<Name>;
  }

  createDocumentFragment(): DocumentFragment {
    return new DocumentFragment(this);
  }

  createTextNode(data: string): Text {
    return new Text(this, data);
  }

  createComment(data: string): Comment {
    return new Comment(this, data);
  }
}

function isValueIn(options: CreationOptions | undefined): string | undefined {
  return typeof options === "object" ? options.is : undefined;
}

// https://dom.spec.whatwg.org/#xmldocument
export class XMLDocument extends Document {}
