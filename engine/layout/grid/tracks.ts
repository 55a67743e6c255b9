// The tracks of one axis. Those that have one size and hold the same items are one `Track`, so that there are about as many as items.
import { countWhile } from "../../../base/bisection.ts";
import { charge } from "../../budget.ts";
import { sumOf } from "../geometry.ts";
import { pixelsOf } from "../style/box-style.ts";
import type { ExplicitGrid, Run } from "./explicit-grid.ts";
import type { Breadth, Span, TrackSize } from "./template.ts";

const TRACK_BYTES = 200;

export type SizingFunction = "fixed" | "auto" | "min-content" | "max-content";

/** Its sizes are those of each of the tracks that it stands for. */
export class Track {
  readonly count: number;
  readonly min: SizingFunction;
  readonly max: SizingFunction | "flex";
  readonly flex: number;
  readonly fitLimit: number;
  base: number;
  limit: number;
  isInfinitelyGrowable = false;
  /** While space is being distributed: what one item adds, and the most that any has. */
  increase = 0;
  plannedIncrease = -1;

  constructor({ min, max, fit }: TrackSize, count: number, basis: number | null) {
    charge(TRACK_BYTES);
    const [least, most] = [pixelsIn(min, basis), pixelsIn(max, basis)];
    this.count = count;
    this.min = functionOf(min, least);
    this.max = typeof max === "number" ? "flex" : functionOf(max, most);
    this.flex = typeof max === "number" ? max : 0;
    this.fitLimit = pixelsOf(fit, basis) ?? Infinity;
    this.base = Math.max(0, least ?? 0);
    this.limit = Math.max(this.base, most ?? Infinity);
  }

  get hasIntrinsicMax(): boolean {
    return this.max !== "fixed" && this.max !== "flex";
  }
}

const pixelsIn = (breadth: Breadth | number, basis: number | null): number | null =>
  typeof breadth === "object" ? pixelsOf(breadth, basis) : null;

/** A percentage of a size that is not known is `auto`. */
const functionOf = (breadth: Breadth, pixels: number | null): SizingFunction =>
  pixels !== null ? "fixed" : typeof breadth === "string" ? breadth : "auto";

/** Where the lines of an axis are, from the start edge of the content box. */
export interface Lines {
  /** Where the track after this line begins, and where the one before it ends. */
  startOf(line: number): number;
  endOf(line: number): number;
}

export const sizeOf = (lines: Lines, { start, end }: Span): number => Math.max(0, lines.endOf(end) - lines.startOf(start));

export class Tracks implements Lines {
  readonly list: Track[] = [];
  /** The first and the last line, implicit ones too. */
  readonly extent: Span;
  /** Of the tracks that have not collapsed. */
  readonly count: number;
  gap: number;
  /** The lines at which an item or a run begins or ends. Between two of them is a range, whose tracks go round a part of `list`. */
  private readonly breaks: Float64Array;
  /** For each break: the index in `list` of its range's first track, and where that track begins. */
  private readonly firstTracks: number[] = [];
  private readonly positions: number[] = [];

  constructor(grid: ExplicitGrid, spans: readonly Span[], gap: number, basis: number | null) {
    this.gap = gap;
    const breaks = (this.breaks = breaksOf(grid, spans));
    this.extent = { start: breaks[0], end: breaks[breaks.length - 1] };
    const opened = new Int32Array(breaks.length);
    for (const { start, end } of grid.runs.some((run) => run.collapsesIfEmpty) ? spans : []) {
      opened[this.rangeAt(start)]++;
      opened[this.rangeAt(end)]--;
    }
    for (let range = 0, run = 0, items = 0; range < breaks.length; range++) {
      this.firstTracks.push(this.list.length);
      while (grid.runs[run].end <= breaks[range]) run++;
      items += opened[range];
      const isCollapsed = items === 0 && grid.runs[run].collapsesIfEmpty;
      if (range + 1 < breaks.length && !isCollapsed) this.addRange(grid.runs[run], breaks[range], breaks[range + 1], basis);
    }
    this.count = sumOf(this.list, ({ count }) => count);
  }

  private addRange({ sizes, origin }: Run, start: number, end: number, basis: number | null): void {
    const { length } = sizes;
    for (let line = start; line < Math.min(end, start + length); line++) {
      this.list.push(new Track(sizes[(((line - origin) % length) + length) % length], Math.ceil((end - line) / length), basis));
    }
  }

  private rangeAt(line: number): number {
    // Fast path: mostly every line is a break.
    const guess = line - this.extent.start;
    return this.breaks[guess] === line ? guess : Math.max(0, countWhile(this.breaks, (other) => other <= line) - 1);
  }

  /** The index in `list` of the first track after a line of an item. */
  indexAt(line: number): number {
    return this.firstTracks[this.rangeAt(line)];
  }

  /** With the gaps. */
  get total(): number {
    return sumOf(this.list, ({ base, count }) => base * count) + this.gap * Math.max(0, this.count - 1);
  }

  /** Call once the tracks have their sizes. */
  position(before: number, between: number): void {
    this.gap += between;
    for (let range = 0, at = 0, position = before; range < this.breaks.length; range++) {
      for (; at < this.firstTracks[range]; at++) position += (this.list[at].base + this.gap) * this.list[at].count;
      this.positions[range] = position;
    }
  }

  startOf(line: number): number {
    const range = this.rangeAt(line);
    return this.offsetOf(line, range) - (this.firstTracks[range] === this.list.length && this.count > 0 ? this.gap : 0);
  }

  endOf(line: number): number {
    const range = this.rangeAt(line);
    const offset = this.offsetOf(line, range);
    return offset > this.positions[0] ? offset - this.gap : offset;
  }

  /** Of the track after this line. */
  sizeAt(line: number): number {
    const range = this.rangeAt(line);
    const [first, end] = [this.firstTracks[range], this.firstTracks[range + 1]];
    return end > first ? this.list[first + ((line - this.breaks[range]) % (end - first))].base : 0;
  }

  private offsetOf(line: number, range: number): number {
    const [passed, first] = [line - this.breaks[range], this.firstTracks[range]];
    const length = passed > 0 ? this.firstTracks[range + 1] - first : 0;
    let offset = this.positions[range];
    for (let at = 0; at < length; at++) offset += (this.list[first + at].base + this.gap) * Math.ceil((passed - at) / length);
    return offset;
  }
}

function breaksOf(grid: ExplicitGrid, spans: readonly Span[]): Float64Array {
  const lines = new Set([0, grid.trackCount]);
  for (const { end } of grid.runs) if (end < Infinity) lines.add(end);
  for (const { start, end } of spans) lines.add(start).add(end);
  return Float64Array.from(lines).sort();
}
