// The paths of PDF.js's operator list.
import type { Box } from "../common/box.ts";
import { boxOf, type Matrix, type Point } from "./geometry.ts";

const [MOVE, LINE, CLOSE] = [0, 1, 4];
/** How many numbers follow each kind of step. */
const ARGUMENTS = [2, 2, 6, 4, 0];
const MAX_CORNERS = 24;

export interface Subpath {
  box: Box;
  isRectangle: boolean;
  isCurved: boolean;
  /** Where its first steps end. */
  corners: Point[];
  /** Its horizontal and vertical lines. */
  edges: Box[];
}

export function subpathsOf(steps: ArrayLike<number>, matrix: Matrix): Subpath[] {
  const subpaths: Subpath[] = [];
  const isStraight = ({ left, top, right, bottom }: Box): boolean => Math.min(right - left, bottom - top) < 0.5;
  let [x, y, startX, startY] = [0, 0, 0, 0];
  for (let at = 0; at < steps.length; at += (ARGUMENTS[steps[at]] ?? 0) + 1) {
    const [step, end] = [steps[at], at + ARGUMENTS[steps[at]]];
    const [toX, toY] = step === CLOSE ? [startX, startY] : [steps[end - 1], steps[end]];
    const [current, spot] = [subpaths.at(-1), boxOf(matrix, [toX, toY, toX, toY])];
    if (step === MOVE || !current) {
      [startX, startY] = [toX, toY];
      subpaths.push({ box: spot, isRectangle: true, isCurved: false, corners: [[spot.left, spot.top]], edges: [] });
    } else {
      const edge = boxOf(matrix, [x, y, toX, toY]);
      if ((step === LINE || step === CLOSE) && isStraight(edge)) current.edges.push(edge);
      else current.isRectangle = false;
      current.isRectangle &&= current.edges.length <= 5;
      current.isCurved ||= step !== LINE && step !== CLOSE;
      if (current.corners.length < MAX_CORNERS) current.corners.push([spot.left, spot.top]);
      const { left, top, right, bottom } = current.box;
      current.box = {
        left: Math.min(left, edge.left),
        top: Math.min(top, edge.top),
        right: Math.max(right, edge.right),
        bottom: Math.max(bottom, edge.bottom),
      };
    }
    [x, y] = [toX, toY];
  }
  return subpaths;
}
