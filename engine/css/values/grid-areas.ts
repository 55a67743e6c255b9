// https://drafts.csswg.org/css-grid/#grid-template-areas-property
import type { Component } from "../syntax/components.ts";

/** A row's names. An empty cell is ".". */
export const cellsIn = (row: string): string[] => (row.match(/\.+|[^\s.]+/g) ?? []).map((name) => (name[0] === "." ? "." : name));

/** Null unless the rows are equally long and each name fills one rectangle. */
export function specifyGridAreas(strings: readonly Component[]): string | null {
  const rows = strings.map(({ text }) => cellsIn(text));
  if (rows.some((row) => row.length === 0 || row.length !== rows[0].length)) return null;
  const areas = new Map<string, { top: number; left: number; bottom: number; right: number; cells: number }>();
  rows.forEach((names, row) =>
    names.forEach((name, column) => {
      const { top = row, left = column, right = column, cells = 0 } = areas.get(name) ?? {};
      areas.set(name, { top, left: Math.min(left, column), bottom: row, right: Math.max(right, column), cells: cells + 1 });
    }),
  );
  areas.delete(".");
  for (const [name, { top, left, bottom, right, cells }] of areas) {
    if (/[^\w\u0080-\uffff-]/.test(name) || cells !== (bottom - top + 1) * (right - left + 1)) return null;
  }
  return rows.map((names) => `"${names.join(" ")}"`).join(" ");
}
