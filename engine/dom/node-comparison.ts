import type { DocumentType } from "./document-type.ts";
import { isAttr, isDoctype, isElement } from "./node-types.ts";
import { Node } from "./node.ts";
import { following, isInclusiveAncestor, precedes } from "./tree.ts";

const DISCONNECTED = 1;
const PRECEDING = 2;
const FOLLOWING = 4;
const CONTAINS = 8;
const CONTAINED_BY = 16;
const IMPLEMENTATION_SPECIFIC = 32;

export abstract class NodeComparisonPartial extends Node {
  isSameNode(other: Node | null): boolean {
    return this === other;
  }

  // https://dom.spec.whatwg.org/#concept-node-equals
  isEqualNode(other: Node | null): boolean {
    let theirs = other;
    for (let ours: Node | null = this; ours; ours = following(ours, this)) {
      if (!theirs || ours.childCount !== theirs.childCount || !equalAlone(ours, theirs)) return false;
      theirs = following(theirs, other);
    }
    return true;
  }

  compareDocumentPosition(other: Node): number {
    return documentPosition(this, other);
  }
}

function equalAlone(a: Node, b: Node): boolean {
  if (a.nodeType !== b.nodeType || a.nodeValue !== b.nodeValue) return false;
  if (isAttr(a) && isAttr(b)) return a.namespaceURI === b.namespaceURI && a.localName === b.localName;
  if (isDoctype(a)) return (["name", "publicId", "systemId"] as const).every((key) => a[key] === (b as DocumentType)[key]);
  if (!isElement(a) || !isElement(b)) return a.nodeName === b.nodeName;
  return (
    a.namespaceURI === b.namespaceURI &&
    a.prefix === b.prefix &&
    a.localName === b.localName &&
    a.attributeList.length === b.attributeList.length &&
    a.attributeList.every(({ namespaceURI, localName, value }) => b.getAttributeNS(namespaceURI, localName) === value)
  );
}

// https://dom.spec.whatwg.org/#dom-node-comparedocumentposition
function documentPosition(reference: Node, other: Node): number {
  if (reference === other) return 0;
  const theirs = (isAttr(other) && other.ownerElement) || other;
  const ours = (isAttr(reference) && reference.ownerElement) || reference;
  if (ours.treeRoot !== theirs.treeRoot) {
    return DISCONNECTED | IMPLEMENTATION_SPECIFIC | (rankOf(theirs.treeRoot) < rankOf(ours.treeRoot) ? PRECEDING : FOLLOWING);
  }
  if (ours === theirs && isElement(ours) && isAttr(reference) && isAttr(other)) {
    const earlier = ours.attributeList.indexOf(other.record) < ours.attributeList.indexOf(reference.record);
    return IMPLEMENTATION_SPECIFIC | (earlier ? PRECEDING : FOLLOWING);
  }
  if (theirs === other && isInclusiveAncestor(theirs, ours)) return CONTAINS | PRECEDING;
  if (ours === reference && isInclusiveAncestor(ours, theirs)) return CONTAINED_BY | FOLLOWING;
  return precedes(theirs, ours) ? PRECEDING : FOLLOWING;
}

// Separate trees have no order, but must be given the same one every time.
const ranks = new WeakMap<Node, number>();
let rankCount = 0;

function rankOf(root: Node): number {
  if (!ranks.has(root)) ranks.set(root, rankCount++);
  return ranks.get(root)!;
}
