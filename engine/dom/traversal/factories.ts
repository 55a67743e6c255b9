import type { GuestValue } from "../../webidl/guest-value.ts";
import { Document } from "../document.ts";
import type { Node } from "../node.ts";
import { NodeIterator } from "./node-iterator.ts";
import { TreeWalker } from "./tree-walker.ts";

export class TraversalFactoriesPartial extends Document {
  createNodeIterator(root: Node, whatToShow: number, filter: GuestValue | null): NodeIterator {
    return new NodeIterator(root, whatToShow, filter);
  }

  createTreeWalker(root: Node, whatToShow: number, filter: GuestValue | null): TreeWalker {
    return new TreeWalker(root, whatToShow, filter);
  }
}
