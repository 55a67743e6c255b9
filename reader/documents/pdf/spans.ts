// In a table whose cells are boxed, a missing rule makes one cell of several. Its words may stand in any of them, mostly the middle one.
import type { Box } from "./geometry.ts";

/** Where a row's or a column's words lie, along its axis. */
export interface Band {
  from: number;
  to: number;
}

export type Place = readonly [row: number, column: number];

const MAX_CELLS = 5000;
const MAX_RULE_WIDTH = 3;

const middleOf = ({ from, to }: Band): number => (from + to) / 2;

/** For each of the `lanes`, whether a rule across it parts each of the `bands` from the one before. Rules are turned to run along x. */
function partings(bands: Band[], lanes: Band[], rules: Box[]): boolean[][] {
  const thin = rules.filter(({ left, top, right, bottom }) => bottom - top < MAX_RULE_WIDTH && right - left > MAX_RULE_WIDTH);
  const between = bands.map((band, at) =>
    at === 0 ? [] : thin.filter(({ top }) => top > middleOf(bands[at - 1]) && top < middleOf(band)),
  );
  return lanes.map((lane) => between.map((some) => some.some(({ left, right }) => left <= middleOf(lane) && right >= middleOf(lane))));
}

/** The places in one row or one column that are one cell, in order. None unless half of the rows are ruled off, and between all their cells. */
export function spansOf(rows: Band[], columns: Band[], rules: Box[]): Place[][] {
  if (rows.length * columns.length > MAX_CELLS) return [];
  const turned = rules.map(({ left, top, right, bottom }) => ({ left: top, top: left, right: bottom, bottom: right }));
  const [hasAbove, hasBefore] = [partings(rows, columns, rules), partings(columns, rows, turned)];
  const isRuled = rows.map((_, row) => hasAbove.some((lane) => lane[row]));
  const isBoxed = hasBefore.filter((lane) => lane.every((isParted, column) => isParted || column === 0)).length >= rows.length / 2;
  if (!isBoxed || isRuled.filter(Boolean).length < rows.length / 2) return [];

  const cells: Place[][][] = rows.map(() => []);
  rows.forEach((_, row) => {
    columns.forEach((_, column) => {
      const joinsAbove = isRuled[row] && !hasAbove[column][row];
      const joinsBefore = column > 0 && !hasBefore[row][column];
      (cells[row][column] = joinsAbove ? cells[row - 1][column] : joinsBefore ? cells[row][column - 1] : []).push([row, column]);
    });
  });
  return [...new Set(cells.flat())].filter(
    (places) => places.length > 1 && [0, 1].some((axis) => places.every((place) => place[axis] === places[0][axis])),
  );
}
