// From glyphs to pieces, which are words that run on without a wide gap, and from pieces to lines. All is turned upright first.
import type { Glyph } from "./drawing.ts";
import type { Box } from "../common/box.ts";
import { medianOf } from "./geometry.ts";
import { wordingOf } from "./wording.ts";

export interface Piece {
  glyphs: Glyph[];
  left: number;
  right: number;
  /** Its baseline. */
  y: number;
  size: number;
  /** When it was drawn. */
  order: number;
  text: string;
  html: string;
}

export interface Line {
  /** From left to right. */
  pieces: Piece[];
  y: number;
  size: number;
}

// Distances are in ems.
const MAX_GAP = 0.9;
/** Justified text stretches its spaces. */
const MAX_SPACE = 1.4;
/** Between pieces that were drawn at different times. */
const MAX_SEAM = 0.4;
const MAX_SHIFT = 0.5;
/** From a form's box to its label. */
const MAX_BOX_GAP = 1.6;

const isBox = ({ glyphs }: Piece): boolean => /^ ?[☐☒] ?$/.test(glyphs.at(-1)!.text);

export function piecesOf(glyphs: Glyph[], rules: Box[]): Piece[] {
  const uprights = rules.filter(({ left, top, right, bottom }) => bottom - top > right - left + 3);
  const isParted = ({ right: from, size }: Piece, to: number, y: number): boolean =>
    to - from > size * 0.1 &&
    uprights.some(({ left, right, top, bottom }) => right >= from && left <= to && top < y - size / 2 && bottom > y - 1);
  const drawn: Piece[] = [];
  let spaces: Glyph[] = [];
  for (const glyph of glyphs) {
    if (!glyph.text.trim()) {
      spaces.push(glyph);
      continue;
    }
    const { x, y, size, width } = glyph;
    const last = drawn.at(-1);
    const piece = { glyphs: [glyph], left: x, right: x + width, y, size, order: drawn.length, text: "", html: "" };
    const reach = spaces.length > 0 && spaces.length < 3 ? MAX_SPACE : MAX_GAP;
    if (last && x - last.right > -size && x >= last.left - size / 4 && adjoins(last, piece, reach) && !isParted(last, x, y)) {
      if (spaces.length > 0 && x - last.right > size * 0.04) last.glyphs.push(spaces[0]);
      join(last, piece);
    } else drawn.push(piece);
    if (spaces.length > 0) spaces = [];
  }
  const pieces: Piece[] = [];
  for (const line of linesOf(drawn)) {
    line.pieces.forEach((piece, at) => {
      const last = pieces.at(-1)!;
      const continues =
        at > 0 && piece.left - last.right > -piece.size / 2 && adjoins(last, piece, MAX_SEAM) && !isParted(last, piece.left, piece.y);
      if (continues || (at > 0 && isBox(last) && !isBox(piece) && adjoins(last, piece, MAX_BOX_GAP))) join(last, piece);
      else pieces.push(piece);
    });
  }
  for (const piece of pieces) markStruck(piece, rules);
  return pieces.map(worded).filter(({ text }) => text);
}

/** A line that runs on far past the words is part of a grid or a drawing. */
function markStruck(piece: Piece, rules: Box[]): void {
  for (const { left, top, right, bottom } of rules) {
    const height = (piece.y - (top + bottom) / 2) / piece.size;
    if (
      height < 0.18 ||
      height > 0.45 ||
      bottom - top > piece.size / 6 ||
      left < piece.left - piece.size ||
      right > piece.right + piece.size
    )
      continue;
    for (const glyph of piece.glyphs) {
      const middle = glyph.x + glyph.width / 2;
      if (middle > left && middle < right && Math.abs(glyph.y - piece.y) < 1) glyph.isStruck = true;
    }
  }
}

/** A piece that begins in small capitals has the size of the rest. */
function worded(piece: Piece): Piece {
  const size = medianOf(piece.glyphs.map((glyph) => glyph.size));
  if (size > piece.size) [piece.size, piece.y] = [size, piece.glyphs.find((glyph) => glyph.size === size)!.y];
  return Object.assign(piece, wordingOf(piece));
}

function adjoins(one: Piece, next: Piece, reach: number): boolean {
  const size = Math.max(one.size, next.size);
  return Math.abs(one.y - next.y) < size * MAX_SHIFT && next.left - one.right < size * reach;
}

function join(piece: Piece, next: Piece): void {
  // A piece may begin with a raised mark.
  if (next.size > piece.size * 1.1 && piece.glyphs.length < 4) [piece.y, piece.size] = [next.y, next.size];
  for (const glyph of next.glyphs) piece.glyphs.push(glyph);
  piece.right = Math.max(piece.right, next.right);
}

/** From the top down. */
export function linesOf(pieces: Piece[]): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    if (line && piece.y - line.y < Math.min(line.size, piece.size) * MAX_SHIFT) {
      line.pieces.push(piece);
      if (piece.size > line.size * 1.1) [line.y, line.size] = [piece.y, piece.size];
    } else lines.push({ pieces: [piece], y: piece.y, size: piece.size });
  }
  for (const line of lines) line.pieces.sort((a, b) => a.left - b.left);
  return lines;
}
