import { charge } from "../budget.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { cloneNode } from "./clone.ts";
import type { ChangeCounts } from "./collections/live-list.ts";
import { ChildNodeList, type NodeList } from "./collections/node-list.ts";
import type { Document } from "./document.ts";
import type { Element } from "./element.ts";
import { EventTarget } from "./events/event-target.ts";
import type { Event } from "./events/event.ts";
import { preInsert, remove, replaceChild } from "./mutation.ts";
import { isElement, isShadowRoot } from "./node-types.ts";
import type { Registration } from "./observers/records.ts";
import type { ParentNode } from "./parent-node.ts";
import { findSlot } from "./slots.ts";
import { isInclusiveAncestor, shadowIncludingRoot } from "./tree.ts";

const NODE_BYTES = 256;

// Other standards add members to Node in:
// - css/animations/animation.ts
// - css/cssom/style-members.ts
// - css/geometry/view-members.ts
// - dom/child-node.ts
// - dom/element-accessors.ts
// - dom/namespace-lookup.ts
// - dom/node-comparison.ts
// - dom/normalize.ts

// https://dom.spec.whatwg.org/#interface-node
export abstract class Node extends EventTarget {
  readonly nodeType: number;
  nodeDocument: Document;
  // Only mutation.ts writes the links.
  parentNode: ParentNode | null = null;
  firstChild: Node | null = null;
  lastChild: Node | null = null;
  previousSibling: Node | null = null;
  nextSibling: Node | null = null;
  childCount = 0;
  treeRoot: Node = this;
  isConnected = false;
  // Fields that few nodes use are only declared, so that the others do not pay for them.
  declare registrations: Registration[] | undefined;
  declare changeCounts: ChangeCounts | undefined;
  declare childNodeList: ChildNodeList | undefined;

  constructor(nodeType: number, document: Document) {
    super();
    charge(NODE_BYTES);
    this.nodeType = nodeType;
    this.nodeDocument = document;
  }

  abstract get nodeName(): string;

  /** A copy without children. */
  abstract cloneAlone(document: Document): Node;

  // Steps that other standards add. Overrides call `super`.

  /** This node, or an ancestor, was inserted. Runs no script and leaves the tree alone. */
  insertionSteps(): void {}
  /** The whole insertion is over, and this node is connected. May run scripts. */
  postConnectionSteps(): void {}
  /** This node, or an ancestor, was taken out of `oldParent`. It was connected if `oldParent` is. */
  removingSteps(_oldParent: ParentNode): void {}
  childrenChangedSteps(_byRemoval?: boolean): void {}
  adoptingSteps(_oldDocument: Document): void {}
  cloningSteps(_copy: this, _subtree: boolean): void {}

  override get relevantScope(): GlobalScope | null {
    return this.nodeDocument.scope;
  }

  override parentForEvent(_event: Event): EventTarget | null {
    return findSlot(this) ?? this.parentNode;
  }

  get ownerDocument(): Document | null {
    return this.nodeDocument;
  }

  get baseURI(): string {
    return this.nodeDocument.baseUrl;
  }

  get parentElement(): Element | null {
    return isElement(this.parentNode) ? this.parentNode : null;
  }

  get childNodes(): NodeList {
    return (this.childNodeList ??= new ChildNodeList(this));
  }

  get previousElementSibling(): Element | null {
    let node = this.previousSibling;
    while (node && !isElement(node)) node = node.previousSibling;
    return node;
  }

  get nextElementSibling(): Element | null {
    let node = this.nextSibling;
    while (node && !isElement(node)) node = node.nextSibling;
    return node;
  }

  get nodeValue(): string | null {
    return null;
  }

  set nodeValue(_value: string | null) {}

  get textContent(): string | null {
    return this.nodeValue;
  }

  set textContent(value: string | null) {
    this.nodeValue = value;
  }

  getRootNode(options?: { composed?: boolean }): Node {
    return options?.composed ? shadowIncludingRoot(this) : this.treeRoot;
  }

  hasChildNodes(): boolean {
    return this.firstChild !== null;
  }

  contains(other: Node | null): boolean {
    return other?.treeRoot === this.treeRoot && isInclusiveAncestor(this, other);
  }

  cloneNode(subtree = false): this {
    if (isShadowRoot(this)) throw new DOMException("A shadow root cannot be cloned.", "NotSupportedError");
    return cloneNode(this, this.nodeDocument, subtree);
  }

  insertBefore<T extends Node>(node: T, child: Node | null): T {
    preInsert(node, this, child);
    return node;
  }

  appendChild<T extends Node>(node: T): T {
    preInsert(node, this, null);
    return node;
  }

  replaceChild<T extends Node>(node: Node, child: T): T {
    replaceChild(child, node, this);
    return child;
  }

  removeChild<T extends Node>(child: T): T {
    if ((child.parentNode as Node | null) !== this)
      throw new DOMException("The node to be removed is not a child of this node.", "NotFoundError");
    remove(child);
    return child;
  }
}
