import type { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { Document } from "../document.ts";
import type { Node } from "../node.ts";
import { NodeIterator } from "./node-iterator.ts";
import { TreeWalker } from "./tree-walker.ts";

/**
 * Pages implement the interface themselves. This class makes its constants show.
 * https://dom.spec.whatwg.org/#interface-nodefilter
 */
export class NodeFilter extends PlatformObject {}

export class TraversalFactoriesPartial extends Document {
  createNodeIterator(root: Node, whatToShow: number, filter: GuestValue | null): NodeIterator {
    return new NodeIterator(root, whatToShow, filter);
  }

  createTreeWalker(root: Node, whatToShow: number, filter: GuestValue | null): TreeWalker {
    return new TreeWalker(root, whatToShow, filter);
  }
}
