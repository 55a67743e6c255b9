// https://w3c.github.io/DOM-Parsing/#dfn-xml-serialization
import type { DocumentType } from "../../dom/document-type.ts";
import type { Element } from "../../dom/element.ts";
import { HTML_NS, XML_NS, XMLNS_NS } from "../../dom/namespaces.ts";
import {
  CDATA_SECTION_NODE,
  COMMENT_NODE,
  isAttr,
  isCharacterData,
  isDoctype,
  isElement,
  isHtml,
  TEXT_NODE,
} from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { VOID_ELEMENTS } from "./html-serializer.ts";
import { MarkupWriter } from "./markup-writer.ts";

/** The namespace of each prefix in scope. The empty prefix has the default one. */
type Prefixes = Map<string, string | null>;

const IN_ATTRIBUTE = /[&"<>\t\n\r]/g;

export function serializeXml(nodes: Node[]): string {
  const writer = new XmlWriter();
  for (const node of nodes) writer.writeNode(node, new Map([["xml", XML_NS]]));
  return writer.text;
}

// https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#xmlserializer
export class XMLSerializer extends PlatformObject {
  serializeToString(root: Node): string {
    return serializeXml([root]);
  }
}

class XmlWriter extends MarkupWriter {
  private generatedPrefixes = 0;

  writeNode(node: Node, prefixes: Prefixes): void {
    if (isElement(node)) this.writeElement(node, new Map(prefixes));
    else if (isDoctype(node)) this.write(doctypeMarkup(node));
    else if (isAttr(node)) this.writeEscaped(node.value, IN_ATTRIBUTE);
    else if (!isCharacterData(node)) this.writeChildren(node, prefixes);
    else if (node.nodeType === TEXT_NODE) this.writeEscaped(node.data, /[&<>]/g);
    else if (node.nodeType === CDATA_SECTION_NODE) this.write(`<![CDATA[${node.data}]]>`);
    else this.write(node.nodeType === COMMENT_NODE ? `<!--${node.data}-->` : `<?${node.nodeName} ${node.data}?>`);
  }

  private writeChildren(parent: Node, prefixes: Prefixes): void {
    for (let child = (isHtml(parent, "template") ? parent.content : parent).firstChild; child; child = child.nextSibling)
      this.writeNode(child, prefixes);
  }

  private writeElement(element: Element, prefixes: Prefixes): void {
    const { namespaceURI, localName } = element;
    const inherited = prefixes.get("") ?? null;
    const declarations = element.attributeList.filter((each) => each.namespaceURI === XMLNS_NS);
    for (const { prefix, localName: declared, value } of declarations) prefixes.set(prefix ? declared : "", value || null);

    const isDefault = namespaceURI === inherited || (element.prefix === null && namespaceURI === prefixes.get(""));
    let prefix = isDefault || !namespaceURI ? "" : (prefixFor(prefixes, namespaceURI, element.prefix) ?? element.prefix ?? "");
    const needsDeclaration = (prefixes.get(prefix) ?? null) !== namespaceURI;
    if (needsDeclaration && prefix && declarations.some((each) => each.localName === prefix)) prefix = this.newPrefix();
    const name = prefix ? `${prefix}:${localName}` : localName;
    this.write(`<${name}`);
    if (needsDeclaration && (prefix || namespaceURI !== inherited)) this.declare(prefixes, prefix, namespaceURI);
    else prefixes.set(prefix, namespaceURI);
    this.writeAttributes(element, prefixes, !prefix && (needsDeclaration || namespaceURI === inherited));

    const isEmpty = !element.firstChild && (namespaceURI !== HTML_NS || VOID_ELEMENTS.has(localName));
    if (isEmpty) return this.write(namespaceURI === HTML_NS ? " />" : "/>");
    this.write(">");
    this.writeChildren(element, prefixes);
    this.write(`</${name}>`);
  }

  private writeAttributes(element: Element, prefixes: Prefixes, dropsDefaultDeclaration: boolean): void {
    for (const { namespaceURI, prefix: own, localName, value } of element.attributeList) {
      if (localName === "xmlns" && !own && (dropsDefaultDeclaration || !namespaceURI)) continue;
      let prefix = !namespaceURI || namespaceURI === XMLNS_NS ? own : prefixFor(prefixes, namespaceURI, own);
      if (prefix === undefined) this.declare(prefixes, (prefix = own && !prefixes.has(own) ? own : this.newPrefix()), namespaceURI);
      this.writeAttribute(prefix ? `${prefix}:${localName}` : localName, value, IN_ATTRIBUTE);
    }
  }

  private declare(prefixes: Prefixes, prefix: string, namespace: string | null): void {
    prefixes.set(prefix, namespace);
    this.writeAttribute(prefix ? `xmlns:${prefix}` : "xmlns", namespace ?? "", IN_ATTRIBUTE);
  }

  private newPrefix(): string {
    return `ns${++this.generatedPrefixes}`;
  }
}

function prefixFor(prefixes: Prefixes, namespace: string, preferred: string | null): string | undefined {
  if (preferred && prefixes.get(preferred) === namespace) return preferred;
  return [...prefixes].findLast(([prefix, bound]) => prefix && bound === namespace)?.[0];
}

function doctypeMarkup({ name, publicId, systemId }: DocumentType): string {
  const keyword = publicId ? ` PUBLIC "${publicId}"` : systemId && " SYSTEM";
  return `<!DOCTYPE ${name}${keyword}${systemId && ` "${systemId}"`}>`;
}
