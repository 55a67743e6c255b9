// https://drafts.csswg.org/css-grid/#auto-placement-algo, in the words of `grid-auto-flow: row`. For `column`, swap the two.
import { addToGroup } from "../../../base/groups.ts";
import type { Span } from "./template.ts";

/** A number is a span whose place is not yet known. */
export interface Wish {
  column: Span | number;
  row: Span | number;
}

interface Area {
  readonly column: Span;
  readonly row: Span;
}

const BAND_HEIGHT = 16;
const MAX_BANDS = 64;
/** Once the search has made this many comparisons for each item, the items that remain go after all others. */
const COMPARISONS_PER_ITEM = 3000;

const spanFrom = (start: number, length: number): Span => ({ start, end: start + length });
const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
const bandsOf = ({ start, end }: Span): Span => ({ start: Math.floor(start / BAND_HEIGHT), end: Math.ceil(end / BAND_HEIGHT) });

/** The areas that are taken, filed by bands of rows. No cells are kept, since one area may cover millions. */
class Occupancy {
  comparisonsLeft: number;
  private readonly all: Area[] = [];
  private readonly tall: Area[] = [];
  private readonly bands = new Map<number, Area[]>();

  constructor(itemCount: number) {
    this.comparisonsLeft = itemCount * COMPARISONS_PER_ITEM;
  }

  add(area: Area): void {
    const { start, end } = bandsOf(area.row);
    this.all.push(area);
    if (end - start > MAX_BANDS) this.tall.push(area);
    else for (let band = start; band < end; band++) addToGroup(this.bands, band, area);
  }

  blockerOf(column: Span, row: Span): Area | undefined {
    if (this.all.length === 0) return undefined;
    const { start, end } = bandsOf(row);
    const among = (areas: Area[] | undefined): Area | undefined => {
      this.comparisonsLeft -= 1 + (areas?.length ?? 0);
      return areas?.findLast((area) => overlap(area.row, row) && overlap(area.column, column));
    };
    if (end - start > MAX_BANDS) return among(this.all);
    let blocker = among(this.tall);
    for (let band = start; band < end && !blocker; band++) blocker = among(this.bands.get(band));
    return blocker;
  }
}

/** Gives each wish both its spans. */
export function placeAutomatically(wishes: readonly Wish[], explicitColumns: number, isDense: boolean): void {
  if (wishes.some(({ column, row }) => typeof column === "number" || typeof row === "number")) {
    new AutoPlacement(wishes, explicitColumns, isDense).placeAll();
  }
}

class AutoPlacement {
  private readonly wishes: readonly Wish[];
  private readonly isDense: boolean;
  private readonly taken: Occupancy;
  private readonly columns: { start: number; end: number };
  private readonly rows = { start: 0, end: 0 };
  /** Where the search last ended. A dense grid has one for each shape of item: where one did not fit, the next will not. */
  private readonly cursors = new Map<string, { column: number; row: number }>();

  constructor(wishes: readonly Wish[], explicitColumns: number, isDense: boolean) {
    this.wishes = wishes;
    this.isDense = isDense;
    this.taken = new Occupancy(wishes.length);
    this.columns = { start: 0, end: explicitColumns };
  }

  placeAll(): void {
    const { wishes, columns, rows } = this;
    for (const { column, row } of wishes) {
      if (typeof column !== "number") columns.start = Math.min(columns.start, column.start);
      if (typeof row !== "number") rows.start = Math.min(rows.start, row.start);
    }
    for (const wish of wishes) if (typeof wish.row !== "number" && typeof wish.column !== "number") this.take(wish as Area);
    for (const wish of wishes)
      if (typeof wish.row !== "number" && typeof wish.column === "number") this.placeInRow(wish, wish.row, wish.column);
    for (const { column } of wishes) columns.end = Math.max(columns.end, typeof column === "number" ? columns.start + column : column.end);
    for (const wish of wishes) if (typeof wish.row === "number") this.placeFreely(wish, wish.row);
  }

  private take(area: Area, canBlock = true): void {
    if (canBlock) this.taken.add(area);
    this.columns.end = Math.max(this.columns.end, area.column.end);
    this.rows.end = Math.max(this.rows.end, area.row.end);
  }

  private cursorFor(key: string): { column: number; row: number } {
    let cursor = this.cursors.get(key);
    if (!cursor) this.cursors.set(key, (cursor = { column: this.columns.start, row: this.rows.start }));
    return cursor;
  }

  private placeInRow(wish: Wish, row: Span, width: number): void {
    const cursor = this.cursorFor(this.isDense ? `in ${row.start} ${row.end} ${width}` : `in ${row.start}`);
    for (let blocker; this.taken.comparisonsLeft > 0 && (blocker = this.taken.blockerOf(spanFrom(cursor.column, width), row));) {
      cursor.column = blocker.column.end;
    }
    wish.column = spanFrom(this.taken.comparisonsLeft > 0 ? cursor.column : this.columns.end, width);
    cursor.column = wish.column.end;
    this.take(wish as Area);
  }

  private placeFreely(wish: Wish, height: number): void {
    const { column } = wish;
    const [allowed, width] = typeof column === "number" ? [this.columns, column] : [column, column.end - column.start];
    const cursor = this.cursorFor(this.isDense ? `${allowed.start} ${allowed.end} ${width} ${height}` : "");
    if (typeof column !== "number") {
      if (column.start < cursor.column) cursor.row++;
      cursor.column = column.start;
    }
    /** What has been in the way along this whole row stays so until then. */
    let nextRow = cursor.column > allowed.start ? cursor.row + 1 : Infinity;
    while (this.taken.comparisonsLeft > 0) {
      if (cursor.column + width > allowed.end) [cursor.column, cursor.row, nextRow] = [allowed.start, nextRow, Infinity];
      const blocker = this.taken.blockerOf(spanFrom(cursor.column, width), spanFrom(cursor.row, height));
      if (!blocker) break;
      [cursor.column, nextRow] = [blocker.column.end, Math.min(nextRow, blocker.row.end)];
    }
    if (this.taken.comparisonsLeft <= 0) [cursor.column, cursor.row] = [allowed.start, this.rows.end];
    wish.column = spanFrom(cursor.column, width);
    wish.row = spanFrom(cursor.row, height);
    cursor.column += width;
    // The cursor of a sparse grid never comes back to this row's earlier columns.
    this.take(wish as Area, this.isDense || height > 1);
  }
}
