// Rectangles and flat transforms, in CSS pixels.
import { bounded, type Point } from "../../base/geometry/points.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

export interface Sides<T> {
  top: T;
  right: T;
  bottom: T;
  left: T;
}

export type Edges = Sides<number>;

/** As in `matrix(a, b, c, d, e, f)`. */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const NO_RECT: Rect = { x: 0, y: 0, width: 0, height: 0 };
export const NO_EDGES: Edges = { top: 0, right: 0, bottom: 0, left: 0 };
export const IDENTITY: Affine = [1, 0, 0, 1, 0, 0];

/** Sums of fractions are not exact. What overflows by less than this fits. */
export const EPSILON = 0.01;

/** Lengths are whole sixty-fourths of a pixel, as in Chromium, so that their sums are exact. */
export const snapped = (value: number): number => Math.trunc(Math.fround(value * 64)) / 64 || 0;

/** The minimum wins over the maximum, as in CSS. */
export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));

export function sumOf<T>(items: readonly T[], valueOf: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

/** At least zero. */
export function maxOf<T>(items: readonly T[], valueOf: (item: T) => number): number {
  let max = 0;
  for (const item of items) max = Math.max(max, valueOf(item));
  return max;
}

export const isSameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

export const rightOf = (rect: Rect): number => rect.x + rect.width;
export const bottomOf = (rect: Rect): number => rect.y + rect.height;

export function rectBetween(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

export const moved = (rect: Rect, x: number, y: number): Rect => ({ x: rect.x + x, y: rect.y + y, width: rect.width, height: rect.height });

export function inset(rect: Rect, { top, right, bottom, left }: Edges): Rect {
  return rectBetween(rect.x + left, rect.y + top, rightOf(rect) - right, bottomOf(rect) - bottom);
}

export function outset(rect: Rect, { top, right, bottom, left }: Edges): Rect {
  return rectBetween(rect.x - left, rect.y - top, rightOf(rect) + right, bottomOf(rect) + bottom);
}

export function union(a: Rect, b: Rect): Rect {
  return rectBetween(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(rightOf(a), rightOf(b)), Math.max(bottomOf(a), bottomOf(b)));
}

/** Rectangles that only touch have an intersection with no area. */
export function intersection(a: Rect, b: Rect): Rect | null {
  const [left, top] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(rightOf(a), rightOf(b)), Math.min(bottomOf(a), bottomOf(b))];
  return left <= right && top <= bottom ? rectBetween(left, top, right, bottom) : null;
}

export const holdsPoint = (rect: Rect, { x, y }: Point): boolean => x >= rect.x && x < rightOf(rect) && y >= rect.y && y < bottomOf(rect);

// https://drafts.csswg.org/cssom-view/#element-get-the-bounding-box
export function boundsOf(rects: readonly Rect[]): Rect {
  if (rects.length < 2) return rects[0] ?? NO_RECT;
  const filled = rects.filter(({ width, height }) => width > 0 && height > 0);
  return filled.length > 0 ? filled.reduce(union) : rects[0];
}

export function translated([a, b, c, d, e, f]: Affine, x: number, y: number): Affine {
  return [a, b, c, d, a * x + c * y + e, b * x + d * y + f];
}

/** `inner` is applied first. */
export function multiplied(outer: Affine, inner: Affine): Affine {
  const [a, b, c, d, e, f] = translated(outer, inner[4], inner[5]);
  const [p, q, r, s] = inner;
  return [bounded(a * p + c * q), bounded(b * p + d * q), bounded(a * r + c * s), bounded(b * r + d * s), bounded(e), bounded(f)];
}

export function inverted([a, b, c, d, e, f]: Affine): Affine | null {
  const scale = 1 / (a * d - b * c);
  return Number.isFinite(scale) ? [d * scale, -b * scale, -c * scale, a * scale, (c * f - d * e) * scale, (b * e - a * f) * scale] : null;
}

export const mapPoint = ([a, b, c, d, e, f]: Affine, { x, y }: Point): Point => ({ x: a * x + c * y + e, y: b * x + d * y + f });

/** The smallest upright rectangle around the transformed one. */
export function mapRect([a, b, c, d, e, f]: Affine, { x, y, width, height }: Rect): Rect {
  return {
    x: a * x + c * y + e + Math.min(0, a * width) + Math.min(0, c * height),
    y: b * x + d * y + f + Math.min(0, b * width) + Math.min(0, d * height),
    width: Math.abs(a * width) + Math.abs(c * height),
    height: Math.abs(b * width) + Math.abs(d * height),
  };
}
