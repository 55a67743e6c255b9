import { DOMException } from "../../webidl/dom-exception.ts";
import { isAttr, isDoctype } from "../node-types.ts";
import type { Node } from "../node.ts";
import { AbstractRange } from "./abstract-range.ts";

interface StaticRangeInit {
  startContainer: Node;
  startOffset: number;
  endContainer: Node;
  endOffset: number;
}

// https://dom.spec.whatwg.org/#interface-staticrange
export class StaticRange extends AbstractRange {
  constructor({ startContainer, startOffset, endContainer, endOffset }: StaticRangeInit) {
    if ([startContainer, endContainer].some((node) => isDoctype(node) || isAttr(node))) {
      throw new DOMException("A range cannot end in a doctype or an attribute.", "InvalidNodeTypeError");
    }
    super({ node: startContainer, offset: startOffset }, { node: endContainer, offset: endOffset });
  }
}
