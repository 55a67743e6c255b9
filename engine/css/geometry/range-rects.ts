// https://drafts.csswg.org/cssom-view/#dom-range-getclientrects
import { isElement, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import type { Range } from "../../dom/ranges/range.ts";
import { following, isInclusiveAncestor } from "../../dom/tree.ts";
import type { Rect } from "../../layout/geometry.ts";
import { rectsOf, textRectsOf } from "../../layout/queries.ts";

/** The first node that begins at or after a boundary point. For a point in a text, that text. */
function nodeAt(container: Node, offset: number): Node | null {
  if (isText(container)) return container;
  let child = container.firstChild;
  for (let at = 0; child && at < offset; at++) child = child.nextSibling;
  return child ?? nodeAfter(container);
}

function nodeAfter(node: Node): Node | null {
  let at: Node | null = node;
  while (at && !at.nextSibling) at = at.parentNode;
  return at?.nextSibling ?? null;
}

export function rectsOfRange({ startContainer, startOffset, endContainer, endOffset }: Range): Rect[] {
  const rects: Rect[][] = [];
  const stop = isText(endContainer) ? nodeAfter(endContainer) : nodeAt(endContainer, endOffset);
  const selected = new Set<Node | null>();
  for (let node = nodeAt(startContainer, startOffset); node && node !== stop; node = following(node, node.treeRoot)) {
    if (isText(node))
      rects.push(textRectsOf(node, node === startContainer ? startOffset : 0, node === endContainer ? endOffset : undefined));
    else if (isElement(node) && (selected.has(node.parentNode) || !isInclusiveAncestor(node, endContainer))) {
      if (!selected.has(node.parentNode)) rects.push(rectsOf(node));
      // The children of an element with no box stand in for it.
      if (selected.has(node.parentNode) || rects.at(-1)!.length > 0) selected.add(node);
    }
  }
  return rects.flat();
}
