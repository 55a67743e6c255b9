// A grid whose items have their areas, and what those items ask of its tracks.
import { axisDirection, distribute, gapOf, parseAlignment } from "../alignment.ts";
import { Sizing } from "../sizing.ts";
import type { Box } from "../tree/box.ts";
import { itemsOf } from "../tree/items.ts";
import { placeAutomatically } from "./auto-placement.ts";
import { ExplicitGrid, type Inheritance, type Room } from "./explicit-grid.ts";
import type { Contribution, Demand } from "./intrinsic-tracks.ts";
import { gridItemOf, type GridItem } from "./item.ts";
import { resolveLines, within } from "./lines.ts";
import { edgesAlong, inheritedLines, type Share } from "./subgrid.ts";
import { templateOf, type Axis, type Span } from "./template.ts";
import { sizeTracks, stretchAutomaticTracks } from "./track-sizing.ts";
import { sizeOf, Tracks, type Lines } from "./tracks.ts";

export interface GridArea extends Record<Axis, Span> {
  readonly item: GridItem;
}

const UNKNOWN_ROOM: Room = { size: null, min: 0, max: Infinity };
/** An item that spans more rows is measured as if their height were not known. */
const MAX_ESTIMATED_ROWS = 100;
const NO_DEMAND: Demand = { minContent: 0, maxContent: 0, minimum: 0, hasAutomaticMinimum: false };

function widened(demand: Demand, by: number): Demand {
  return by === 0
    ? demand
    : { ...demand, minContent: demand.minContent + by, maxContent: demand.maxContent + by, minimum: demand.minimum + by };
}

export class PlacedGrid {
  readonly box: Box;
  readonly explicit: Record<Axis, ExplicitGrid>;
  readonly areas: readonly GridArea[];
  private readonly hasSubgrid: boolean;

  constructor(box: Box, rooms: Record<Axis, Room>, inheritance: Record<Axis, Inheritance | null>) {
    this.box = box;
    const explicitOf = (axis: Axis): ExplicitGrid =>
      new ExplicitGrid(templateOf(box.style, axis), rooms[axis], this.gapOf(axis, rooms[axis].size), inheritance[axis]);
    this.explicit = { column: explicitOf("column"), row: explicitOf("row") };
    this.areas = this.placeItems();
    this.hasSubgrid = this.areas.some(({ item }) => item.isSubgrid.column || item.isSubgrid.row);
  }

  gapOf(axis: Axis, basis: number | null): number {
    return gapOf(this.box.style, `${axis}-gap`, basis);
  }

  private placeItems(): GridArea[] {
    const { explicit } = this;
    const flow = this.box.style.get("grid-auto-flow");
    const [across, down]: Axis[] = flow.includes("column") ? ["row", "column"] : ["column", "row"];
    const wishes = itemsOf(this.box).map((box) => {
      const item = gridItemOf(box);
      return { item, column: resolveLines(item.lines[across], explicit[across]), row: resolveLines(item.lines[down], explicit[down]) };
    });
    placeAutomatically(wishes, explicit[across].trackCount, flow.includes("dense"));
    const areas = wishes as GridArea[];
    if (across === "row") for (const area of areas) [area.column, area.row] = [area.row, area.column];
    for (const axis of [across, down]) {
      if (explicit[axis].isSubgrid) for (const area of areas) area[axis] = within(area[axis], 0, explicit[axis].trackCount);
    }
    return areas;
  }

  private tracksOf(axis: Axis, basis: number | null, contributions: readonly Contribution[] = []): Tracks {
    const spans = this.areas.map((area) => area[axis]);
    // The items of a subgrid begin and end at lines of their own.
    if (this.hasSubgrid) for (const { span } of contributions) spans.push(span);
    return new Tracks(this.explicit[axis], spans, this.gapOf(axis, basis), basis);
  }

  /** With their sizes and places. */
  columnsIn(width: number, height: number | null): Tracks {
    return this.aligned(this.sized("column", width, () => this.widthContributions(height)).tracks, "column", width);
  }

  /** The items are measured only if some track depends on them. */
  sized(axis: Axis, size: number | null, measure: () => Contribution[]): { tracks: Tracks; minContent: number } {
    let tracks = this.tracksOf(axis, size);
    const contributions = needsContent(tracks, size) ? measure() : [];
    if (this.hasSubgrid) tracks = this.tracksOf(axis, size, contributions);
    return { tracks, minContent: sizeTracks(tracks, contributions, size) };
  }

  // https://drafts.csswg.org/css-grid/#grid-align
  aligned(tracks: Tracks, axis: Axis, size: number): Tracks {
    const { style } = this.box;
    const alignment = parseAlignment(style.get(axis === "column" ? "justify-content" : "align-content"));
    if (alignment.keyword === "normal" || alignment.keyword === "stretch") stretchAutomaticTracks(tracks, size);
    const [direction, free] = [axisDirection(axis === "column", style), size - tracks.total];
    const { before, between } = distribute(alignment, direction, free, tracks.count);
    tracks.position(direction.isReversed ? free - before - between * Math.max(0, tracks.count - 1) : before, between);
    return tracks;
  }

