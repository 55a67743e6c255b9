// In a table whose cells are boxed, a missing rule makes one cell of several. Its words may stand in any of them, mostly the middle one.
import type { Box } from "../common/box.ts";
import { type Band, type Cell, type Column, isHeading, joined, MAX_HEADER_LINES, type Row } from "./table-rows.ts";

type Place = readonly [row: number, column: number];

const MAX_CELLS = 5000;
const MAX_RULE_WIDTH = 3;
const MAX_REPEATED_LENGTH = 60;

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
function spansOf(rows: Band[], columns: Band[], rules: Box[]): Place[][] {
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

/** A short cell stands in each row that it spans, and a heading over each of its columns. Two rows of headings become one. */
export function spreadSpans(rows: Row[], columns: Column[], rules: Box[]): void {
  const bands = rows.map((row) => row.reduce((first, cell) => (!first || (cell && cell.band.from < first.band.from) ? cell : first))!.band);
  const spans = spansOf(
    bands,
    columns.map(({ left, right }) => ({ from: left, to: right })),
    rules,
  );
  const spread = spans.filter((places) => {
    const cells = places.map(([row, column]) => rows[row][column]);
    const whole = cells.reduce(joined);
    const [[top, first], [bottom, last]] = [places[0], places.at(-1)!];
    const isInHeader =
      bottom < MAX_HEADER_LINES &&
      rows
        .slice(0, Math.max(bottom + 1, top + 2))
        .flat()
        .every(isHeading);
    const isOne = cells.filter(Boolean).length === 1;
    const fits =
      first === last ? isOne || (isInHeader && top === 0) : top === bottom && isOne && isInHeader && last - first < columns.length - 1;
    if (!whole || !fits || whole.text.length > MAX_REPEATED_LENGTH) return false;
    for (const [row, column] of places) rows[row][column] = whole;
    return true;
  });
  if (spread.some(([[row]]) => row === 0) && rows.length > 2 && rows[1].every(isSubheading)) joinHeaders(rows);
}

function joinHeaders(rows: Row[]): void {
  rows.splice(
    0,
    2,
    rows[0].map((cell, at) => (cell === rows[1][at] ? cell : joined(cell, rows[1][at]))),
  );
}

const isSubheading = (cell: Cell | undefined): boolean => isHeading(cell) && (cell?.text.length ?? 0) <= MAX_REPEATED_LENGTH;
