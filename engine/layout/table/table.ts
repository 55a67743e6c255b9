// https://drafts.csswg.org/css-tables/#table-layout-algorithm
// One box stands for a table and its wrapper, as in Chromium. So its captions are placed here, outside its border.
import { place, placeOutOfFlow, Placement, type Content, type FormattingContext, type IntrinsicWidths, type Space } from "../context.ts";
import { maxOf } from "../geometry.ts";
import { Sizing, sizingOf } from "../sizing.ts";
import type { Box } from "../tree/box.ts";
import { columnsOf, gridWidthsOf, totalSpacingOf } from "./columns.ts";
import { distributeAutomatically, distributeFixed } from "./distribution.ts";
import { RowHeights } from "./rows.ts";
import { isCollapsed, structureOf, type Row, type Section, type TableStructure } from "./structure.ts";

export const TABLE: FormattingContext = {
  intrinsicWidths,
  layOut: (box, space) => new TableLayout(structureOf(box), space).layOut(),
};

function intrinsicWidths(box: Box): IntrinsicWidths {
  const table = structureOf(box);
  const { min, max } = gridWidthsOf(table);
  const ofCaptions = maxOf(table.captions, (caption) => sizingOf(caption, null, null).contributions().min);
  return { min: Math.max(min, ofCaptions - sizingOf(box, null, null).frameWidth), max };
}

/** Where each column or row begins and ends. */
interface Bands {
  readonly starts: number[];
  readonly ends: number[];
}

class TableLayout {
  private readonly table: TableStructure;
  private readonly space: Space;
  private readonly placements: Placement[] = [];
  /** The columns as the cells are laid out in them, and as they show once some have collapsed. */
  private readonly columns: Bands;
  private readonly shown: Bands;
  private readonly rows: Bands = { starts: [], ends: [] };
  private readonly rowX: number;
  private readonly rowWidth: number;
  private y = 0;

  constructor(table: TableStructure, space: Space) {
    this.table = table;
    this.space = space;
    const widths = this.columnWidths();
    const hasCollapsed = table.declaredColumns.some(isCollapsed);
    this.columns = this.bandsOf(widths);
    this.shown = hasCollapsed ? this.bandsOf(widths.map((width, at) => (this.isColumnCollapsed(at) ? null : width))) : this.columns;
    const hasColumns = widths.some((width) => width !== null);
    this.rowWidth = hasColumns ? Math.max(0, this.shown.ends.at(-1)! - table.spacing.x) : space.width;
    this.rowX = this.leftOf(hasColumns ? table.spacing.x : 0, this.rowWidth);
  }

  private isColumnCollapsed(at: number): boolean {
    return at < this.table.declaredColumns.length && isCollapsed(this.table.declaredColumns[at]);
  }

  /** Null for a column that does not exist. */
  private columnWidths(): (number | null)[] {
    const { table, space } = this;
    const all = columnsOf(table.box);
    const [columns, room] = [all.filter(({ exists }) => exists), Math.max(0, space.width - totalSpacingOf(table, all))];
    const widths = (table.isFixed ? distributeFixed(columns, room) : distributeAutomatically(columns, room, true)).reverse();
    return all.map(({ exists }) => (exists ? widths.pop()! : null));
  }

  private bandsOf(widths: (number | null)[]): Bands {
    const [starts, ends, spacing] = [[] as number[], [] as number[], this.table.spacing.x];
    let end = 0;
    for (const width of widths) {
      starts.push(end + spacing);
      ends.push((end += width === null ? 0 : spacing + width));
    }
    return { starts, ends };
  }

  private leftOf(start: number, width: number): number {
    return this.table.box.style.isRtl ? this.space.width - start - width : start;
  }

  layOut(): Content {
    const { table, space } = this;
    const frame = new Sizing(table.box, null, null);
    this.addCaptions("top", frame, -frame.border.top - frame.padding.top);
    const top = this.y;
    this.layOutCells();
    const heights = new RowHeights(table);
    if (space.minHeight > 0) heights.fill(space.minHeight);
    for (const section of table.sections) this.addSection(section, heights);
    if (table.rows.length > 0) this.y += table.spacing.y;
    if (!table.rows.some((row) => row.isCollapsed)) this.y = Math.max(this.y, top + space.minHeight);
    const bottom = this.y;
    table.rows.forEach((row, at) => this.addRow(row, at, heights.baselines[at]));
    this.addColumns();
    this.addOutOfFlow(table.box.children, 0, top);
    this.addCaptions("bottom", frame, frame.border.bottom + frame.padding.bottom);
    const [firstBaseline, lastBaseline] = [0, table.rows.length - 1].map((row) => this.baselineOf(row, heights));
    const collapsed = {
      width: (this.columns.ends.at(-1) ?? 0) - (this.shown.ends.at(-1) ?? 0),
      height: Math.max(0, top + space.minHeight - bottom),
    };
    return { height: this.y, placements: this.placements, firstBaseline, lastBaseline, collapsed };
  }

