// What is on a page: its glyphs, and what is drawn round them.
import type { Box } from "../common/box.ts";

export interface Glyph {
  text: string;
  /** Where it begins on its baseline. */
  x: number;
  y: number;
  /** Its middle. */
  middleX: number;
  middleY: number;
  width: number;
  size: number;
  /** The direction of its line, in degrees. */
  angle: number;
  ink: Ink;
  link?: string;
  isStruck?: boolean;
}

export interface Ink {
  /** As `#rrggbb`. Null where it is not one plain colour. */
  color: string | null;
  /** "unpainted" is how the text of a scan is laid over its picture. */
  state: "painted" | "unpainted" | "gone";
  clip: Box;
  /** How many of the page's paints came before it. */
  paintsBefore: number;
}

export interface Paint {
  box: Box;
  color: string | null;
  /** Nothing within its box shows through it. */
  isSolid: boolean;
}

export interface Drawing {
  page: Box;
  glyphs: Glyph[];
  paints: Paint[];
  /** Thin lines, which may part the cells of a table. */
  rules: Box[];
  shapes: Shape[];
}

export interface Shape {
  box: Box;
  /** A "stroke" is one of a cross's two, and a "block" is a square or a circle. */
  kind: "tick" | "stroke" | "block";
  /** A square that is only outlined. */
  isHollow?: boolean;
}

const MARK_SIZE = 10;

/** One glyph for what no font draws, on the first line of its box. */
export function markAt(text: string, box: Box): Glyph {
  const size = Math.min(MARK_SIZE, box.bottom - box.top);
  const [x, y] = [box.left, Math.min((box.top + box.bottom) / 2 + size * 0.3, box.top + size * 1.5)];
  const width = Math.min(box.right - x, Math.max(1, text.length * 0.5) * size);
  const ink = { color: null, state: "painted", clip: box, paintsBefore: 0 } as const;
  return { text: ` ${text} `, x, y, middleX: x, middleY: y, width, size, angle: 0, ink };
}
