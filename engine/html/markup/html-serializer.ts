// https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments
import type { Attribute } from "../../dom/attributes.ts";
import type { Element } from "../../dom/element.ts";
import { qualifiedNameOf } from "../../dom/names.ts";
import { HTML_NS, MATHML_NS, SVG_NS, XLINK_NS, XML_NS, XMLNS_NS } from "../../dom/namespaces.ts";
import { COMMENT_NODE, isDoctype, isElement, isHtml, isHtmlElement, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import type { ShadowRoot } from "../../dom/shadow-root.ts";
import { MarkupWriter } from "./markup-writer.ts";

export const VOID_ELEMENTS = new Set(
  "area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr".split(" "),
);
const RAW_TEXT_PARENTS = new Set(["style", "script", "xmp", "iframe", "noembed", "noframes", "plaintext"]);
const NAMESPACE_PREFIXES: Readonly<Record<string, string>> = { [XML_NS]: "xml", [XMLNS_NS]: "xmlns", [XLINK_NS]: "xlink" };

type ShadowFilter = (shadow: ShadowRoot) => boolean;

export function serializeChildren(parent: Node, includesShadow?: ShadowFilter): string {
  const serializer = new HtmlSerializer(includesShadow);
  serializer.writeChildren(parent);
  return serializer.text;
}

export function serializeNode(node: Node): string {
  const serializer = new HtmlSerializer();
  serializer.writeNode(node);
  return serializer.text;
}

const isVoid = (node: Node): boolean => isHtmlElement(node) && VOID_ELEMENTS.has(node.localName);

class HtmlSerializer extends MarkupWriter {
  private readonly includesShadow: ShadowFilter | undefined;

  constructor(includesShadow?: ShadowFilter) {
    super();
    this.includesShadow = includesShadow;
  }

  writeChildren(parent: Node): void {
    if (isVoid(parent)) return;
    const shadow = (parent as Element).attachedShadow;
    if (shadow && this.includesShadow?.(shadow)) this.writeShadow(shadow);
    for (let child = (isHtml(parent, "template") ? parent.content : parent).firstChild; child; child = child.nextSibling)
      this.writeNode(child);
  }

  writeNode(node: Node): void {
    if (isElement(node)) this.writeElement(node);
    else if (isText(node)) this.writeEscaped(node.data, hasRawText(node.parentNode) ? null : /[&\u00a0<>]/g);
    else if (isDoctype(node)) this.write(`<!DOCTYPE ${node.name}>`);
    else this.write(node.nodeType === COMMENT_NODE ? `<!--${node.nodeValue}-->` : `<?${node.nodeName} ${node.nodeValue}>`);
  }

  private writeElement(element: Element): void {
    const { namespaceURI, isValue } = element;
    const name =
      namespaceURI === HTML_NS || namespaceURI === SVG_NS || namespaceURI === MATHML_NS ? element.localName : qualifiedNameOf(element);
    this.write(`<${name}`);
    if (isValue !== undefined && !element.hasAttr("is")) this.writeAttribute("is", isValue, /[&\u00a0"<>]/g);
    for (const attribute of element.attributeList) this.writeAttribute(attributeName(attribute), attribute.value, /[&\u00a0"<>]/g);
    this.write(">");
    if (isVoid(element)) return;
    this.writeChildren(element);
    this.write(`</${name}>`);
  }

  private writeShadow(shadow: ShadowRoot): void {
    const options = { delegatesfocus: shadow.delegatesFocus, serializable: shadow.serializable, clonable: shadow.clonable };
    const flags = Object.entries(options).map(([name, isSet]) => (isSet ? ` shadowroot${name}=""` : ""));
    this.write(`<template shadowrootmode="${shadow.mode}"${flags.join("")}>`);
    this.writeChildren(shadow);
    this.write("</template>");
  }
}

function hasRawText(parent: Node | null): boolean {
  return (
    isHtmlElement(parent) &&
    (RAW_TEXT_PARENTS.has(parent.localName) || (parent.localName === "noscript" && parent.nodeDocument.scriptingEnabled))
  );
}

function attributeName(attribute: Attribute): string {
  const prefix = attribute.namespaceURI && NAMESPACE_PREFIXES[attribute.namespaceURI];
  if (typeof prefix !== "string") return qualifiedNameOf(attribute);
  return attribute.localName === "xmlns" ? "xmlns" : `${prefix}:${attribute.localName}`;
}
