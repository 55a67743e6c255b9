// https://svgwg.org/svg2-draft/shapes.html
import { drawEllipse, drawLines, drawPath, numbersIn } from "../../../base/geometry/path-data.ts";
import type { Pen } from "../../../base/geometry/pen.ts";
import type { Element } from "../../dom/element.ts";
import type { Rect, Size } from "../geometry.ts";
import { geometryOf, lengthIn } from "./attributes.ts";
import { BoundingPen } from "./pens.ts";

export const SHAPES = new Set(["rect", "circle", "ellipse", "line", "polyline", "polygon", "path", "image", "foreignObject"]);

/** Null for a path with nothing in it. */
export function boundsOfShape(element: Element, viewport: Size): Rect | null {
  if (!/^(line|poly|path)/.test(element.localName)) return frameOf(element, viewport);
  const pen = new BoundingPen();
  drawShape(element, viewport, pen);
  return pen.bounds;
}

/** Departure: a rectangle's corners are not rounded. */
export function drawShape(element: Element, viewport: Size, pen: Pen): void {
  const { localName } = element;
  if (localName === "path") return drawPath(element.attr("d") ?? "", pen);
  if (localName === "line")
    return drawLines(
      ["x1", "y1", "x2", "y2"].map((name) => lengthIn(element, name, viewport) ?? 0),
      false,
      pen,
    );
  if (localName.startsWith("poly")) return drawLines(numbersIn(element.attr("points") ?? ""), localName === "polygon", pen);
  const { x, y, width, height } = frameOf(element, viewport);
  if (localName === "rect") return drawLines([x, y, x + width, y, x + width, y + height, x, y + height], true, pen);
  drawEllipse({ x: x + width / 2, y: y + height / 2 }, { x: width / 2, y: height / 2 }, pen);
}

/** Of a shape that is given by a place and a size. */
function frameOf(element: Element, viewport: Size): Rect {
  const at = (name: string): number => geometryOf(element, name, viewport) ?? 0;
  const size = (name: string, otherwise = name): number => Math.max(0, geometryOf(element, name, viewport) ?? at(otherwise));
  const { localName } = element;
  if (localName !== "circle" && localName !== "ellipse") return { x: at("x"), y: at("y"), width: size("width"), height: size("height") };
  const [rx, ry] = localName === "circle" ? [size("r"), size("r")] : [size("rx", "ry"), size("ry", "rx")];
  return { x: at("cx") - rx, y: at("cy") - ry, width: 2 * rx, height: 2 * ry };
}
