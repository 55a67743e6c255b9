// From an item's `grid-row` or `grid-column` to the lines that it means. https://drafts.csswg.org/css-grid/#line-placement
import { countWhile } from "../../../base/bisection.ts";
import { parseComponents } from "../../css/syntax/components.ts";
import { clamp } from "../geometry.ts";
import type { BoxStyle } from "../style/box-style.ts";
import type { ExplicitGrid } from "./explicit-grid.ts";
import { MAX_LINE, type Axis, type Span } from "./template.ts";

interface GridLine {
  readonly isSpan: boolean;
  /** 0 if none is given. */
  readonly number: number;
  readonly name: string | null;
}

/** Null is `auto`. */
export interface GridLines {
  readonly start: GridLine | null;
  readonly end: GridLine | null;
}

export function gridLinesOf(style: BoxStyle, axis: Axis): GridLines {
  return { start: parseLine(style.get(`grid-${axis}-start`)), end: parseLine(style.get(`grid-${axis}-end`)) };
}

function parseLine(value: string): GridLine | null {
  const components = value === "auto" ? null : parseComponents(value);
  if (!components?.length) return null;
  return {
    isSpan: components.some(({ name }) => name === "span"),
    number: clamp(Math.round(components.find(({ kind }) => kind === "number")?.value || 0), -MAX_LINE, MAX_LINE),
    name: components.find(({ kind, name }) => kind === "ident" && name !== "span")?.text ?? null,
  };
}

/** A number is how many tracks an item spans whose place is left to auto-placement. */
export function resolveLines({ start, end }: GridLines, grid: ExplicitGrid): Span | number {
  let from = start && !start.isSpan ? lineOf(start, "start", grid) : null;
  let to = end && !end.isSpan ? lineOf(end, "end", grid) : null;
  if (from === null && to === null) {
    const span = start ?? end;
    return span && span.name === null ? clamp(span.number, 1, grid.isSubgrid ? grid.trackCount : MAX_LINE) : 1;
  }
  from ??= lineFrom(to!, -Math.max(1, start?.number ?? 1), start?.name ?? null, grid);
  to ??= lineFrom(from, Math.max(1, end?.number ?? 1), end?.name ?? null, grid);
  const span = { start: Math.min(from, to), end: from === to ? to + 1 : Math.max(from, to) };
  return grid.isSubgrid ? within(span, 0, grid.trackCount) : within(span, -MAX_LINE, MAX_LINE);
}

/** https://drafts.csswg.org/css-grid/#abspos-items. Null is the container's padding edge. */
export function resolveOutOfFlowLines(lines: GridLines, grid: ExplicitGrid): [start: number | null, end: number | null] {
  const span = resolveLines(lines, grid);
  return typeof span === "number" ? [null, null] : [lines.start && span.start, lines.end && span.end];
}

// https://drafts.csswg.org/css-grid/#overlarge-grids
export function within({ start, end }: Span, first: number, last: number): Span {
  return { start: clamp(start, first, last - 1), end: clamp(end, first + 1, last) };
}

function lineOf({ number, name }: GridLine, side: "start" | "end", grid: ExplicitGrid): number {
  if (number === 0) return grid.linesNamed(`${name}-${side}`)[0] ?? lineFrom(-1, 1, name, grid);
  return lineFrom(number > 0 ? -1 : grid.trackCount + 1, number, name, grid);
}

/** The line that is `count` lines of that name after `from`, or before it. Every implicit line in that direction has the name. */
function lineFrom(from: number, count: number, name: string | null, grid: ExplicitGrid): number {
  if (name === null) return from + count;
  const lines = grid.linesNamed(name);
  const at = count > 0 ? countWhile(lines, (line) => line <= from) + count - 1 : countWhile(lines, (line) => line < from) + count;
  return lines[at] ?? (count > 0 ? Math.max(from, grid.trackCount) + at - lines.length + 1 : Math.min(from, 0) + at);
}
