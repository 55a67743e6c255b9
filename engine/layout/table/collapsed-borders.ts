// https://drafts.csswg.org/css-tables/#border-conflict-resolution-algorithm. Only widths matter here, so the widest wins.
import { NO_EDGES, type Edges } from "../geometry.ts";
import type { BoxStyle } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";
import type { Cell } from "./cell.ts";
import type { TableStructure } from "./structure.ts";

/** It wins over every width, and leaves no border. */
const HIDDEN = Infinity;
const { max } = Math;
const halfOf = (width: number): number => (width === HIDDEN ? 0 : width / 2);

const known = new WeakMap<BoxStyle, Edges>();

function bordersOf({ style }: Box): Edges {
  let borders = known.get(style);
  if (borders) return borders;
  const widthOf = (side: keyof Edges): number => (style.get(`border-${side}-style`) === "hidden" ? HIDDEN : style.border[side]);
  known.set(style, (borders = { top: widthOf("top"), right: widthOf("right"), bottom: widthOf("bottom"), left: widthOf("left") }));
  return borders;
}

/** Gives each cell its half of the borders around it, and returns the table's. */
export function collapseBorders(table: TableStructure): Edges {
  const { rows, columnCount, box } = table;
  const { isRtl } = box.style;
  const [first, last] = isRtl ? (["right", "left"] as const) : (["left", "right"] as const);
  const { across, down } = linesOf(table, first, last);
  const outer = { ...NO_EDGES };
  const found: { cell: Cell; own: Edges; widths: Edges }[] = [];
  /** By column, the latest cell to cover it. */
  const latest = Array.from<(typeof found)[number] | undefined>({ length: columnCount });
  for (const row of rows) {
    for (const cell of row.cells) {
      const [own, end, bottom] = [bordersOf(cell.box), cell.column + cell.columnSpan, cell.row + cell.rowSpan];
      const widths = { top: max(own.top, across[cell.row]), right: own.right, bottom: max(own.bottom, across[bottom]), left: own.left };
      widths[first] = max(own[first], down[cell.column], cell.column === 0 ? endOf(row.box, first) : 0);
      widths[last] = max(own[last], down[end], end === columnCount ? endOf(row.box, last) : 0);
      const entry = { cell, own, widths };
      const meet = (column: number, side: keyof Edges, opposite: keyof Edges): void => {
        const other = latest[column];
        if (!other || other.cell.row + other.cell.rowSpan < cell.row + Number(side !== "top")) return;
        widths[side] = max(widths[side], other.own[opposite]);
        other.widths[opposite] = max(other.widths[opposite], own[side]);
      };
      if (cell.column > 0) meet(cell.column - 1, first, last);
      if (end < columnCount) meet(end, last, first);
      for (let column = cell.column; column < end; column++) {
        meet(column, "top", "bottom");
        latest[column] = entry;
        const declared = table.declaredColumns[column];
        if (declared && cell.row === 0) widths.top = max(widths.top, endOf(declared, "top"));
        if (declared && bottom === rows.length) widths.bottom = max(widths.bottom, endOf(declared, "bottom"));
      }
      found.push(entry);
    }
  }
  const own = bordersOf(box);
  for (const side of ["top", "right", "bottom", "left"] as const) outer[side] = found.length > 0 ? halfOf(own[side]) : 0;
  for (const { cell, widths } of found) {
    cell.setBorder(halfOf(widths.top), halfOf(widths.right), halfOf(widths.bottom), halfOf(widths.left));
    if (cell.row === 0) outer.top = max(outer.top, halfOf(widths.top));
    if (cell.row + cell.rowSpan === rows.length) outer.bottom = max(outer.bottom, halfOf(widths.bottom));
    if (cell.column === 0) outer[first] = max(outer[first], halfOf(widths[first]));
    if (cell.column + cell.columnSpan === columnCount) outer[last] = max(outer[last], halfOf(widths[last]));
  }
  return outer;
}

/** At one end of a row or a column, which is also an edge of its group. */
const endOf = (part: Box, side: keyof Edges): number => max(bordersOf(part)[side], bordersOf(part.parent!)[side]);

/** The widths that the table, its rows, its columns and their groups give to each whole line of the grid. */
function linesOf(table: TableStructure, first: keyof Edges, last: keyof Edges): Record<"across" | "down", Float64Array> {
  const { rows, sections, columnBoxes, columnCount } = table;
  const [across, down] = [new Float64Array(rows.length + 1), new Float64Array(columnCount + 1)];
  const addRows = (box: Box, start: number, end: number): void => {
    across[start] = max(across[start], bordersOf(box).top);
    across[end] = max(across[end], bordersOf(box).bottom);
  };
  const addColumns = (box: Box, start: number, end: number): void => {
    if (start < columnCount) down[start] = max(down[start], bordersOf(box)[first]);
    if (end <= columnCount) down[end] = max(down[end], bordersOf(box)[last]);
  };
  addRows(table.box, 0, rows.length);
  addColumns(table.box, 0, columnCount);
  rows.forEach(({ box }, at) => addRows(box, at, at + 1));
  for (const { box, start, end } of sections) if (end > start) addRows(box, start, end);
  for (const { box, start, end } of columnBoxes) {
    if (box.style.display === "table-column") for (let at = start; at < end; at++) addColumns(box, at, at + 1);
    else addColumns(box, start, end);
  }
  return { across, down };
}
