// Lists as editors and frameworks really write them.
import { type Branch, hasOwnText, isBranch, isList, type Item } from "../tree/branch.ts";

const isItem = ({ tag }: Branch): boolean => tag === "li";

/** A numbered item in a box of its own is counted all the same, and a list that follows an item is under it. Call once a list's content is known. */
export function tidyList(list: Branch): void {
  if (list.children.every((child) => !isBranch(child) || isItem(child))) return;
  const children = list.tag === "ol" ? list.children.flatMap(unwrapped) : list.children;
  let last: Branch | undefined;
  list.children = children.filter((child) => {
    if (!isBranch(child)) return true;
    child.parent = last && isList(child) ? last : list;
    if (child.parent === list) last = isItem(child) && !child.control ? child : undefined;
    else last!.append(child);
    return child.parent === list;
  });
  for (const item of list.branches) item.addUp();
}

function unwrapped(item: Item): Item[] {
  const isWrapper = isBranch(item) && !isItem(item) && !isList(item) && !item.control && !hasOwnText(item) && item.branches.some(isItem);
  return isWrapper ? item.children : [item];
}
