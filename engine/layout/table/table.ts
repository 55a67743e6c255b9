// https://drafts.csswg.org/css-tables/
// Departure: cells do not span, and columns share the width in proportion to their content.
import { place, Placement, type Content, type FormattingContext, type IntrinsicWidths, type Space } from "../context.ts";
import { maxOf, sumOf } from "../geometry.ts";
import { sizingOf } from "../sizing.ts";
import type { Box } from "../tree/box.ts";

export const TABLE: FormattingContext = { intrinsicWidths, layOut };

const inFlow = (box: Box): Box[] => box.children.filter((child) => !child.isOutOfFlow);
const groupsOf = (table: Box): Box[] => inFlow(table).filter(({ style }) => !style.display.startsWith("table-column"));
const spacingOf = ({ style }: Box): number => (style.get("border-collapse") === "collapse" ? 0 : style.number("border-spacing"));

function columnsOf(table: Box): IntrinsicWidths[] {
  const columns: IntrinsicWidths[] = [];
  for (const row of groupsOf(table).flatMap((group) => (group.isContainer ? [] : inFlow(group)))) {
    inFlow(row).forEach((cell, at) => {
      const sizing = sizingOf(cell, null, null);
      const [{ min }, { max }] = [sizing.contentWidths(), sizing.contributions()];
      columns[at] = { min: Math.max(min, columns[at]?.min ?? 0), max: Math.max(min, max, columns[at]?.max ?? 0) };
    });
  }
  return columns;
}

function intrinsicWidths(table: Box): IntrinsicWidths {
  const columns = columnsOf(table);
  const spacing = spacingOf(table) * (columns.length + 1);
  return { min: spacing + sumOf(columns, ({ min }) => min), max: spacing + sumOf(columns, ({ max }) => max) };
}

function widthsOf(columns: IntrinsicWidths[], room: number): number[] {
  const [least, most] = [sumOf(columns, ({ min }) => min), sumOf(columns, ({ max }) => max)];
  if (room >= most) return columns.map(({ max }) => (most > 0 ? (max * room) / most : room / columns.length));
  return columns.map(({ min, max }) => min + (room > least ? ((max - min) * (room - least)) / (most - least) : 0));
}

function layOut(table: Box, { width }: Space): Content {
  const [columns, spacing] = [columnsOf(table), spacingOf(table)];
  const widths = widthsOf(columns, Math.max(0, width - spacing * (columns.length + 1)));
  const placements: Placement[] = [];
  let y = spacing;
  for (const group of groupsOf(table)) {
    const top = y;
    if (group.isContainer) placements.push(place(sizingOf(group, width, null).layOut(width), 0, y));
    if (group.isContainer) y += placements.at(-1)!.height;
    for (const row of group.isContainer ? [] : inFlow(group)) {
      const cells = inFlow(row).map((cell, at) => sizingOf(cell, width, null).layOut(widths[at]));
      const height = Math.max(
        maxOf(cells, (cell) => cell.height),
        sizingOf(row, width, null).definiteHeight ?? 0,
      );
      placements.push(new Placement(row, spacing, y, Math.max(0, width - 2 * spacing), height));
      let x = spacing;
      for (const cell of cells) {
        cell.height = height;
        placements.push(place(cell, x, y));
        x += cell.width + spacing;
      }
      y += height + spacing;
    }
    if (!group.isContainer)
      placements.push(new Placement(group, spacing, top, Math.max(0, width - 2 * spacing), Math.max(0, y - spacing - top)));
  }
  return { height: y, placements, firstBaseline: null, lastBaseline: null };
}
