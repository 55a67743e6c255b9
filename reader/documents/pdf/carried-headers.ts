import { type Column, overlaps, type Row } from "./table-rows.ts";

/** A table that runs on to another page often has no header there. */
export class CarriedHeaders {
  private last: { columns: Column[]; header: Row } | null = null;
  private carried: CarriedHeaders["last"] = null;

  turnPage(): void {
    [this.carried, this.last] = [this.last, null];
  }

  /** Gives a table's own header, or else for a page's first that of the page before, if their columns are the same. */
  of(columns: Column[], own: Row | undefined): Row | undefined {
    const { carried } = this;
    const goesOn = carried?.columns.length === columns.length && columns.every((column, at) => overlaps(column, carried.columns[at]));
    const header = own ?? (goesOn ? carried.header : undefined);
    [this.carried, this.last] = [null, header ? { columns, header } : null];
    return header;
  }
}
