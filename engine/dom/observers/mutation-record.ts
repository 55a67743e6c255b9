import { PlatformObject } from "../../webidl/platform-object.ts";
import { StaticNodeList, type NodeList } from "../collections/node-list.ts";
import type { Node } from "../node.ts";

// https://dom.spec.whatwg.org/#interface-mutationrecord
export class MutationRecord extends PlatformObject {
  readonly type: "childList" | "attributes" | "characterData";
  readonly target: Node;
  readonly addedNodes: NodeList;
  readonly removedNodes: NodeList;
  previousSibling: Node | null = null;
  nextSibling: Node | null = null;
  attributeName: string | null = null;
  attributeNamespace: string | null = null;
  oldValue: string | null = null;

  constructor(type: MutationRecord["type"], target: Node, added: Node[] = [], removed: Node[] = []) {
    super();
    this.type = type;
    this.target = target;
    this.addedNodes = new StaticNodeList(added);
    this.removedNodes = new StaticNodeList(removed);
  }
}
