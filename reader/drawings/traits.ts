// What can be told of a small drawing that has no words: a shape, a width and a colour.
import type { PageNode } from "../page/page-node.ts";
import { findDescendant, inlineStyleOf } from "../page/tree.ts";

/** The same for two drawings of one thing, and empty for what is no drawing. */
export function shapeOf(icon: PageNode): string {
  const line = findDescendant(icon, (each) => each.hasAttr("d") || each.hasAttr("points"));
  return line?.attr("d") ?? line?.attr("points") ?? "";
}

/** The percentage that a page has given a bar or a row of stars for its width, to one decimal place. */
export function widthShareOf(node: PageNode): string | undefined {
  const share = /(?:^|[;\s])width: ?([\d.]+)%/.exec(inlineStyleOf(node))?.[1];
  return share && `${Number(parseFloat(share).toFixed(1))}%`;
}

/** For a bar with no value. One that is full may only say that work goes on. */
export const statedShareOf = (bar: PageNode): string | undefined => (widthShareOf(bar) === "100%" ? undefined : widthShareOf(bar));

/** The height that a bar's own `style` gives it. */
export const heightOf = (node: PageNode): string | undefined => /(?:^|[;\s])height: ?([\d.]+)/.exec(inlineStyleOf(node))?.[1];

/** The colour that an icon or a letter is drawn in. */
export function paintOf(icon: PageNode): string {
  const fill = icon.name === "svg" ? (findDescendant(icon, (each) => each.hasAttr("d")) ?? icon).style("fill") : "";
  return fill.startsWith("rgb") && fill !== "rgb(0, 0, 0)" ? fill : icon.style("-webkit-text-fill-color");
}
