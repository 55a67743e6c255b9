// A table as it is found on a page.
import type { CellHtml } from "../common/html.ts";
import { isFigure } from "../common/rows.ts";

export const MAX_HEADER_LINES = 4;

/** Where a row's or a column's words lie, along its axis. */
export interface Band {
  from: number;
  to: number;
}

export interface Column {
  left: number;
  right: number;
}

/** By column. */
export type Row = (Cell | undefined)[];
export interface Cell extends CellHtml {
  text: string;
  /** From the end of its last line to the next column, in ems. */
  room: number;
  /** The middle of its first line's letters, and of its last's. */
  band: Band;
}

/** A year may name a column. */
export const isValue = (text: string): boolean => isFigure(text) && !/^(19|20)\d\d$/.test(text);
export const isHeading = (cell: Cell | undefined): boolean => !cell || !isValue(cell.text) || /^\p{L}/u.test(cell.text);
export const overlaps = (one: Column, other: Column): boolean => one.left < other.right && one.right > other.left;

export function joined(cell: Cell | undefined, more: Cell | undefined): Cell | undefined {
  return cell && more
    ? {
        ...cell,
        room: more.room,
        band: { from: cell.band.from, to: more.band.to },
        text: `${cell.text} ${more.text}`,
        html: `${cell.html} ${more.html}`,
      }
    : (cell ?? more);
}
