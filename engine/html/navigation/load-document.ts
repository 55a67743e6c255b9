// https://html.spec.whatwg.org/multipage/document-lifecycle.html#shared-document-creation-infrastructure
import { MIMEType } from "whatwg-mimetype";
import { appendHtmlSkeleton } from "../../dom/dom-implementation.ts";
import { decodeText, mimeTypeOf } from "../../encoding/decode.ts";
import { headerValue, type WholeResponse } from "../../net/messages.ts";
import { DocumentParser } from "../parser/document-parser.ts";
import { preloadResources } from "../parser/preload-scanner.ts";
import { finishLoading } from "../parser/the-end.ts";
import { asHtml, needsHtmlParser } from "../parser/xhtml.ts";
import { parseXmlInto } from "../parser/xml-parser.ts";
import type { Window } from "../window/window.ts";
import { startRefresh } from "./refresh.ts";

const LOOKS_LIKE_HTML = /^\s*<(?:!doctype html|!--|(?:html|head|script|iframe|h1|div|font|table|a|style|title|b|body|br|p|meta)[\s>])/i;

/** A PDF, a zip, an older Office file, or a picture. */
const IS_NO_HTML = /^(\s*%PDF-\d|PK\x03\x04|\xd0\xcf\x11\xe0|\x89PNG|\xff\xd8\xff|GIF8[79]a)/;

/** A response's type without parameters, sniffed if the server gave none. Departure: a file that is served as HTML is not parsed as that. */
export function documentTypeOf(response: WholeResponse): string {
  const declared = mimeTypeOf(response)?.essence;
  if (declared === "text/html" && IS_NO_HTML.test(String.fromCharCode(...response.bytes.subarray(0, 16))))
    return "application/octet-stream";
  if (declared && !["unknown/unknown", "application/unknown", "*/*"].includes(declared)) return declared;
  const start = decodeText({ headers: [], bytes: response.bytes.subarray(0, 512) }).text;
  return LOOKS_LIKE_HTML.test(start) ? "text/html" : start.includes("\0") ? "application/octet-stream" : "text/plain";
}

/** Fills a window's new document from a response. At the top only HTML is parsed: the reader takes other types as bytes. */
export function loadDocument(window: Window, response: WholeResponse): void {
  const { document, navigable } = window;
  const type = new MIMEType(document.contentType);
  document.readyState = "loading";
  window.loader.referrerPolicy = headerValue(response.headers, "referrer-policy")?.split(",").at(-1)!.trim() ?? "";
  startRefresh(window, headerValue(response.headers, "refresh"));

  const isXhtml = type.essence === "application/xhtml+xml";
  const isText = type.type === "text" || type.isXML() || type.isJavaScript() || type.subtype.endsWith("json");
  if (!type.isHTML() && !isXhtml && !(navigable.parent && isText)) return finishLoading(window);

  const { text, encoding } = decodeText(response, type.isHTML() || type.isXML(), type.isXML() ? "UTF-8" : undefined);
  document.characterSet = encoding;
  if (navigable.parent && type.isXML() && !(isXhtml && needsHtmlParser(text))) parseXmlInto(document, text);
  else if (type.isHTML() || isXhtml) {
    preloadResources(window, text);
    document.parser = new DocumentParser(document);
    return document.parser.parse(isXhtml ? asHtml(text) : text);
  } else {
    appendHtmlSkeleton(document);
    document.bodyElement!.appendChild(document.createHtmlElement("pre")).append(text);
  }
  finishLoading(window);
}
