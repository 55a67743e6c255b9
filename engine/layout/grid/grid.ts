// https://drafts.csswg.org/css-grid/
// Departure: items fill the columns in order, and the columns that have no length share what is left equally.
import { splitComponents } from "../../css/syntax/scan.ts";
import { parseLength } from "../../css/values/length.ts";
import { gapOf } from "../alignment.ts";
import { place, type Content, type FormattingContext, type IntrinsicWidths, type Placement, type Space } from "../context.ts";
import { maxOf, sumOf } from "../geometry.ts";
import { sizingOf } from "../sizing.ts";
import { pixelsOf } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";
import { itemsOf } from "../tree/items.ts";

export const GRID: FormattingContext = { intrinsicWidths, layOut };

function tracksOf({ style }: Box): string[] {
  const tracks = splitComponents(style.get("grid-template-columns")).filter((track) => !track.includes("["));
  return tracks
    .flatMap((track) => Array<string>(Number(track.match(/^repeat\((\d\d?),/)?.[1] ?? 1)).fill(track))
    .concat(tracks.length ? [] : "auto");
}

function intrinsicWidths(grid: Box, height: number | null): IntrinsicWidths {
  const widths = itemsOf(grid).map((item) => sizingOf(item, null, height).contributions());
  return { min: maxOf(widths, ({ min }) => min), max: maxOf(widths, ({ max }) => max) * tracksOf(grid).length };
}

function layOut(grid: Box, { width, minHeight }: Space): Content {
  const [columnGap, rowGap] = [gapOf(grid.style, "column-gap", width), gapOf(grid.style, "row-gap", null)];
  const lengths = tracksOf(grid).map((track) => pixelsOf(parseLength(track), width));
  const spare = width + columnGap - sumOf(lengths, (length) => (length ?? 0) + columnGap);
  const widths = lengths.map((length) => length ?? Math.max(0, spare) / lengths.filter((other) => other === null).length);
  const [items, placements] = [itemsOf(grid), [] as Placement[]];
  let y = 0;
  for (let first = 0; first < items.length; first += widths.length || 1) {
    const sizings = items.slice(first, first + widths.length).map((item, at) => sizingOf(item, widths[at], null));
    const row = sizings.map((sizing, at) => sizing.layOut(sizing.width(widths[at], sizing.box.natural ? "fit-content" : "stretch")));
    const height = Math.max(
      maxOf(row, (item) => item.outerHeight),
      items.length <= widths.length ? minHeight : 0,
    );
    let x = 0;
    row.forEach(({ sizing, width, box }, at) => {
      const stretched = box.style.height === "auto" && !box.natural ? sizing.clampHeight(height - sizing.marginHeight) : null;
      placements.push(place(sizing.layOut(width, { height: stretched }), x + sizing.margin.left, y + sizing.margin.top));
      x += widths[at] + columnGap;
    });
    y += height + rowGap;
  }
  return { height: Math.max(0, y - rowGap), placements, firstBaseline: null, lastBaseline: null };
}
