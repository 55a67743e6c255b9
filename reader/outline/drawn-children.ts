// Which of an element's children are drawn, apart from what their own styles say.
import { WITH_FALLBACK_CHILDREN } from "../../base/elements.ts";
import type { PageNode } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";

export type Children = readonly (PageNode | string)[];

/** For an element that draws no content of its own, and no generated box either. */
export const NO_CHILDREN: Children = [];

// https://svgwg.org/svg2-draft/render.html#TermNeverRenderedElement
const ONLY_DEFINES = new Set(["defs", "symbol", "clipPath", "mask", "pattern", "marker"]);

export function drawnChildren(node: PageNode): Children {
  const { name } = node;
  if (name === "details") return node.is("folded") ? firstOf(node, (child) => child.name === "summary") : node.children();
  if (WITH_FALLBACK_CHILDREN.has(name) || (ONLY_DEFINES.has(name) && node.isInSvg)) return NO_CHILDREN;
  if (name === "switch" && node.isInSvg) return firstOf(node, isChosen);
  return node.style("content-visibility") === "hidden" ? NO_CHILDREN : node.children();
}

const firstOf = (parent: PageNode, test: (child: PageNode) => boolean): Children =>
  parent.children().filter(isNode).filter(test).slice(0, 1);

// https://svgwg.org/svg2-draft/struct.html#SwitchElement
const isChosen = (child: PageNode): boolean => child.isRendered && (!child.hasAttr("systemLanguage") || child.rectangle.width > 0);
