// What a table, its sections and its rows do alike.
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
export function insertMember(
  owner: Node,
  members: readonly Element[],
  index: number,
  localName: string,
  lastParent = () => owner,
): Element {
  checkIndex(index, members.length);
  const next: Element | undefined = members[index];
  return (next?.parentNode ?? lastParent()).insertBefore(owner.nodeDocument.createHtmlElement(localName), next ?? null);
}

export function deleteMember(members: readonly Element[], index: number): void {
  checkIndex(index, members.length - 1);
  const member = members.at(index);
  if (member) remove(member);
}