  /** `height` is the grid's. */
  widthContributions(height: number | null): Contribution[] {
    const contributions: Contribution[] = [];
    let rows: Tracks | undefined;
    for (const area of this.areas) {
      const { item, column, row } = area;
      if (item.isSubgrid.column) {
        const subgrid = this.subgridIn(area, UNKNOWN_ROOM);
        this.addFromSubgrid(contributions, subgrid.widthContributions(null), "column", column, new Sizing(item.box, null, null));
      } else if (item.box.natural || item.box.style.get("aspect-ratio") !== "auto" || item.box.style.height !== "auto") {
        rows ??= this.knownRows(height);
        const isKnown = row.end - row.start <= MAX_ESTIMATED_ROWS && isFixed(rows, row);
        contributions.push({ span: column, demand: item.widthDemand(isKnown ? sizeOf(rows, row) : null) });
      } else contributions.push({ span: column, demand: item.widthDemand(null) });
    }
    return contributions;
  }

  /** Each row at its fixed maximum, if it has one. */
  private knownRows(height: number | null): Tracks {
    const rows = this.tracksOf("row", height);
    for (const track of rows.list) if (track.max === "fixed") track.base = track.limit;
    rows.position(0, 0);
    return rows;
  }

  heightContributions(columns: Lines): Contribution[] {
    const contributions: Contribution[] = [];
    const shims = this.shimsIn(columns);
    for (const area of this.areas) {
      const { item, column, row } = area;
      const width = sizeOf(columns, column);
      if (item.isSubgrid.row) {
        const sizing = new Sizing(item.box, width, null);
        const inner = item.widthIn(sizing, null) - sizing.frameWidth;
        const subgrid = this.subgridIn(area, { size: inner, min: inner, max: inner });
        const lines = item.isSubgrid.column ? this.linesFor(sizing, "column", column, columns) : subgrid.columnsIn(inner, null);
        this.addFromSubgrid(contributions, subgrid.heightContributions(lines), "row", row, sizing);
      } else {
        if (item.isSubgrid.column) this.handDown(area, width, columns, null);
        contributions.push({ span: row, demand: widened(item.heightDemand(width), shims.get(item) ?? 0) });
      }
    }
    return contributions;
  }

  /** https://drafts.csswg.org/css-grid/#algo-baseline-shims */
  shimsIn(columns: Lines): Map<GridItem, number> {
    const aligned = this.areas.filter(({ item }) => item.isOnBaseline && !item.isSubgrid.column);
    const ascentOf = ({ item, column }: GridArea): number => item.ascent(sizeOf(columns, column));
    const byRow = new Map<number, number>();
    for (const area of aligned) byRow.set(area.row.start, Math.max(byRow.get(area.row.start) ?? -Infinity, ascentOf(area)));
    return new Map(aligned.map((area) => [area.item, byRow.get(area.row.start)! - ascentOf(area)]));
  }

  private inheritanceOf(area: GridArea, axis: Axis): Inheritance | null {
    return area.item.isSubgrid[axis] ? { grid: this.explicit[axis], span: area[axis] } : null;
  }

  private subgridIn(area: GridArea, column: Room): PlacedGrid {
    const inheritance = { column: this.inheritanceOf(area, "column"), row: this.inheritanceOf(area, "row") };
    return new PlacedGrid(area.item.box, { column, row: UNKNOWN_ROOM }, inheritance);
  }

  private linesFor(sizing: Sizing, axis: Axis, span: Span, lines: Lines): Lines {
    return inheritedLines(lines, span, edgesAlong(sizing, axis), this.extraGapOf(sizing.box, axis));
  }

  private extraGapOf({ style }: Box, axis: Axis): number {
    const property = `${axis}-gap` as const;
    let owner = this.box;
    while (owner.style.get(property) === "normal" && owner.parent?.kind === "grid" && gridItemOf(owner).isSubgrid[axis])
      owner = owner.parent;
    return style.get(property) === "normal" ? 0 : gapOf(style, property, null) - gapOf(owner.style, property, null);
  }

  /** Gives a subgrid its parent's tracks, before it is laid out. */
  handDown(area: GridArea, width: number, columns: Lines, rows: Lines | null): void {
    const sizing = new Sizing(area.item.box, width, null);
    const shareOf = (axis: Axis, lines: Lines | null): Share | null => {
      const inheritance = this.inheritanceOf(area, axis);
      return inheritance && lines && { ...inheritance, lines: this.linesFor(sizing, axis, area[axis], lines) };
    };
    area.item.inherit({ column: shareOf("column", columns), row: shareOf("row", rows) });
  }

  // https://drafts.csswg.org/css-grid/#subgrid-item-contribution
  private addFromSubgrid(contributions: Contribution[], inner: Contribution[], axis: Axis, { start, end }: Span, sizing: Sizing): void {
    const [[before, after], halfGap] = [edgesAlong(sizing, axis), this.extraGapOf(sizing.box, axis) / 2];
    const edges = [0, end - start - 1].map((at) => ({ span: { start: at, end: at + 1 }, demand: NO_DEMAND }));
    for (const { span, demand } of inner.concat(edges)) {
      const extra = (span.start === 0 ? before : halfGap) + (start + span.end === end ? after : halfGap);
      contributions.push({ span: { start: start + span.start, end: start + span.end }, demand: widened(demand, extra) });
    }
  }
}

function needsContent({ list }: Tracks, size: number | null): boolean {
  return list.some(({ min, max }) => min !== "fixed" || (max !== "fixed" && (max !== "flex" || size === null)));
}

function isFixed(tracks: Tracks, { start, end }: Span): boolean {
  return tracks.list.slice(tracks.indexAt(start), tracks.indexAt(end)).every(({ max }) => max === "fixed");
}
