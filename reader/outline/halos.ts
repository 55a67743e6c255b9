// To stand out from the shapes under it, a drawing's text is often drawn twice in one place: with a thick stroke, and then plain.
import { groupBy } from "../../base/groups.ts";
import type { PageNode } from "../page/page-node.ts";
import { descendantText, isNode } from "../page/tree.ts";

const PLACING = ["x", "y", "dx", "dy", "transform"];

const lettersOf = (item: PageNode | string): string => (isNode(item) ? descendantText(item) : item).replace(/[\s\u200b]/g, "");

/** Of a `text`'s children. The halo is the first, and the others are written over it from its start. */
export function withoutHalo(children: (PageNode | string)[]): (PageNode | string)[] {
  const [first, ...others] = children;
  const isStroked = others.length > 0 && isNode(first) && first.hasAttr("stroke");
  return isStroked && lettersOf(first) === others.map(lettersOf).join("") ? others : children;
}

/** Of a group's children. The last of each text is on top. */
export function withoutHalos(children: PageNode[]): PageNode[] {
  const texts = children.filter(({ name }) => name === "text");
  if (texts.length < 2) return children;
  const drawn = texts.filter((text) => text.isRendered && text.style("visibility") === "visible" && text.style("opacity") !== "0");
  const keyOf = (text: PageNode): string =>
    [lettersOf(text), text.style("transform"), ...PLACING.map((name) => text.attr(name))].join("\n");
  const halos = new Set([...groupBy(drawn.filter(isPlacedAsWhole), keyOf).values()].flatMap((alike) => alike.slice(0, -1)));
  return children.filter((child) => !halos.has(child));
}

const isPlacedAsWhole = (text: PageNode): boolean => text.children().every((child) => !isNode(child));
