// What cuts a box off: the overflow of its containers, `clip` and `clip-path`. Every clip is taken as an upright rectangle.
import { MAX_LENGTH } from "../../../base/geometry/points.ts";
import { splitComponents } from "../../css/syntax/scan.ts";
import { parseLength } from "../../css/values/length.ts";
import { inset, intersection, maxOf, NO_RECT, rectBetween, type Rect, type Size } from "../geometry.ts";
import { localBoundsOf, paddingRectOf } from "../position/location.ts";
import { pixelsOf } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";

/** What its content is cut to, from the corner of its border box. Null if it lets all overflow. */
export function overflowClipOf(box: Box): Rect | null {
  if (!box.clipsX && !box.clipsY) return null;
  const rect = paddingRectOf(box);
  if (!box.clipsX) return { ...rect, x: -MAX_LENGTH, width: 2 * MAX_LENGTH };
  return box.clipsY ? rect : { ...rect, y: -MAX_LENGTH, height: 2 * MAX_LENGTH };
}

/** What the box itself and all within it are cut to, from the corner of its border box. */
export function ownClipOf(box: Box): Rect | null {
  if (box.kind === "text") return null;
  const [clip, path] = [box.isOutOfFlow ? box.style.get("clip") : "auto", box.style.get("clip-path")];
  if (clip === "auto" && path === "none") return null;
  const size = localBoundsOf(box);
  return cut(rectIn(clip, size), boundsOfShape(path, size));
}

/** Null stands for no limit. */
export const cut = (a: Rect | null, b: Rect | null): Rect | null => (a && b ? (intersection(a, b) ?? NO_RECT) : (a ?? b));

const pixelsIn = (text: string | undefined, basis: number, auto = 0): number => pixelsOf(parseLength(text ?? ""), basis) ?? auto;
const argumentsOf = (text: string): string[] =>
  splitComponents(text.slice(text.indexOf("(") + 1, text.lastIndexOf(")")).replaceAll(",", " "));

// https://drafts.fxtf.org/css-masking/#clip-property
function rectIn(text: string, { width, height }: Size): Rect | null {
  if (!text.startsWith("rect(")) return null;
  const [top, right, bottom, left] = argumentsOf(text);
  return rectBetween(pixelsIn(left, width), pixelsIn(top, height), pixelsIn(right, width, width), pixelsIn(bottom, height, height));
}

// https://drafts.csswg.org/css-shapes/#supported-basic-shapes
function boundsOfShape(text: string, size: Size): Rect | null {
  const { width, height } = size;
  if (text.startsWith("inset(")) {
    const [top, right = top, bottom = top, left = right] = argumentsOf(text.replace(/ round .*/, ")"));
    const edges = {
      top: pixelsIn(top, height),
      right: pixelsIn(right, width),
      bottom: pixelsIn(bottom, height),
      left: pixelsIn(left, width),
    };
    return inset({ x: 0, y: 0, width, height }, edges);
  }
  if (text.startsWith("polygon(")) {
    const values = argumentsOf(text.replace(/nonzero|evenodd/, ""));
    const [xs, ys] = [width, height].map((basis, axis) => values.filter((_, at) => at % 2 === axis).map((value) => pixelsIn(value, basis)));
    const leastOf = (all: number[]): number => all.reduce((a, b) => Math.min(a, b), MAX_LENGTH);
    return rectBetween(leastOf(xs), leastOf(ys), maxOf(xs, Number), maxOf(ys, Number));
  }
  return /^(circle|ellipse)\(0(px|%)?[ )]/.test(text) ? NO_RECT : rectIn(text, size);
}
