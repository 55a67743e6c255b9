// https://svgwg.org/svg2-draft/coords.html#EstablishingANewSVGViewport
import { numbersIn } from "../../../base/geometry/path-data.ts";
import { bounded } from "../../../base/geometry/points.ts";
import type { Element } from "../../dom/element.ts";
import type { Affine, Rect, Size } from "../geometry.ts";
import { lengthIn } from "./attributes.ts";

export interface Viewport {
  /** From the user units within it to those around it. */
  readonly transform: Affine;
  /** What percentages within it refer to. */
  readonly size: Size;
}

export function viewBoxOf(element: Element): Rect | null {
  const [x, y, width, height] = numbersIn(element.attr("viewBox") ?? "");
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

// https://svgwg.org/svg2-draft/coords.html#ComputingAViewportsTransform
export function viewportIn(element: Element, rect: Rect): Viewport {
  const view = viewBoxOf(element);
  if (!view) return { transform: [1, 0, 0, 1, rect.x, rect.y], size: rect };
  const fit = element.attr("preserveAspectRatio") ?? "";
  let [scaleX, scaleY] = [bounded(rect.width / view.width), bounded(rect.height / view.height)];
  if (!fit.includes("none")) scaleX = scaleY = fit.includes("slice") ? Math.max(scaleX, scaleY) : Math.min(scaleX, scaleY);
  const shareOf = (axis: string): number => (fit.includes(`${axis}Min`) ? 0 : fit.includes(`${axis}Max`) ? 1 : 0.5);
  const x = rect.x - view.x * scaleX + shareOf("x") * (rect.width - view.width * scaleX);
  const y = rect.y - view.y * scaleY + shareOf("Y") * (rect.height - view.height * scaleY);
  return { transform: [scaleX, 0, 0, scaleY, bounded(x), bounded(y)], size: view };
}

/** Of an inner `svg` or a `symbol`. The `use` that shows it may give its size. */
export function nestedViewportOf(element: Element, outer: Size, use?: Element): Viewport {
  const sizeOf = (name: keyof Size): number =>
    Math.max(0, (use && lengthIn(use, name, outer)) ?? lengthIn(element, name, outer) ?? outer[name]);
  const [x, y] = ["x", "y"].map((name) => lengthIn(element, name, outer) ?? 0);
  return viewportIn(element, { x, y, width: sizeOf("width"), height: sizeOf("height") });
}
