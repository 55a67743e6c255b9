// Most icons of today's sites are drawings with no name. A tick, a cross, an arrow and a few more are known by their outlines.
import { type Point, towards } from "../../base/geometry/points.ts";
import { type Sign, SIGNS } from "./signs.ts";
import type { Stroke } from "./strokes.ts";

// In shares of the drawing's longer side.
const SPACING = 0.06;
/** How far a drawing may stray from a sign at its worst, and on average. */
const [MAX_STRAY, MAX_MEAN_STRAY] = [0.1, 0.03];
/** The two edges of strips lie near much, so a sign of many lines is held closer to them. */
const MAX_STRIP_STRAY = 0.06;
const [MAX_THICKNESS, MAX_PLAIN_THICKNESS] = [0.15, 0.3];
/** Of a frame: how much of it a sign takes, and how far off its middle that may be. */
const [LEAST_SHARE, MOST_SHARE, MAX_OFFSET] = [0.18, 0.72, 0.07];
const MAX_DOT_SIZE = 0.3;
/** A scribble is no sign. */
const MAX_OUTLINE_LENGTH = 14;

interface Bounds extends Point {
  width: number;
  height: number;
}

/** A drawing, scaled so that its longer side is 1. */
interface Outline {
  points: Point[];
  size: Point;
  length: number;
}

function boundsOf(points: Point[]): Bounds {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points)
    [x, y, right, bottom] = [Math.min(x, point.x), Math.min(y, point.y), Math.max(right, point.x), Math.max(bottom, point.y)];
  return { x, y, width: right - x, height: bottom - y };
}

const distance = (one: Point, other: Point): number => Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
const lengthOf = (stroke: Stroke): number => stroke.reduce((sum, point, at) => sum + (at && distance(stroke[at - 1], point)), 0);
const lengthOfAll = (strokes: Stroke[]): number => strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0);

/** Empty if the strokes make none of the signs. */
export function signDrawnBy(drawn: Stroke[]): string {
  const strokes = withoutFrame(withoutFrame(drawn));
  const { x, y, width, height } = boundsOf(strokes.flat());
  const side = Math.max(width, height);
  const isFramed = strokes.length < drawn.length;
  if (!(side > 0) || (isFramed && !isCentred({ x, y, width, height }, boundsOf(drawn.flat())))) return "";
  const scaled = strokes.map((stroke) => stroke.map((point) => ({ x: (point.x - x) / side, y: (point.y - y) / side })));
  const length = lengthOfAll(scaled);
  if (length > MAX_OUTLINE_LENGTH) return "";
  if (areThreeDots(scaled)) return "more";
  const hasSpeck = scaled.map(boundsOf).some((each) => Math.max(each.width, each.height) < MAX_DOT_SIZE);
  const [points, size] = [scaled.flatMap(pointsAlong), { x: width / side, y: height / side }];
  const thickness = thicknessOf(scaled, length);
  let best = { name: "", stray: MAX_MEAN_STRAY };
  for (const sign of SIGNS) {
    if (width / height < sign.aspect[0] || width / height > sign.aspect[1] || (sign.isPlain ? hasSpeck : isFramed)) continue;
    const mayBeStrips = thickness > 0 && thickness <= (sign.isPlain ? MAX_PLAIN_THICKNESS : MAX_THICKNESS);
    for (const margin of mayBeStrips ? [0, thickness / 2] : [0]) {
      const stray = strayFrom(sign, { points, size, length }, margin);
      if (stray < best.stray) best = { name: sign.name, stray };
    }
  }
  return best.name;
}

const middleOf = ({ x, y, width, height }: Bounds): Point => ({ x: x + width / 2, y: y + height / 2 });

function areThreeDots(strokes: Stroke[]): boolean {
  const dots = strokes.length === 3 ? strokes.map(boundsOf) : [];
  const isRound = ({ width, height }: Bounds): boolean => width < MAX_DOT_SIZE && Math.abs(width - height) < 0.02;
  return dots.length > 0 && dots.every(isRound) && (["x", "y"] as const).some((axis) => dots.every((dot) => dot[axis] < 0.02));
}

