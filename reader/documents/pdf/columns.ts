// Cuts a page into regions that are each read from the top down, and puts them in reading order.
import type { Box } from "../common/box.ts";
import { type Line, linesOf, type Piece } from "./lines.ts";
import { RIGHT_TO_LEFT, UNSPACED } from "./wording.ts";

const MAX_DEPTH = 12;
const MAX_GUTTERS = 8;
const LEAST_LINES = 3;

interface Split {
  /** The lines from `start` up to `end` stand in two columns. */
  start: number;
  end: number;
  left: Piece[];
  right: Piece[];
}

export function regionsOf(pieces: Piece[], rules: Box[], depth = 0): Line[][] {
  const lines = linesOf(pieces);
  const splits =
    depth < MAX_DEPTH ? guttersOf(pieces).flatMap((x) => splitsAt(x, lines).filter((split) => isColumns(split, x, lines, rules))) : [];
  if (splits.length === 0) return lines.length > 0 ? [lines] : [];
  const { start, end, left, right } = splits.reduce((best, split) => (split.end - split.start > best.end - best.start ? split : best));
  const [above, below] = [lines.slice(0, start), lines.slice(end)].map((some) => some.flatMap((line) => line.pieces));
  const isRightFirst = shareOf(right, ({ text }) => RIGHT_TO_LEFT.test(text)) > 0.5;
  return [above, ...(isRightFirst ? [right, left] : [left, right]), below].flatMap((region) => regionsOf(region, rules, depth + 1));
}

/** Just before where most pieces begin. */
function guttersOf(pieces: Piece[]): number[] {
  const edges: { x: number; count: number; length: number }[] = [];
  for (const { left, text } of pieces.toSorted((a, b) => a.left - b.left)) {
    if (edges.length === 0 || left - edges.at(-1)!.x > 4) edges.push({ x: left - 1, count: 0, length: 0 });
    edges.at(-1)!.count++;
    edges.at(-1)!.length += text.length;
  }
  const common = edges.slice(1).filter(({ count }) => count >= 2);
  return common
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_GUTTERS)
    .map(({ x }) => x);
}

/** The runs of lines that leave the gutter clear, less a running head or foot. */
function splitsAt(x: number, lines: Line[]): Split[] {
  const splits: Split[] = [];
  const isApart = (at: number): boolean => lines[at + 1].y - lines[at].y > lines[at].size * 2.2;
  for (let from = 0, to = 0; to <= lines.length; to++) {
    if (to < lines.length && !lines[to].pieces.some(({ left, right }) => left < x && right > x)) continue;
    if (to - from >= LEAST_LINES) {
      const [start, end] = [from + Number(isApart(from)), to - Number(isApart(to - 2))];
      const pieces = lines.slice(start, end).flatMap((line) => line.pieces);
      splits.push({ start, end, left: pieces.filter(({ left }) => left < x), right: pieces.filter(({ left }) => left >= x) });
    }
    from = to + 1;
  }
  return splits;
}

/** A table has gutters too. Its cells are drawn row by row, share their baselines, and do not run on as prose does. */
function isColumns({ start, end, left, right }: Split, x: number, lines: Line[], rules: Box[]): boolean {
  if (left.length < 2 || right.length < 2) return false;
  const drawn = [...left, ...right].sort((a, b) => a.order - b.order);
  const turns = drawn.filter((piece, at) => at > 0 && piece.left < x !== drawn[at - 1].left < x).length;
  const [top, bottom] = [lines[start].y, lines[end - 1].y - lines[end - 1].size];
  const crossings = rules.filter((rule) => rule.left < x - 8 && rule.right > x - 2 && rule.top > top && rule.bottom < bottom).length;
  const isDrawnInColumns = turns <= Math.max(1, (end - start) / 10);
  if (!isDrawnInColumns) return crossings === 0 && isProse(left) && isProse(right);
  if (isProse(left) && isProse(right)) return true;
  const baselines = new Set(left.map(({ y }) => Math.round(y)));
  const shared = right.filter(({ y }) => baselines.has(Math.round(y))).length;
  return crossings < 2 && (isProse(left) || isProse(right) || shared < Math.min(left.length, right.length) / 2);
}

function isProse(pieces: Piece[]): boolean {
  const isLong = ({ text }: Piece): boolean => text.length >= (UNSPACED.test(text) ? 10 : 22);
  const long = pieces.filter(isLong);
  const runsOn = long.filter(({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text));
  return long.length >= LEAST_LINES && shareOf(pieces, isLong) > 0.7 && runsOn.length >= long.length * 0.3;
}

/** Of their text. */
function shareOf(pieces: Piece[], test: (piece: Piece) => boolean): number {
  const lengthOf = (some: Piece[]): number => some.reduce((sum, { text }) => sum + text.length, 0);
  return lengthOf(pieces.filter(test)) / lengthOf(pieces);
}
