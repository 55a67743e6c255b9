// Places in a page or a drawing, and the numbers that a page may give them.

export interface Point {
  x: number;
  y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

/** Chromium's longest length. */
export const MAX_LENGTH = 2 ** 25;

/** Every number that a page chose passes through this, so that no sum is infinite or NaN. */
export const bounded = (value: number): number => (value > MAX_LENGTH ? MAX_LENGTH : value < -MAX_LENGTH ? -MAX_LENGTH : value || 0);

export const towards = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
