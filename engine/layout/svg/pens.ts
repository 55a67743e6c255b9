// Pens that measure an outline as it is drawn.
import { alongCurve, Pen } from "../../../base/geometry/pen.ts";
import type { Point } from "../../../base/geometry/points.ts";
import { rectBetween, type Rect } from "../geometry.ts";

/** Where a cubic curve with these coordinates turns back. */
function turningPoints([p, q, r, s]: number[]): number[] {
  const [a, b, c] = [s - 3 * r + 3 * q - p, 2 * (p - 2 * q + r), q - p];
  const half = -(b + (b < 0 ? -1 : 1) * Math.sqrt(b * b - 4 * a * c)) / 2;
  return [half / a, c / half].filter((t) => t > 0 && t < 1);
}

export class BoundingPen extends Pen {
  private left = Infinity;
  private top = Infinity;
  private right = -Infinity;
  private bottom = -Infinity;

  /** Null if nothing was drawn. */
  get bounds(): Rect | null {
    return this.left === Infinity ? null : rectBetween(this.left, this.top, this.right, this.bottom);
  }

  lineTo(to: Point): void {
    this.include(this.at);
    this.include((this.at = to));
  }

  override curveTo(first: Point, second: Point, to: Point): void {
    const points = [this.at, first, second, to];
    for (const axis of ["x", "y"] as const)
      for (const t of turningPoints(points.map((point) => point[axis]))) this.include(alongCurve(points, t));
    this.lineTo(to);
  }

  private include({ x, y }: Point): void {
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.right = Math.max(this.right, x);
    this.bottom = Math.max(this.bottom, y);
  }
}

/** Measures an outline's length, and finds the point at a distance along it. */
export class MeasuringPen extends Pen {
  length = 0;
  found: Point | null = null;
  private readonly distance: number;

  constructor(distance = Infinity) {
    super();
    this.distance = distance;
  }

  lineTo(to: Point): void {
    const { x, y } = this.at;
    const step = Math.hypot(to.x - x, to.y - y);
    const share = (this.distance - this.length) / step || 0;
    if (share <= 1) this.found ??= { x: x + share * (to.x - x), y: y + share * (to.y - y) };
    this.length += step;
    this.at = to;
  }
}
