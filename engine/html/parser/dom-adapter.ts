import type { html, Token, TreeAdapter, TreeAdapterTypeMap } from "parse5";
import { appendAttribute, createAttribute, type Attribute } from "../../dom/attributes.ts";
import { Comment } from "../../dom/comment.ts";
import { createElement } from "../../dom/create-element.ts";
import { withReactions } from "../../dom/custom-elements/reactions.ts";
import type { DocumentFragment } from "../../dom/document-fragment.ts";
import { DocumentType } from "../../dom/document-type.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { insert, insertLeaf, remove } from "../../dom/mutation.ts";
import { COMMENT_NODE, isDoctype, isDocument, isElement, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { Text } from "../../dom/text.ts";
import { childrenOf, isInclusiveAncestor } from "../../dom/tree.ts";
import type { HTMLTemplateElement } from "../elements/html-template-element.ts";

export type DomTypes = TreeAdapterTypeMap<
  Node,
  ParentNode,
  Node,
  Document,
  DocumentFragment,
  Element,
  Comment,
  Text,
  HTMLTemplateElement,
  DocumentType
>;

/** Further attributes of one element are dropped, since every look-up goes through the list. */
const MAX_ATTRIBUTES = 1024;

const toAttribute = ({ name, value, namespace, prefix }: Token.Attribute): Attribute =>
  createAttribute(name, value, namespace, prefix || null);

export function attributesFrom(tokens: Token.Attribute[]): Attribute[] {
  return (tokens.length > MAX_ATTRIBUTES ? tokens.slice(0, MAX_ATTRIBUTES) : tokens).map(toAttribute);
}

/** Lets parse5 write straight into our DOM. It hands text over a word at a time, so it is gathered here and inserted once. */
export class DomAdapter implements TreeAdapter<DomTypes> {
  private readonly document: Document;
  private text = "";
  private textParent: ParentNode | null = null;
  private textBefore: Node | null = null;

  constructor(document: Document) {
    this.document = document;
  }

  flushText(): void {
    const { text, textParent: parent } = this;
    if (!parent) return;
    this.text = "";
    this.textParent = null;
    const before = this.textBefore?.parentNode === parent ? this.textBefore : null;
    const previous = before ? before.previousSibling : parent.lastChild;
    if (isText(previous)) previous.appendData(text);
    else if (!isDocument(parent)) insertLeaf(new Text(parent.nodeDocument, text), parent, before);
  }

  insertText(parent: ParentNode, text: string): void {
    this.insertTextBefore(parent, text, null);
  }

  insertTextBefore(parent: ParentNode, text: string, before: Node | null): void {
    if (parent !== this.textParent || before !== this.textBefore) this.flushText();
    this.textParent = parent;
    this.textBefore = before;
    this.text += text;
  }

  appendChild(parent: ParentNode, node: Node): void {
    this.insertBefore(parent, node, null);
  }

  insertBefore(parent: ParentNode, node: Node, before: Node | null): void {
    this.flushText();
    // A script may have moved nodes about since the parser last saw them.
    if (isInclusiveAncestor(node, parent) || (isDocument(parent) && isElement(node) && parent.documentElement)) return;
    const next = before?.parentNode === parent ? before : null;
    if (this.document.defaultView?.elementDefinitions.size && parent.isConnected) withReactions(() => insert(node, parent, next));
    else insert(node, parent, next);
  }

  detachNode(node: Node): void {
    this.flushText();
    remove(node);
  }

  onItemPop(element: Element): void {
    this.flushText();
    element.finishedParsing();
  }

  adoptAttributes(element: Element, attributes: Token.Attribute[]): void {
    if (element.attributeList.length >= MAX_ATTRIBUTES) return;
    for (const attribute of attributesFrom(attributes)) if (!element.hasAttr(attribute.localName)) appendAttribute(element, attribute);
  }

  getChildNodes(parent: ParentNode): Node[] {
    this.flushText();
    return childrenOf(parent);
  }

  getFirstChild(parent: ParentNode): Node | null {
    this.flushText();
    return parent.firstChild;
  }

  getAttrList(element: Element): Token.Attribute[] {
    return element.attributeList.map(({ localName, value }) => ({ name: localName, value }));
  }

  setDocumentType(document: Document, name: string, publicId: string, systemId: string): void {
    if (!document.firstElementChild) insert(new DocumentType(document, name, publicId, systemId), document, null);
  }

  setDocumentMode(document: Document, mode: html.DOCUMENT_MODE): void {
    if (document.URL !== "about:srcdoc") document.quirksMode = mode;
  }

  getDocumentMode = (): html.DOCUMENT_MODE => this.document.quirksMode as html.DOCUMENT_MODE;
  createDocument = (): Document => this.document;
  createDocumentFragment = (): DocumentFragment => this.document.createDocumentFragment();
  createElement = (name: string, namespace: html.NS): Element => createElement(this.document, name, namespace);
  createCommentNode = (data: string): Comment => new Comment(this.document, data);
  createTextNode = (data: string): Text => this.document.createTextNode(data);
  getTemplateContent = (template: HTMLTemplateElement): DocumentFragment => template.content;
  setTemplateContent = noop;
  getParentNode = parentOf;
  getTagName = localNameOf;
  getNamespaceURI = namespaceOf;
  getTextNodeContent = dataOf;
  getCommentNodeContent = dataOf;
  getDocumentTypeNodeName = (doctype: DocumentType): string => doctype.name;
  getDocumentTypeNodePublicId = (doctype: DocumentType): string => doctype.publicId;
  getDocumentTypeNodeSystemId = (doctype: DocumentType): string => doctype.systemId;
  isElementNode = isElement;
  isTextNode = isText;
  isDocumentTypeNode = isDoctype;
  isCommentNode = (node: Node): node is Comment => node.nodeType === COMMENT_NODE;
  getNodeSourceCodeLocation = (): null => null;
  setNodeSourceCodeLocation = noop;
  updateNodeSourceCodeLocation = noop;
}

function noop(): void {}
const parentOf = (node: Node): ParentNode | null => node.parentNode;
const localNameOf = (element: Element): string => element.localName;
const namespaceOf = (element: Element): html.NS => element.namespaceURI as html.NS;
const dataOf = (node: Text | Comment): string => node.data;
