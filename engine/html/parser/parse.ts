// Parsing that runs no script and waits for nothing.
import type { DocumentFragment } from "../../dom/document-fragment.ts";
import { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { insert } from "../../dom/mutation.ts";
import { isHtml } from "../../dom/node-types.ts";
import { childrenOf } from "../../dom/tree.ts";
import type { GlobalScope } from "../scripting/global-scope.ts";
import { TreeBuilder } from "./tree-builder.ts";
import { parseXmlFragment } from "./xml-parser.ts";

/** A document with no window. */
export function parseHtmlDocument(
  html: string,
  url = "about:blank",
  scope: GlobalScope | null = null,
  declarativeShadowRoots = true,
): Document {
  const document = new Document(scope);
  document.URL = url;
  new TreeBuilder(document, { scripting: false, declarativeShadowRoots }).feed(html, true);
  return document;
}

/** The markup needs the tokenizer only if it has one of these. */
const MARKUP = /[<&\0\r]/;
const KEEPS_PLAIN_TEXT = new Set(["div", "span", "p", "a", "li", "button", "label", "b", "strong", "h1", "h2", "h3", "style", "option"]);

// https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#fragment-parsing-algorithm-steps
export function parseFragment(context: Element, markup: string, declarativeShadowRoots = false): DocumentFragment {
  const document = isHtml(context, "template") ? context.content.nodeDocument : context.nodeDocument;
  if (!context.nodeDocument.isHtmlDocument && !declarativeShadowRoots) return parseXmlFragment(context, markup);
  const fragment = document.createDocumentFragment();
  if (KEEPS_PLAIN_TEXT.has(context.localName) && !MARKUP.test(markup)) {
    if (markup) fragment.append(markup);
    return fragment;
  }
  const root = document.createDocumentFragment();
  const builder = new TreeBuilder(root, { scripting: document.scriptingEnabled, context, declarativeShadowRoots });
  builder.beginFragment();
  builder.feed(markup, true);
  for (const child of childrenOf(root.firstChild!)) insert(child, fragment, null);
  return fragment;
}
