// Lays a document out with no window around it.
import "../../engine/generated/registry.ts";
import { parseHtmlDocument } from "../../engine/html/parser/parse.ts";
import { boundsOf } from "../../engine/layout/geometry.ts";
import { rectsOfBox } from "../../engine/layout/queries.ts";
import { boxTreeOf } from "../../engine/layout/tree/box-tree.ts";

/** Each glyph is 10 pixels square, and the body has no margin. */
export const documentOf = (html) => parseHtmlDocument(`<!doctype html><style>body { margin: 0; font: 10px/1 Ahem }</style><body>${html}`);

export function treeOf(document) {
  const tree = boxTreeOf(document);
  tree.update({ width: 1000, height: 500 });
  return tree;
}

/** As "x y width height", or null for an element with no box. */
export function placeOf(element) {
  const box = treeOf(element.nodeDocument).boxOf(element);
  const { x, y, width, height } = boundsOf(box ? rectsOfBox(box) : []);
  return box && [x, y, width, height].map((value) => Math.round(value * 100) / 100 + 0).join(" ");
}
