// What each column asks for. https://drafts.csswg.org/css-tables/#computing-column-measures
import { charge } from "../../budget.ts";
import type { IntrinsicWidths } from "../context.ts";
import { maxOf, sumOf } from "../geometry.ts";
import { untilChanged } from "../memo.ts";
import type { Box } from "../tree/box.ts";
import { lengthIn, percentIn, type Cell, type Measure } from "./cell.ts";
import { distributeAutomatically } from "./distribution.ts";
import { structureOf, type TableStructure } from "./structure.ts";

const COLUMN_BYTES = 100;
/** What a table asks for when its percentages leave nothing for its other columns. */
const WIDEST_TABLE = 1_000_000;

export interface Column extends Measure {
  /** A column that has no width, and in which no cell begins, takes no room and no spacing. */
  exists: boolean;
}

export const columnsOf = untilChanged((box): readonly Column[] => {
  const table = structureOf(box);
  const count = Math.max(table.columnCount, table.declaredColumns.length);
  charge(count * COLUMN_BYTES);
  const columns = Array.from({ length: count }, (_, at) => declaredColumn(table.declaredColumns[at], table.isFixed));
  if (table.isFixed) measureFixed(table, columns);
  else measureAutomatic(table, columns);
  return columns;
});

function declaredColumn(box: Box | undefined, isFixed: boolean): Column {
  if (!box) return { min: 0, max: 0, percent: 0, percentFrame: 0, isConstrained: false, exists: isFixed };
  const { style, parent } = box;
  const percent = percentIn(style.width);
  const width = lengthIn(style.width) ?? (parent!.kind === "table-part" && percent === 0 ? lengthIn(parent!.style.width) : null);
  const min = Math.max(0, lengthIn(style.minWidth) ?? 0);
  const max = Math.max(min, width ?? 0);
  return { min, max, percent, percentFrame: 0, isConstrained: width !== null, exists: isFixed || max > 0 || percent > 0 };
}

/** A width that is a length wins over the max-content widths of other cells. */
function include(column: Measure, cell: Measure): void {
  column.min = Math.max(column.min, cell.min);
  if (column.isConstrained === cell.isConstrained) column.max = Math.max(column.max, cell.max);
  else if (cell.isConstrained) column.max = cell.max;
  column.max = Math.max(column.max, column.min);
  column.isConstrained ||= cell.isConstrained;
  if (cell.percent > column.percent) [column.percent, column.percentFrame] = [cell.percent, cell.percentFrame];
}

// https://drafts.csswg.org/css-tables/#width-distribution-in-fixed-mode
function measureFixed({ rows, spacing }: TableStructure, columns: Column[]): void {
  for (const cell of rows[0]?.cells ?? []) {
    const { column: start, columnSpan: span } = cell;
    const measure = cell.measure(true);
    const share = { ...measure, max: Math.max(0, measure.max - spacing.x * (span - 1)) / span, percent: measure.percent / span };
    if (span > 1) share.percentFrame = 0;
    for (const column of columns.slice(start, start + span)) if (!column.isConstrained && column.percent === 0) include(column, share);
  }
}

function measureAutomatic({ rows, spacing }: TableStructure, columns: Column[]): void {
  const ofCells: Measure[] = [];
  /** Cells that span the same columns count as one. */
  const spanning = new Map<string, { cell: Cell; measure: Measure }>();
  for (const { cells } of rows) {
    for (const cell of cells) {
      const measure = cell.measure(false);
      columns[cell.column].exists = true;
      if (cell.columnSpan === 1) include((ofCells[cell.column] ??= { ...measure }), measure);
      else {
        const key = `${cell.column} ${cell.columnSpan} ${measure.isConstrained}`;
        if (spanning.has(key)) include(spanning.get(key)!.measure, measure);
        else spanning.set(key, { cell, measure: { ...measure } });
      }
    }
  }
  ofCells.forEach((measure, at) => include(columns[at], measure));
  for (const { cell, measure } of [...spanning.values()].sort(
    (a, b) => a.cell.columnSpan - b.cell.columnSpan || a.cell.column - b.cell.column,
  )) {
    const spanned = columns.slice(cell.column, cell.column + cell.columnSpan).filter(({ exists }) => exists);
    spread(measure, spanned, spacing.x * (spanned.length - 1));
  }
  let percentLeft = 100;
  for (const column of columns) percentLeft -= column.percent = Math.min(column.percent, percentLeft);
}

/** Makes the columns wide enough for a cell that spans them. */
function spread(cell: Measure, columns: Column[], spacing: number): void {
  const surplus = cell.percent - sumOf(columns, ({ percent }) => percent);
  const takers = surplus > 0 ? columns.filter(({ percent }) => percent === 0) : [];
  const total = sumOf(takers, ({ max }) => max);
  for (const column of takers) column.percent = surplus * (total > 0 ? column.max / total : 1 / takers.length);
  distributeAutomatically(columns, cell.min - spacing, true).forEach((width, at) => {
    columns[at].min = Math.max(columns[at].min, width);
    columns[at].max = Math.max(columns[at].max, width);
  });
  distributeAutomatically(columns, cell.max - spacing, cell.isConstrained).forEach((width, at) => {
    columns[at].max = Math.max(columns[at].max, width);
  });
}

/** Of the spacing before, between and after the columns. */
export function totalSpacingOf(table: TableStructure, columns: readonly Column[]): number {
  const count = sumOf(columns, ({ exists }) => Number(exists));
  return count > 0 ? table.spacing.x * (count + 1) : 0;
}

// https://drafts.csswg.org/css-tables/#computing-the-table-width
export function gridWidthsOf(table: TableStructure): IntrinsicWidths {
  const columns = columnsOf(table.box);
  const spacing = totalSpacingOf(table, columns);
  const min = sumOf(columns, (column) => (table.isFixed && column.isConstrained && column.percent === 0 ? column.max : column.min));
  const max = sumOf(columns, (column) => column.max);
  const { style, parent } = table.box;
  const growsForPercentages = style.width === "auto" && !parent?.hasItems;
  return { min: spacing + min, max: spacing + Math.max(max, growsForPercentages ? widthForPercentages(columns) : 0) };
}

/** The least width at which every column has both its percentage and its max-content width. */
function widthForPercentages(columns: readonly Column[]): number {
  const left = 100 - sumOf(columns, ({ percent }) => percent);
  const others = sumOf(columns, ({ percent, max }) => (percent > 0 ? 0 : max));
  const widest = maxOf(columns, ({ percent, max }) => (percent > 0 ? (max * 100) / percent : 0));
  return Math.min(WIDEST_TABLE, Math.max(widest, others === 0 ? 0 : left > 0 ? (others * 100) / left : Infinity));
}
