// A page's places are in points from its top left corner, as it is shown.
import type { Box } from "../common/box.ts";

export type Matrix = readonly number[];

export type Point = readonly [x: number, y: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** `inner` applies first. */
export function multiply([a, b, c, d, e, f]: Matrix, inner: ArrayLike<number>): Matrix {
  return [
    a * inner[0] + c * inner[1],
    b * inner[0] + d * inner[1],
    a * inner[2] + c * inner[3],
    b * inner[2] + d * inner[3],
    a * inner[4] + c * inner[5] + e,
    b * inner[4] + d * inner[5] + f,
  ];
}

/** Around a rectangle that is given as two corners. */
export function boxOf([a, b, c, d, e, f]: Matrix, corners: ArrayLike<number>): Box {
  const [x, y, width, height] = [corners[0], corners[1], corners[2] - corners[0], corners[3] - corners[1]];
  const left = a * x + c * y + e + Math.min(0, a * width) + Math.min(0, c * height);
  const top = b * x + d * y + f + Math.min(0, b * width) + Math.min(0, d * height);
  return { left, top, right: left + Math.abs(a * width) + Math.abs(c * height), bottom: top + Math.abs(b * width) + Math.abs(d * height) };
}

export const intersect = (one: Box, other: Box): Box => ({
  left: Math.max(one.left, other.left),
  top: Math.max(one.top, other.top),
  right: Math.min(one.right, other.right),
  bottom: Math.min(one.bottom, other.bottom),
});

export const contains = ({ left, top, right, bottom }: Box, x: number, y: number, slack = 0): boolean =>
  x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack;

export const areaOf = ({ left, top, right, bottom }: Box): number => Math.max(0, right - left) * Math.max(0, bottom - top);

/** Turns the page so that text at `angle` degrees runs from left to right. */
export function uprightAt(angle: number): Matrix {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [cos, -sin, sin, cos, 0, 0];
}

export function medianOf(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}
