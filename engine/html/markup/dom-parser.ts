import { Document, XMLDocument } from "../../dom/document.ts";
import { currentWindow } from "../../webidl/current.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { parseHtmlDocument } from "../parser/parse.ts";
import { parseXmlInto } from "../parser/xml-parser.ts";
import type { GlobalScope } from "../scripting/global-scope.ts";

// https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#domparser
export class DOMParser extends PlatformObject {
  private readonly window = currentWindow();

  parseFromString(markup: string, type: string): Document {
    return parseDocument(this.window, markup, type, this.window.ownUrl);
  }
}

export function parseDocument(scope: GlobalScope, markup: string, type: string, url: string): Document {
  if (type === "text/html") return parseHtmlDocument(markup, url, scope, false);
  const document = new XMLDocument(scope, type);
  document.URL = url;
  parseXmlInto(document, markup);
  return document;
}

export class ParseHtmlPartial extends Document {
  static parseHTMLUnsafe(markup: string): Document {
    return parseHtmlDocument(markup, "about:blank", currentWindow());
  }
}
