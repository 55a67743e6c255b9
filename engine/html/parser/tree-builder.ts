// parse5's tree construction, with what a browser adds: custom elements, declarative shadow roots and a depth limit.
import { html, InsertionMode, Parser, type Token } from "parse5";
import { appendAttribute, initializeAttributes } from "../../dom/attributes.ts";
import { createElement } from "../../dom/create-element.ts";
import { lookUpDefinition } from "../../dom/custom-elements/definition.ts";
import { closeReactionScope, openReactionScope } from "../../dom/custom-elements/reactions.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { insertLeaf } from "../../dom/mutation.ts";
import { isElement } from "../../dom/node-types.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { attachShadowRoot } from "../../dom/shadow-root.ts";
import { asciiLowercase } from "../../../base/strings.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import type { HTMLTemplateElement } from "../elements/html-template-element.ts";
import { attributesFrom, DomAdapter, type DomTypes } from "./dom-adapter.ts";
import { RunTokenizer } from "./run-tokenizer.ts";

export interface BuildOptions {
  scripting: boolean;
  /** The element whose content a fragment is. */
  context?: Element;
  declarativeShadowRoots: boolean;
}

/** Deeper elements become siblings, as in browsers. The parser's work for each tag grows with the depth. */
const MAX_DEPTH = 512;
/** Closing one of these early would leave the parser in the wrong insertion mode. */
const SETS_MODE = new Set(["table", "tbody", "thead", "tfoot", "tr", "td", "th", "caption", "colgroup", "select", "template", "frameset"]);

const ENDS_PLAINLY = new Set("div span p li ul ol section label button h1 h2 h3 h4 h5 h6".split(" ").map(html.getTagID));

const isNamedIs = ({ name }: Token.Attribute): boolean => name === "is";

export class TreeBuilder extends Parser<DomTypes> {
  /** True while a custom element's constructor runs. `document.write` then throws. */
  isConstructing = false;
  private readonly sink: DomAdapter;
  private readonly buildOptions: BuildOptions;

  /** `root` is the document itself, or a stand-in for it when the result is a fragment. */
  constructor(root: ParentNode, options: BuildOptions) {
    const sink = new DomAdapter(root.nodeDocument);
    super({ treeAdapter: sink, scriptingEnabled: options.scripting }, root as Document, options.context ?? null);
    const { inForeignNode } = this.tokenizer;
    this.tokenizer = new RunTokenizer(this.options, this);
    this.tokenizer.inForeignNode = inForeignNode;
    this.sink = sink;
    this.buildOptions = options;
  }

  /** Parses a piece of input. Text at its end is in the tree afterwards. */
  feed(chunk: string, isLast: boolean): void {
    this.tokenizer.write(chunk, isLast);
    if (!isLast) this.tokenizer.flushCharacters();
    this.sink.flushText();
    if (isLast) while (this.openElements.stackTop >= 0) this.openElements.pop();
  }

  // https://html.spec.whatwg.org/multipage/parsing.html#html-fragment-parsing-algorithm
  beginFragment(): void {
    if (this.fragmentContextID === html.TAG_ID.TEMPLATE) this.tmplInsertionModeStack.push(InsertionMode.IN_TEMPLATE);
    this._initTokenizerForFragmentParsing();
    this._insertFakeRootElement();
    this._resetInsertionMode();
    this._findFormInFragmentContext();
  }

  override onStartTag(token: Token.TagToken): void {
    const { stackTop, current } = this.openElements;
    if (stackTop >= MAX_DEPTH && !SETS_MODE.has((current as Element).localName)) this.openElements.pop();
    if (stackTop < MAX_DEPTH * 2) super.onStartTag(token);
  }

  /** Fast path: most end tags close the current element, and do nothing else. */
  override onEndTag(token: Token.TagToken): void {
    const isPlain = this.insertionMode === InsertionMode.IN_BODY && !this.currentNotInHTML && ENDS_PLAINLY.has(token.tagID);
    if (!isPlain || token.tagID !== this.openElements.currentTagId) return super.onEndTag(token);
    this.skipNextNewLine = false;
    this.openElements.pop();
  }

  /** Fast path: where no element is custom, no script has seen the new one. */
  override _attachElementToTree(element: Element, location: null, place: { parent: ParentNode; beforeElement: Element | null }): void {
    const { parent, beforeElement } = place;
    if (beforeElement || !isElement(parent) || parent.nodeDocument.defaultView?.elementDefinitions.size) {
      super._attachElementToTree(element, location, place);
    } else insertLeaf(element, parent, null);
  }

  // https://html.spec.whatwg.org/multipage/parsing.html#create-an-element-for-the-token
  override _createElement(tagName: string, namespace: html.NS, attributes: Token.Attribute[], intendedParent: ParentNode): Element {
    this.sink.flushText();
    const document = intendedParent.nodeDocument;
    const is = attributes.find(isNamedIs)?.value;
    const runsScript = !this.fragmentContext && namespace === html.NS.HTML && lookUpDefinition(document, tagName, is) !== undefined;
    if (!runsScript) return this.makeElement(document, tagName, namespace, attributes, is, false);

    this.isConstructing = true;
    document.scope?.agent.checkpoint();
    openReactionScope();
    try {
      return this.makeElement(document, tagName, namespace, attributes, is, true);
    } finally {
      closeReactionScope();
      this.isConstructing = false;
    }
  }

  private makeElement(
    document: Document,
    name: string,
    namespace: string,
    attributes: Token.Attribute[],
    is: string | undefined,
    now: boolean,
  ): Element {
    const element = createElement(document, name, namespace, null, is, now);
    element.parserCreated(this.fragmentContext !== null);
    if (name === "script") (element as { startLine?: number }).startLine = this.tokenizer.preprocessor.line;
    if (now) for (const attribute of attributesFrom(attributes)) appendAttribute(element, attribute);
    else if (attributes.length > 0) initializeAttributes(element, attributesFrom(attributes));
    if (this.formElement && this.openElements.tmplCount === 0) {
      (element as { associateWithParserForm?(form: Element): void }).associateWithParserForm?.(this.formElement);
    }
    return element;
  }

  // https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inhead:attr-template-shadowrootmode
  override _insertTemplate(token: Token.TagToken): void {
    const { parent, beforeElement } = this._getInsertionLocation();
    const template = this._createElement(token.tagName, html.NS.HTML, token.attrs, parent) as HTMLTemplateElement;
    const host = this.openElements.current as Element;
    const mayAttach = this.buildOptions.declarativeShadowRoots && host !== this.openElements.items[0];
    if (!mayAttach || !attachDeclaratively(template, host)) this.sink.insertBefore(parent, template, beforeElement);
    this.openElements.push(template, token.tagID);
  }
}

function attachDeclaratively(template: HTMLTemplateElement, host: Element): boolean {
  const mode = asciiLowercase(template.attr("shadowrootmode") ?? "");
  if ((mode !== "open" && mode !== "closed") || host.attachedShadow) return false;
  const has = (option: string): boolean => template.hasAttr(`shadowroot${option}`);
  try {
    const shadow = attachShadowRoot(host, {
      mode,
      clonable: has("clonable"),
      serializable: has("serializable"),
      delegatesFocus: has("delegatesfocus"),
    });
    shadow.isDeclarative = shadow.availableToInternals = true;
    template.content = shadow;
    return true;
  } catch (error) {
    if (error instanceof DOMException) return false;
    throw error;
  }
}
