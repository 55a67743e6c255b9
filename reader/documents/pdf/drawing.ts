// What is on a page: its glyphs, and what is drawn round them.
import type { Box } from "./geometry.ts";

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
}
