// What a table, its sections and its rows do alike.
import type { HTMLCollection } from "../../dom/collections/html-collection.ts";
import type { Element } from "../../dom/element.ts";
import { remove } from "../../dom/mutation.ts";
import { isHtml } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { childElements } from "../../dom/tree.ts";
import { DOMException } from "../../webidl/dom-exception.ts";

export function childrenNamed(parent: Node, ...names: string[]): Element[] {
  return childElements(parent).filter((child) => names.some((name) => isHtml(child, name)));
}

function checkIndex(index: number, last: number): void {
  if (index < -1 || index > last) throw new DOMException(`The index ${index} is outside the range -1 to ${last}.`, "IndexSizeError");
}

/** Makes an element, and puts it before the member at `index` or, past the last, at the end of `lastParent()`. */
export function insertMember(owner: Node, members: HTMLCollection, index: number, localName: string, lastParent = () => owner): Element {
  // Appending does not list the members, so that building a long table is linear.
  if (index !== -1) checkIndex(index, members.length);
  const next = index === -1 ? null : members.item(index);
  return (next?.parentNode ?? lastParent()).insertBefore(owner.nodeDocument.createHtmlElement(localName), next);
}

export function deleteMember(members: readonly Element[], index: number): void {
  checkIndex(index, members.length - 1);
  const member = members.at(index);
  if (member) remove(member);
}
