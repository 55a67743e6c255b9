// https://html.spec.whatwg.org/multipage/xhtml.html#parsing-xhtml-documents
import { SaxesParser } from "saxes";
import { appendAttribute, createAttribute } from "../../dom/attributes.ts";
import { CDATASection } from "../../dom/cdata-section.ts";
import { createElement } from "../../dom/create-element.ts";
import type { DocumentFragment } from "../../dom/document-fragment.ts";
import { DocumentType } from "../../dom/document-type.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { insert, replaceAll } from "../../dom/mutation.ts";
import { locateNamespace } from "../../dom/namespace-lookup.ts";
import { isDocument, isHtml } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { ProcessingInstruction } from "../../dom/processing-instruction.ts";
import { DOMException } from "../../webidl/dom-exception.ts";

const ERROR_NAMESPACE = "http://www.mozilla.org/newlayout/xml/parsererror.xml";
const DOCTYPE = /^\s*([^\s[]+)(?:\s+PUBLIC\s+(["'])(.*?)\2|\s+SYSTEM)?(?:\s+(["'])(.*?)\4)?/s;

/** Fills an empty document. If the text is not well-formed, it then holds a `parsererror` element alone. */
export function parseXmlInto(document: Document, xml: string): void {
  try {
    build(document, xml);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    replaceAll(createElement(document, "parsererror", ERROR_NAMESPACE), document);
    document.documentElement!.append(error.message);
  }
}

export function parseXmlFragment(context: Element, xml: string): DocumentFragment {
  const fragment = context.nodeDocument.createDocumentFragment();
  build(fragment, xml, (prefix) => locateNamespace(context, prefix || null) ?? undefined);
  return fragment;
}

function build(root: ParentNode, xml: string, resolvePrefix?: (prefix: string) => string | undefined): void {
  const document = root.nodeDocument;
  const parser = new SaxesParser({ xmlns: true, fragment: !isDocument(root), resolvePrefix });
  const open: ParentNode[] = [root];
  function append(node: Node): void {
    const parent = open.at(-1)!;
    insert(node, isHtml(parent, "template") ? parent.content : parent, null);
  }

  parser.on("error", (error) => {
    throw new DOMException(error.message, "SyntaxError");
  });
  parser.on("text", (text) => isDocument(open.at(-1)) || append(document.createTextNode(text)));
  parser.on("cdata", (text) => append(new CDATASection(document, text)));
  parser.on("comment", (text) => append(document.createComment(text)));
  parser.on("processinginstruction", ({ target, body }) => append(new ProcessingInstruction(document, target, body)));
  parser.on("doctype", (declaration) => {
    const [, name = "", , publicId, , systemId] = declaration.match(DOCTYPE) ?? [];
    append(new DocumentType(document, name, publicId, systemId));
  });
  parser.on("opentag", (tag) => {
    const element = createElement(document, tag.local, tag.uri || null, tag.prefix || null);
    element.parserCreated(true);
    for (const { local, value, uri, prefix } of Object.values(tag.attributes)) {
      appendAttribute(element, createAttribute(local, value, uri || null, prefix || null));
    }
    append(element);
    open.push(element);
  });
  parser.on("closetag", () => (open.pop() as Element).finishedParsing());
  parser.write(xml).close();
}
