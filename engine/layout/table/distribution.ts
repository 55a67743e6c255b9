// Shares a width among columns. https://drafts.csswg.org/css-tables/#width-distribution-algorithm
import { sumOf } from "../geometry.ts";
import type { Measure } from "./cell.ts";

const total = (widths: readonly number[]): number => sumOf(widths, (width) => width);
const isPercent = ({ percent }: Measure): boolean => percent > 0;
const isPixel = ({ percent, isConstrained }: Measure): boolean => percent === 0 && isConstrained;
const isAuto = ({ percent, isConstrained }: Measure): boolean => percent === 0 && !isConstrained;

/** Adds `extra` to the widths of the columns that `takes` picks, by their weights, or equally if they have none. */
function grow(
  widths: number[],
  columns: readonly Measure[],
  extra: number,
  takes: (column: Measure) => boolean,
  weights = widths,
): number[] {
  const takers = columns.flatMap((column, at) => (takes(column) ? at : []));
  const sum = sumOf(takers, (at) => weights[at]);
  for (const at of takers) widths[at] += extra * (sum > 0 ? weights[at] / sum : 1 / takers.length);
  return widths;
}

/** `growsPixelColumns` says whether columns whose width is a length may take what is left over. */
export function distributeAutomatically(columns: readonly Measure[], width: number, growsPixelColumns: boolean): number[] {
  const target = Math.max(
    width,
    sumOf(columns, ({ min }) => min),
  );
  const guess = (isAtMax: (column: Measure) => boolean): number[] =>
    columns.map((column) =>
      isPercent(column) ? Math.max(column.min, (column.percent * target) / 100) : isAtMax(column) ? column.max : column.min,
    );
  let lower = columns.map(({ min }) => min);
  for (const upper of [guess(() => false), guess(isPixel), guess(() => true)]) {
    const [least, most] = [total(lower), total(upper)];
    if (most >= target)
      return most > least ? lower.map((from, at) => from + ((upper[at] - from) * (target - least)) / (most - least)) : upper;
    lower = upper;
  }
  // https://drafts.csswg.org/css-tables/#distributing-width-to-columns
  const extra = target - total(lower);
  if (columns.some(isAuto)) return grow(lower, columns, extra, isAuto);
  if (growsPixelColumns && columns.some(isPixel)) return grow(lower, columns, extra, isPixel);
  return grow(
    lower,
    columns,
    extra,
    isPercent,
    columns.map(({ percent }) => percent),
  );
}

export function distributeFixed(columns: readonly Measure[], target: number): number[] {
  const hasLength = (column: Measure): boolean => isPixel(column) && column.max > 0;
  const widths = columns.map((column) =>
    isPercent(column) ? (column.percent * target) / 100 + column.percentFrame : hasLength(column) ? column.max : 0,
  );
  const extra = target - total(widths);
  const ofPercentages = total(widths.filter((_, at) => isPercent(columns[at])));
  if (extra < 0) return grow(widths, columns, Math.max(extra, -ofPercentages), isPercent);
  return grow(widths, columns, extra, [isAuto, hasLength, isPercent].find((takes) => columns.some(takes)) ?? isPixel);
}
