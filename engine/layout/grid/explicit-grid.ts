// One axis of the explicit grid, with its automatic repetitions counted. Its first line is 0.
import { clamp, EPSILON, sumOf } from "../geometry.ts";
import { pixelsOf } from "../style/box-style.ts";
import { MAX_LINE, type Repeat, type Span, type Template, type TrackSize } from "./template.ts";

/** Further repetitions of a `repeat()` have no names. */
const MAX_REPEATED_NAMES = 10_000;

/** The content box along one axis. */
export interface Room {
  /** Null unless it is definite. */
  readonly size: number | null;
  readonly min: number;
  readonly max: number;
}

/** Tracks whose sizes go round a list. */
export interface Run extends Span {
  readonly sizes: readonly TrackSize[];
  /** A line at which the list begins. */
  readonly origin: number;
  readonly collapsesIfEmpty: boolean;
}

/** What a subgrid takes from its parent. */
export interface Inheritance {
  readonly grid: ExplicitGrid;
  readonly span: Span;
}

export class ExplicitGrid {
  readonly trackCount: number;
  readonly isSubgrid: boolean;
  /** They cover every line that there can be, implicit ones too. */
  readonly runs: readonly Run[];
  private readonly template: Template;
  private readonly inheritance: Inheritance | null;
  private readonly repeats: (Span & { repeat: Repeat })[] = [];
  private knownNames: Map<string, number[]> | null = null;

  constructor(template: Template, room: Room, gap: number, inheritance: Inheritance | null) {
    this.template = template;
    this.inheritance = inheritance;
    this.isSubgrid = inheritance !== null;
    let end = 0;
    for (const repeat of template.repeats) {
      const times = typeof repeat.times === "number" ? repeat.times : repetitionsOf(repeat, template, room, gap);
      const start = end;
      end = Math.min(MAX_LINE, start + times * repeat.sizes.length);
      this.repeats.push({ start, end, repeat });
    }
    this.trackCount = inheritance ? inheritance.span.end - inheritance.span.start : Math.max(end, template.areaTrackCount);
    const implicit = { sizes: template.implicitSizes, collapsesIfEmpty: false };
    this.runs = [
      { ...implicit, start: -Infinity, end: 0, origin: 0 },
      ...this.repeats.map(({ repeat, ...span }) => ({
        ...span,
        sizes: repeat.sizes,
        origin: span.start,
        collapsesIfEmpty: repeat.times === "auto-fit",
      })),
      { ...implicit, start: end, end: Infinity, origin: end },
    ];
  }

  /** In order. */
  linesNamed(name: string): readonly number[] {
    return this.names.get(name) ?? [];
  }

  /** By line, the names that the track list itself gives. */
  listedNames(): Map<number, string[]> {
    const byLine = new Map<number, string[]>();
    let left = MAX_REPEATED_NAMES;
    for (const { start, end, repeat } of this.repeats) {
      const count = sumOf(repeat.names, ({ length }) => length);
      for (let first = start; count > 0 && (first === start || (first < end && left > 0)); first += repeat.sizes.length || 1) {
        left -= count;
        repeat.names.forEach((names, at) => names.length > 0 && byLine.set(first + at, [...(byLine.get(first + at) ?? []), ...names]));
      }
    }
    return byLine;
  }

  private get names(): Map<string, number[]> {
    if (this.knownNames) return this.knownNames;
    const found = new Map<string, Set<number>>();
    const add = (name: string, line: number): void => {
      if (line >= 0 && line <= this.trackCount) found.set(name, (found.get(name) ?? new Set<number>()).add(line));
    };
    for (const [line, names] of this.listedNames()) for (const name of names) add(name, line);
    for (const [name, { start, end }] of this.template.areas) {
      add(`${name}-start`, start);
      add(`${name}-end`, end);
    }
    const { inheritance } = this;
    for (const [name, lines] of inheritance?.grid.names ?? []) for (const line of lines) add(name, line - inheritance!.span.start);
    return (this.knownNames = new Map([...found].map(([name, lines]) => [name, [...lines].sort((a, b) => a - b)])));
  }
}

// https://drafts.csswg.org/css-grid/#auto-repeat
function repetitionsOf(automatic: Repeat, { repeats }: Template, room: Room, gap: number): number {
  const limit = room.size ?? (room.max < Infinity ? room.max : null);
  const basis = limit ?? room.min;
  const pixelsIn = (breadth: TrackSize["max"]): number => (typeof breadth === "object" ? pixelsOf(breadth, basis)! : 0);
  const lengthOf = ({ sizes }: Repeat, floor: number): number =>
    sumOf(sizes, ({ min, max }) => Math.max(floor, pixelsIn(min), pixelsIn(max)) + gap);
  const others = sumOf(repeats, (repeat) => (typeof repeat.times === "number" ? repeat.times * lengthOf(repeat, 0) : 0));
  const [free, each] = [basis + gap - others, lengthOf(automatic, 1) || 1];
  return clamp(limit === null ? Math.ceil((free - EPSILON) / each) : Math.floor((free + EPSILON) / each), 1, MAX_LINE);
}
