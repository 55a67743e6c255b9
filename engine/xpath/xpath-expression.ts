import { locateNamespace } from "../dom/namespace-lookup.ts";
import type { Node } from "../dom/node.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { GuestValue } from "../webidl/guest-value.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { xpathLibrary, type ParsedXPath } from "./library.ts";
import { XPathResult } from "./xpath-result.ts";

// https://dom.spec.whatwg.org/#interface-xpathexpression
export class XPathExpression extends PlatformObject {
  private readonly parsed: ParsedXPath;
  private readonly resolver: GuestValue | null;

  constructor(expression: string, resolver: GuestValue | null) {
    super();
    this.resolver = resolver;
    try {
      this.parsed = xpathLibrary().parse(expression);
    } catch {
      throw new DOMException(`'${expression}' is not a valid XPath expression.`, "SyntaxError");
    }
  }

  evaluate(node: Node, type: number): XPathResult {
    const namespaces = (prefix: string): string | null => this.resolve(prefix) ?? locateNamespace(node, prefix);
    return new XPathResult(this.parsed.evaluate({ node, isHtml: node.nodeDocument.isHtmlDocument, namespaces }), type);
  }

  private resolve(prefix: string): string | null {
    const { resolver } = this;
    const method = resolver?.callable ? resolver : resolver?.get("lookupNamespaceURI");
    const namespace = method instanceof GuestValue ? method.call(resolver, prefix) : null;
    return typeof namespace === "string" ? namespace : null;
  }
}
