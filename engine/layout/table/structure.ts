// A table's parts in order, and the slots of its cells. https://html.spec.whatwg.org/multipage/tables.html#forming-a-table
import { bounded } from "../../../base/geometry/points.ts";
import { splitComponents } from "../../css/syntax/scan.ts";
import type { Placement } from "../context.ts";
import type { Edges } from "../geometry.ts";
import { untilChanged } from "../memo.ts";
import type { Box } from "../tree/box.ts";
import { Cell, columnSpanOf, lengthIn, percentIn } from "./cell.ts";
import { collapseBorders } from "./collapsed-borders.ts";

/** Nothing spans beyond this column, so that a few bytes of markup cannot make millions of slots. */
const MAX_SPANNED_COLUMNS = 2000;

export interface Row {
  readonly box: Box;
  readonly cells: readonly Cell[];
  readonly outOfFlow: readonly Box[];
  readonly ownHeight: number | null;
  readonly percent: number;
  readonly isCollapsed: boolean;
  /** The latest, which serves again if the row has not moved. */
  placement: Placement | null;
}

/** A row group, and the indexes of its rows. */
export interface Section {
  readonly box: Box;
  readonly start: number;
  readonly end: number;
}

/** A column or a column group, and the indexes of its columns. */
export type ColumnBox = Section;

export const isCollapsed = ({ style }: Box): boolean => style.get("visibility") === "collapse";

const rowOf = untilChanged((box): Row => ({
  box,
  cells: box.children.filter((child) => !child.isOutOfFlow).map((child) => new Cell(child)),
  outOfFlow: box.children.filter((child) => child.isOutOfFlow),
  ownHeight: lengthIn(box.style.height),
  percent: percentIn(box.style.height),
  isCollapsed: isCollapsed(box) || isCollapsed(box.parent!),
  placement: null,
}));

export const structureOf = untilChanged((box) => new TableStructure(box));

export class TableStructure {
  readonly box: Box;
  readonly isFixed: boolean;
  readonly spacing: { x: number; y: number };
  readonly captions: Box[] = [];
  readonly sections: Section[] = [];
  readonly rows: Row[] = [];
  /** A group comes before its columns. */
  readonly columnBoxes: ColumnBox[] = [];
  /** For each column that the markup declares: its own box, or else its group's. */
  readonly declaredColumns: Box[] = [];
  /** As far as the cells reach. */
  columnCount = 0;
  /** Null unless its borders collapse. */
  readonly collapsedBorder: Edges | null;

  constructor(box: Box) {
    const { style } = box;
    const collapses = style.get("border-collapse") === "collapse";
    const [x, y = x] = splitComponents(style.get("border-spacing")).map((value) => Math.max(0, Math.floor(bounded(parseFloat(value)))));
    this.box = box;
    this.isFixed = style.get("table-layout") === "fixed" && style.width !== "auto" && style.width !== "max-content";
    this.spacing = collapses ? { x: 0, y: 0 } : { x, y };
    const groups: Box[] = [];
    for (const child of box.children) {
      if (child.isOutOfFlow) continue;
      if (child.isContainer) this.captions.push(child);
      else if (child.style.display.startsWith("table-column")) this.addColumns(child);
      else groups.push(child);
    }
    for (const group of inDisplayOrder(groups)) this.addSection(group);
    this.collapsedBorder = collapses ? collapseBorders(this) : null;
  }

  private addColumns(box: Box): void {
    const { declaredColumns } = this;
    const entry = { box, start: declaredColumns.length, end: 0 };
    this.columnBoxes.push(entry);
    for (const column of box.children) this.addColumns(column);
    for (let left = box.children.length > 0 ? 0 : spanAt(entry.start, columnSpanOf(box)); left > 0; left--) declaredColumns.push(box);
    entry.end = declaredColumns.length;
  }

  private addSection(box: Box): void {
    const { rows } = this;
    const start = rows.length;
    for (const child of box.children) if (!child.isOutOfFlow) rows.push(rowOf(child));
    this.sections.push({ box, start, end: rows.length });
    /** By column, the first row that no cell from above reaches. */
    const freeFrom: number[] = [];
    for (let row = start; row < rows.length; row++) {
      let column = 0;
      for (const cell of rows[row].cells) {
        while (column < freeFrom.length && freeFrom[column] > row) column++;
        cell.row = row;
        cell.column = column;
        cell.rowSpan = column < MAX_SPANNED_COLUMNS ? Math.min(cell.wantedRows, rows.length - row) : 1;
        cell.columnSpan = spanAt(column, cell.wantedColumns);
        column += cell.columnSpan;
        if (cell.rowSpan > 1) for (let at = cell.column; at < column; at++) freeFrom[at] = Math.max(freeFrom[at] ?? 0, row + cell.rowSpan);
      }
      this.columnCount = Math.max(this.columnCount, column);
    }
  }
}

const spanAt = (column: number, wanted: number): number => Math.max(1, Math.min(wanted, MAX_SPANNED_COLUMNS - column));

/** The first header goes to the top, and the first footer to the bottom. */
function inDisplayOrder(groups: Box[]): Box[] {
  const [header, footer] = ["table-header-group", "table-footer-group"].map((display) =>
    groups.find(({ style }) => style.display === display),
  );
  return [header, ...groups.filter((group) => group !== header && group !== footer), footer].filter((group) => group !== undefined);
}
