// Which of an element's children are drawn, apart from what their own styles say.
import { WITH_FALLBACK_CHILDREN } from "../../base/elements.ts";
import type { PageNode } from "../page/page-node.ts";
import { closestNode, isNode } from "../page/tree.ts";
import { withoutHalo, withoutHalos } from "./halos.ts";

export type Children = readonly (PageNode | string)[];

/** For an element that draws no content of its own, and no generated box either. */
export const NO_CHILDREN: Children = [];

// https://svgwg.org/svg2-draft/render.html#Definitions
const SVG_GROUPS = new Set(["svg", "g", "a"]);
const SVG_TEXTS = new Set(["tspan", "textPath", "foreignObject"]);
/** No browser has a plug-in for these. */
const PLUG_IN = /flash|silverlight|java|\.(swf|xap)\b/i;

export function drawnChildren(node: PageNode): Children {
  const { name } = node;
  if (name === "details") return node.is("folded") ? elementsIn(node, (child) => child.name === "summary").slice(0, 1) : node.children();
  if (WITH_FALLBACK_CHILDREN.has(name) || isReplaced(node)) return NO_CHILDREN;
  if (node.isInSvg) return drawnInSvg(node);
  if (node.style("display").startsWith("table-column")) return elementsIn(node, (child) => child.style("display") === "table-column");
  return node.style("content-visibility") === "hidden" ? NO_CHILDREN : node.children();
}

// https://html.spec.whatwg.org/multipage/rendering.html#embedded-content-rendering-rules
function isReplaced(node: PageNode): boolean {
  if (node.name === "canvas") return node.document.runsScripts;
  return node.name === "object" && Boolean(node.attr("data")) && !PLUG_IN.test(`${node.attr("type")} ${node.attr("data")}`);
}

function drawnInSvg(node: PageNode): Children {
  const { name } = node;
  if (name === "text") return withoutHalo(node.children());
  if (SVG_TEXTS.has(name) || (name === "a" && closestNode(node, (each) => each.name === "text"))) return node.children();
  if (name === "switch") return elementsIn(node, (child) => child.isRendered && applies(child)).slice(0, 1);
  return SVG_GROUPS.has(name) ? withoutHalos(elementsIn(node, (child) => child.isInSvg && applies(child))) : NO_CHILDREN;
}

const elementsIn = (parent: PageNode, test: (child: PageNode) => boolean): PageNode[] => parent.children().filter(isNode).filter(test);

// https://svgwg.org/svg2-draft/struct.html#ConditionalProcessing
const applies = (node: PageNode): boolean =>
  !(node.hasAttr("systemLanguage") || node.hasAttr("requiredExtensions")) || node.rectangle.width > 0;
