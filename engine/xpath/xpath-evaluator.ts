import { Document } from "../dom/document.ts";
import type { Node } from "../dom/node.ts";
import type { GuestValue } from "../webidl/guest-value.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { XPathExpression } from "./xpath-expression.ts";
import type { XPathResult } from "./xpath-result.ts";

// https://dom.spec.whatwg.org/#interface-xpathevaluator
export class XPathEvaluator extends PlatformObject {
  createExpression(expression: string, resolver: GuestValue | null): XPathExpression {
    return new XPathExpression(expression, resolver);
  }

  createNSResolver(node: Node): Node {
    return node;
  }

  evaluate(expression: string, node: Node, resolver: GuestValue | null, type: number): XPathResult {
    return new XPathExpression(expression, resolver).evaluate(node, type);
  }
}

const EVALUATOR = new XPathEvaluator();

export class DocumentXPathPartial extends Document {
  createExpression(...args: Parameters<XPathEvaluator["createExpression"]>): XPathExpression {
    return EVALUATOR.createExpression(...args);
  }

  createNSResolver(node: Node): Node {
    return node;
  }

  evaluate(...args: Parameters<XPathEvaluator["evaluate"]>): XPathResult {
    return EVALUATOR.evaluate(...args);
  }
}
