import { DOMException } from "../../webidl/dom-exception.ts";
import { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import type { Node } from "../node.ts";

export const ACCEPT = 1;
export const REJECT = 2;
export const SKIP = 3;

/**
 * What an iterator and a walker share.
 * https://dom.spec.whatwg.org/#traversal
 */
export abstract class Traverser extends PlatformObject {
  readonly root: Node;
  readonly whatToShow: number;
  readonly filter: GuestValue | null;
  private isFiltering = false;

  constructor(root: Node, whatToShow: number, filter: GuestValue | null) {
    super();
    this.root = root;
    this.whatToShow = whatToShow;
    this.filter = filter;
  }

  // https://dom.spec.whatwg.org/#concept-node-filter
  protected verdictOn(node: Node): number {
    if (this.isFiltering) throw new DOMException("A filter cannot use the traversal that called it.", "InvalidStateError");
    if (!(this.whatToShow & (1 << (node.nodeType - 1)))) return SKIP;
    if (!this.filter) return ACCEPT;
    this.isFiltering = true;
    try {
      return callFilter(this.filter, node);
    } finally {
      this.isFiltering = false;
    }
  }
}

function callFilter(filter: GuestValue, node: Node): number {
  const acceptNode = filter.callable ? filter : filter.get("acceptNode");
  if (!(acceptNode instanceof GuestValue) || !acceptNode.callable) throw new TypeError("The filter's acceptNode is not a function.");
  return Number(acceptNode.call(filter.callable ? undefined : filter, node)) & 0xffff;
}