  /** `shift` takes them past the table's border. */
  private addCaptions(side: "top" | "bottom", frame: Sizing, shift: number): void {
    const room = this.space.width + frame.frameWidth;
    for (const caption of this.table.captions.filter(({ style }) => style.get("caption-side") === side)) {
      const sizing = sizingOf(caption, room, null);
      const fragment = sizing.layOut(sizing.width(room, "stretch"));
      const { left, right } = caption.style.margin;
      const share = left && right ? Number(this.table.box.style.isRtl) : left ? 0 : right ? 1 : 0.5;
      const x = sizing.margin.left + share * Math.max(0, room - fragment.outerWidth) - frame.border.left - frame.padding.left;
      this.placements.push(place(fragment, x, this.y + shift + sizing.margin.top));
      this.y += fragment.outerHeight;
    }
  }

  private layOutCells(): void {
    const { starts, ends } = this.columns;
    for (const { cells } of this.table.rows) {
      for (const cell of cells) cell.layOut(ends[cell.column + cell.columnSpan - 1] - starts[cell.column], this.rowWidth);
    }
  }

  private addSection(section: Section, heights: RowHeights): void {
    const { rows, spacing } = this.table;
    const top = this.y + (section.end > section.start ? spacing.y : 0);
    for (let row = section.start; row < section.end; row++) {
      this.rows.starts.push(this.y + spacing.y);
      this.rows.ends.push((this.y += rows[row].isCollapsed ? 0 : spacing.y + heights.heights[row]));
    }
    if (section.end === section.start) this.y += heights.heightOf(section);
    this.placements.push(new Placement(section.box, this.rowX, top, this.rowWidth, Math.max(0, this.y - top)));
    this.addOutOfFlow(section.box.children, this.rowX, top);
  }

  private addRow(row: Row, at: number, baseline: number): void {
    const { shown, rows, rowX, rowWidth, placements } = this;
    const [y, last] = [rows.starts[at], row.placement];
    const height = Math.max(0, rows.ends[at] - y);
    const isSame = last?.x === rowX && last.y === y && last.width === rowWidth && last.height === height;
    placements.push(isSame ? last : (row.placement = new Placement(row.box, rowX, y, rowWidth, height)));
    const isHeightDefinite = this.table.box.style.height !== "auto" || row.ownHeight !== null;
    for (const cell of row.cells) {
      const start = shown.starts[cell.column];
      const width = Math.max(0, shown.ends[cell.column + cell.columnSpan - 1] - start);
      placements.push(
        cell.placeAt(this.leftOf(start, width), y, width, Math.max(0, rows.ends[at + cell.rowSpan - 1] - y), baseline, isHeightDefinite),
      );
    }
    this.addOutOfFlow(row.outOfFlow, rowX, y);
  }

  private addColumns(): void {
    const y = this.rows.starts[0] ?? 0;
    const height = Math.max(0, (this.rows.ends.at(-1) ?? 0) - y);
    for (const { box, start, end } of this.table.columnBoxes) {
      const width = Math.max(0, this.shown.ends[end - 1] - this.shown.starts[start]);
      this.placements.push(new Placement(box, this.leftOf(this.shown.starts[start], width), y, width, width > 0 ? height : 0));
    }
  }

  private addOutOfFlow(children: readonly Box[], x: number, y: number): void {
    for (const child of children) {
      if (!child.isOutOfFlow) continue;
      this.placements.push(
        placeOutOfFlow(child, { x, y, width: this.rowWidth, height: 0 }, { x: Number(child.parent!.style.isRtl), y: 0 }),
      );
    }
  }

  /** A row with no cell on its baseline has it at the bottom of its cells' content boxes. */
  private baselineOf(row: number, { baselines, heights }: RowHeights): number | null {
    const cells = this.table.rows[row]?.cells;
    if (!cells) return null;
    const isAligned = cells.some(({ baseline }) => baseline !== null);
    return this.rows.starts[row] + (isAligned ? baselines[row] : maxOf(cells, (cell) => cell.contentBottomAt(heights[row])));
  }
}
