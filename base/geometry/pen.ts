// An outline is drawn straight into what measures it, so that a huge one takes no memory.
import type { Point } from "./points.ts";

const QUARTER_TURN = Math.PI / 2;

export abstract class Pen {
  at: Point = { x: 0, y: 0 };
  protected readonly chordsPerCurve: number = 24;

  moveTo(to: Point): void {
    this.at = to;
  }

  abstract lineTo(to: Point): void;

  /** As straight lines. */
  curveTo(first: Point, second: Point, to: Point): void {
    const points = [this.at, first, second, to];
    for (let chord = 1; chord <= this.chordsPerCurve; chord++) this.lineTo(alongCurve(points, chord / this.chordsPerCurve));
  }

  /** https://svgwg.org/svg2-draft/implnote.html#ArcImplementationNotes, as curves of at most an eighth of a turn. */
  arcTo(radii: Point, degrees: number, isLarge: boolean, isClockwise: boolean, to: Point): void {
    const { at: from } = this;
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const [halfX, halfY] = [(from.x - to.x) / 2, (from.y - to.y) / 2];
    // On the unit circle, from the middle of the chord to its start.
    const chord = { x: (cos * halfX + sin * halfY) / Math.abs(radii.x), y: (cos * halfY - sin * halfX) / Math.abs(radii.y) };
    const reach = Math.hypot(chord.x, chord.y);
    if (!(reach > 1e-9 && reach < 1e9)) return this.lineTo(to);
    const [radiusX, radiusY] = [radii.x, radii.y].map((radius) => Math.abs(radius) * Math.max(1, reach));
    const [shortTurn, direction] = [2 * Math.asin(Math.min(1, reach)), isClockwise ? 1 : -1];
    const turn = direction * (isLarge ? 2 * Math.PI - shortTurn : shortTurn);
    const start = Math.atan2(chord.y, chord.x) + direction * QUARTER_TURN - turn / 2;
    const pointAt = (angle: number, lead: number): Point => {
      const x = radiusX * (Math.cos(angle) - lead * Math.sin(angle) - Math.cos(start));
      const y = radiusY * (Math.sin(angle) + lead * Math.cos(angle) - Math.sin(start));
      return { x: from.x + cos * x - sin * y, y: from.y + sin * x + cos * y };
    };
    const count = Math.ceil((2 * Math.abs(turn)) / QUARTER_TURN);
    const [step, lead] = [turn / count, (4 / 3) * Math.tan(turn / count / 4)];
    for (let part = 1; part <= count; part++) {
      const angle = start + part * step;
      this.curveTo(pointAt(angle - step, lead), pointAt(angle, -lead), part === count ? to : pointAt(angle, 0));
    }
  }
}

export function alongCurve([a, b, c, d]: Point[], t: number): Point {
  const [p, q, r, s] = [(1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t ** 2, t ** 3];
  return { x: p * a.x + q * b.x + r * c.x + s * d.x, y: p * a.y + q * b.y + r * c.y + s * d.y };
}
