// What the SVG interfaces ask of layout. https://svgwg.org/svg2-draft/types.html#InterfaceSVGGraphicsElement
import { ORIGIN } from "../../../base/geometry/points.ts";
import { isRendered } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { findAncestor } from "../../dom/tree.ts";
import { IDENTITY, multiplied, NO_RECT, translated, type Affine, type Rect, type Size } from "../geometry.ts";
import { contentRectOf, matrixOf } from "../position/location.ts";
import { boxOf } from "../queries.ts";
import { Bounds, svgTransformOf } from "./bounds.ts";
import { isOutermost } from "./svg.ts";
import { TEXT_PARTS, TextLayout } from "./text.ts";
import { nestedViewportOf, viewportIn } from "./viewport.ts";

/** The element and its ancestors, from the outermost `svg` down. */
function pathTo(element: Element): Element[] {
  const path = [element];
  while (!isOutermost(path.at(-1)!) && path.at(-1)!.parentElement) path.push(path.at(-1)!.parentElement!);
  return path.reverse();
}

function contentBoxOf(svg: Element): Rect {
  const box = boxOf(svg);
  return box ? contentRectOf(box) : NO_RECT;
}

/** What percentages within the element refer to. It is worked out only if one is met, since that may lay out the page. */
export function viewportWithin(element: Element): Size {
  let known: Size | undefined;
  const find = (): Size => {
    const [outermost, ...inner] = pathTo(element);
    const { size } = viewportIn(outermost, contentBoxOf(outermost));
    return inner.reduce((outer, each) => (each.localName === "svg" ? nestedViewportOf(each, outer).size : outer), size);
  };
  return {
    get width() {
      return (known ??= find()).width;
    },
    get height() {
      return (known ??= find()).height;
    },
  };
}

export function boundingBoxOf(element: Element): Rect {
  if (!element.isConnected || !isRendered(element)) return NO_RECT;
  const viewport = viewportWithin(element);
  const text = TEXT_PARTS.has(element.localName) ? findAncestor(element, ({ localName }) => localName === "text") : null;
  return (text ? new TextLayout(text, viewport).boundsOf(element) : new Bounds().of(element, viewport)) ?? NO_RECT;
}

/** From the element's user units to those of its nearest viewport's parent, or to the page's viewport. */
export function userMatrixOf(element: Element, to: "viewport" | "screen"): Affine {
  const [outermost, ...inner] = pathTo(element);
  const [box, content] = [boxOf(outermost), contentBoxOf(outermost)];
  let { transform: matrix, size } = viewportIn(outermost, { ...content, ...ORIGIN });
  if (box && to === "screen") matrix = multiplied(translated(matrixOf(box), content.x, content.y), matrix);
  for (const each of inner) {
    const nested = each.localName === "svg" ? nestedViewportOf(each, size) : null;
    if (nested && to === "viewport" && each !== element) matrix = IDENTITY;
    matrix = multiplied(
      matrix,
      svgTransformOf(each, size, () => boundingBoxOf(each)),
    );
    if (nested) [matrix, size] = [multiplied(matrix, nested.transform), nested.size];
  }
  return matrix;
}