function isCentred(sign: Bounds, frame: Bounds): boolean {
  const share = Math.max(sign.width, sign.height) / frame.width;
  return share >= LEAST_SHARE && share <= MOST_SHARE && distance(middleOf(sign), middleOf(frame)) <= frame.width * MAX_OFFSET;
}

/** A ring or a square round all else. One that is a filled strip has two edges. */
function withoutFrame(strokes: Stroke[]): Stroke[] {
  const { x, y, width, height } = boundsOf(strokes.flat());
  const reaches = ({ x: across, y: down }: Point): boolean => Math.hypot((across - x) / width - 0.5, (down - y) / height - 0.5) > 0.46;
  const isFrame = (stroke: Stroke): boolean =>
    stroke.length > 3 && boundsOf(stroke).width > width * 0.98 && stroke.every(reaches) && lengthOf(stroke) > width * 2.9;
  const frame = strokes.length > 1 && Math.abs(width / height - 1) < 0.05 ? strokes.find(isFrame) : undefined;
  return strokes.filter((stroke) => stroke !== frame);
}

function pointsAlong(stroke: Stroke): Point[] {
  const points = [stroke[0]];
  for (let at = 1; at < stroke.length; at++) {
    const steps = Math.ceil(distance(stroke[at - 1], stroke[at]) / SPACING);
    for (let step = 1; step <= steps; step++) {
      const point = towards(stroke[at - 1], stroke[at], step / steps);
      if (distance(point, points.at(-1)!) > SPACING / 3) points.push(point);
    }
  }
  return points;
}

/** Some sets draw each line as the outline of a filled strip. The edge of a hole runs the other way round. */
function thicknessOf(strokes: Stroke[], length: number): number {
  if (strokes.some((stroke) => distance(stroke[0], stroke.at(-1)!) > SPACING * 4)) return 0;
  const areaOf = (stroke: Stroke): number =>
    stroke.reduce((sum, { x, y }, at) => sum + x * stroke.at(at - 1)!.y - y * stroke.at(at - 1)!.x, 0) / 2;
  return (2 * Math.abs(strokes.reduce((sum, stroke) => sum + areaOf(stroke), 0))) / length;
}

function distanceToLines(point: Point, lines: Stroke[]): number {
  let least = Infinity;
  for (const line of lines) {
    for (let at = 1; at < line.length; at++) {
      const [from, to] = [line[at - 1], line[at]];
      const along = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / distance(from, to) ** 2;
      least = Math.min(least, distance(point, towards(from, to, Math.min(1, Math.max(0, along || 0)))));
    }
  }
  return least;
}

/** The mean distance of the outline from where the sign's would be, `margin` beside its lines. Infinity if either has a part that the other lacks. */
function strayFrom({ lines, extras, isPlain }: Sign, { points, size, length }: Outline, margin: number): number {
  const fit = (line: Stroke): Stroke =>
    line.map(({ x, y }) => ({ x: margin + x * (size.x - 2 * margin), y: margin + y * (size.y - 2 * margin) }));
  const needed = lines.map(fit);
  const allowed = [...needed, ...extras.map(fit)];
  // A strip's outline runs along both its sides, and round its ends. A plain sign loses as much where its strips meet.
  const drawnLength = margin > 0 ? length / 2 - (isPlain && lines.length > 1 ? 1 : Math.PI * lines.length) * margin : length;
  if (drawnLength < lengthOfAll(needed) * 0.8 || drawnLength > lengthOfAll(allowed) * 1.15) return Infinity;
  const mostStray = margin > 0 && !isPlain ? MAX_STRIP_STRAY : MAX_STRAY;
  let sum = 0;
  for (const point of points) {
    const stray = Math.abs(distanceToLines(point, allowed) - margin);
    if (stray > mostStray) return Infinity;
    sum += stray;
  }
  const isDrawn = (wanted: Point): boolean => points.some((point) => distance(point, wanted) <= margin + mostStray);
  return needed.flatMap(pointsAlong).every(isDrawn) ? sum / points.length : Infinity;
}
