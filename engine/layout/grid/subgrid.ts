// https://drafts.csswg.org/css-grid/#subgrids
// Departure: a subgrid is taken to have the direction of its parent.
import type { Sizing } from "../sizing.ts";
import type { Inheritance } from "./explicit-grid.ts";
import type { Axis, Span } from "./template.ts";
import { sizeOf, type Lines } from "./tracks.ts";

/** The tracks that a subgrid spans in its parent, once they have their sizes. */
export interface Share extends Inheritance {
  readonly lines: Lines;
}

export const NO_SHARES: Record<Axis, Share | null> = { column: null, row: null };

/** Margin, border and padding, at the start and at the end. */
export function edgesAlong({ margin, border, padding, box }: Sizing, axis: Axis): number[] {
  const sides =
    axis === "row" ? (["top", "bottom"] as const) : box.style.isRtl ? (["right", "left"] as const) : (["left", "right"] as const);
  return sides.map((side) => margin[side] + border[side] + padding[side]);
}

/** The parent's lines, as the subgrid numbers them and from its content box. `extraGap` is how much wider its gaps are. */
export function inheritedLines(parent: Lines, span: Span, [before, after]: number[], extraGap: number): Lines {
  const [origin, last] = [parent.startOf(span.start) + before, span.end - span.start];
  const size = Math.max(0, sizeOf(parent, span) - before - after);
  return {
    startOf: (line) => (line <= 0 ? 0 : line >= last ? size : parent.startOf(span.start + line) - origin + extraGap / 2),
    endOf: (line) => (line <= 0 ? 0 : line >= last ? size : parent.endOf(span.start + line) - origin - extraGap / 2),
  };
}
