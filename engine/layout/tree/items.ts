import type { Box } from "./box.ts";

const orderOf = (box: Box): number => (box.isOutOfFlow ? 0 : box.style.number("order"));

/** https://drafts.csswg.org/css-display/#order-modified-document-order */
export function inOrder(children: readonly Box[]): readonly Box[] {
  return children.some((child) => orderOf(child) !== 0) ? children.toSorted((a, b) => orderOf(a) - orderOf(b)) : children;
}

/** The items of a flex or grid container. */
export const itemsOf = (container: Box): readonly Box[] => inOrder(container.children.filter((child) => !child.isOutOfFlow));
