// https://drafts.csswg.org/css-grid/#layout-algorithm
// Departure: the columns are not sized a second time once the rows are known.
import { axisDirection, selfAlignmentOf, shareBefore } from "../alignment.ts";
import { placeOutOfFlow, type Content, type FormattingContext, type IntrinsicWidths, type Placement, type Space } from "../context.ts";
import type { Fragment } from "../fragment.ts";
import { clamp, inset, rectBetween, type Rect, type Size } from "../geometry.ts";
import { Sizing } from "../sizing.ts";
import { isPercentage } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";
import type { Room } from "./explicit-grid.ts";
import type { Contribution } from "./intrinsic-tracks.ts";
import { gridItemOf } from "./item.ts";
import { gridLinesOf, resolveOutOfFlowLines } from "./lines.ts";
import { PlacedGrid, type GridArea } from "./placed-grid.ts";
import { resolvedTrackList } from "./resolved-tracks.ts";
import { NO_SHARES } from "./subgrid.ts";
import { templateOf, type Axis } from "./template.ts";
import { sizeOf, Tracks, type Lines } from "./tracks.ts";

export const GRID: FormattingContext = {
  intrinsicWidths,
  layOut: (box, space) => new GridContent(box, space),
  containingRect: (fragment, descendant) => (fragment.content as GridContent).containingRect(fragment, descendant),
};

// https://drafts.csswg.org/css-grid/#intrinsic-sizes
function intrinsicWidths(box: Box, height: number | null): IntrinsicWidths {
  const sizing = new Sizing(box, null, null);
  const limitOf = (size: Box["style"]["width"]): number | null => (typeof size === "string" ? null : sizing.widthOf(size, 0));
  const min = (limitOf(box.style.minWidth) ?? sizing.frameWidth) - sizing.frameWidth;
  const column = { size: null, min, max: Math.max(min, (limitOf(box.style.maxWidth) ?? Infinity) - sizing.frameWidth) };
  const row = { size: height, min: sizing.minHeight() - sizing.frameHeight, max: sizing.maxHeight() - sizing.frameHeight };
  const grid = new PlacedGrid(box, { column, row }, NO_SHARES);
  const { tracks, minContent } = grid.sized("column", null, () => grid.widthContributions(height));
  return { min: minContent, max: tracks.total };
}

class GridContent implements Content {
  height = 0;
  readonly placements: Placement[];
  readonly extent: Size;
  private readonly grid: PlacedGrid;
  private readonly lines: Record<Axis, Lines>;
  private readonly width: number;
  private firstItem: number | null = null;

  constructor(box: Box, space: Space) {
    const { width, height, minHeight, maxHeight } = space;
    const shares = box.parent?.kind === "grid" && !box.isOutOfFlow ? gridItemOf(box).shares : NO_SHARES;
    const row = { size: height, min: minHeight, max: maxHeight };
    const grid = (this.grid = new PlacedGrid(box, { column: { size: width, min: width, max: width }, row }, shares));
    const columns = shares.column?.lines ?? grid.columnsIn(width, height);
    const rows = shares.row?.lines ?? this.sizeRows(columns, row);
    this.width = width;
    this.lines = { column: columns, row: rows };
    const reachOf = (lines: Lines): number => (lines instanceof Tracks ? lines.endOf(lines.extent.end) : 0);
    this.extent = { width: box.style.isRtl ? 0 : reachOf(columns), height: reachOf(rows) };
    const shims = grid.shimsIn(columns);
    this.placements = grid.areas.map((area) => this.placeItem(area, shims.get(area.item) ?? 0));
    const contentBox = { x: 0, y: 0, width, height: clamp(this.height, minHeight, maxHeight) };
    for (const child of box.children) if (child.isOutOfFlow) this.placements.push(placeStatically(child, box, contentBox));
  }

  private sizeRows(columns: Lines, { size, min, max }: Room): Tracks {
    const { grid } = this;
    let contributions: Contribution[] | undefined;
    const rowsIn = (height: number | null): Tracks =>
      grid.sized("row", height, () => (contributions ??= grid.heightContributions(columns))).tracks;
    let rows = rowsIn(size);
    this.height = rows.total;
    const height = clamp(this.height, min, max);
    const flexes = height !== this.height && rows.list.some(({ flex }) => flex > 0);
    if (size === null && (flexes || hasPercentageRows(grid.box))) rows = rowsIn(height);
    return grid.aligned(rows, "row", height);
  }

  private placeItem(area: GridArea, shim: number): Placement {
    const { column: columns, row: rows } = this.lines;
    const { item, column, row } = area;
    const [start, width] = [columns.startOf(column.start), sizeOf(columns, column)];
    const isSubgrid = item.isSubgrid.column || item.isSubgrid.row;
    if (isSubgrid) this.grid.handDown(area, width, columns, rows);
    const x = this.grid.box.style.isRtl ? this.width - start - width : start;
    const placement = item.placeIn({ x, y: rows.startOf(row.start), width, height: sizeOf(rows, row) }, shim);
    // It must be laid out now, before it is handed the tracks of another size.
    if (isSubgrid) void placement.fragment!.content;
    return placement;
  }

  // https://drafts.csswg.org/css-grid/#grid-baselines
  get firstBaseline(): number | null {
    const { areas } = this.grid;
    const rank = ({ row, item, column }: GridArea): number[] => [row.start, Number(!item.isOnBaseline), column.start];
    const comesFirst = (a: GridArea, b: GridArea): boolean =>
      a.row.start <= b.row.start &&
      (rank(a)
        .map((value, at) => value - rank(b)[at])
        .find(Boolean) ?? 0) < 0;
    if (areas.length === 0) return null;
    const first = (this.firstItem ??= areas.reduce((best, area, at) => (comesFirst(area, areas[best]) ? at : best), 0));
    const { y, height, fragment } = this.placements[first];
    return y + (fragment!.firstBaseline ?? height);
  }

  get lastBaseline(): number | null {
    return this.firstBaseline;
  }

  resolvedValue(property: string): string | undefined {
    const axis = property === "grid-template-columns" ? "column" : "row";
    const lines = this.lines[axis];
    return lines instanceof Tracks ? resolvedTrackList(lines, this.grid.explicit[axis]) : undefined;
  }

  // https://drafts.csswg.org/css-grid/#abspos-items
  containingRect({ width, height, sizing, contentX, contentY }: Fragment, { style }: Box): Rect {
    const edgesAlong = (axis: Axis): (number | null)[] => {
      const [lines, explicit] = [this.lines[axis], this.grid.explicit[axis]];
      const extent = lines instanceof Tracks ? lines.extent : { start: 0, end: explicit.trackCount };
      const exists = (line: number | null): line is number => line !== null && line >= extent.start && line <= extent.end;
      const [start, end] = resolveOutOfFlowLines(gridLinesOf(style, axis), explicit);
      return [exists(start) ? lines.startOf(start) : null, exists(end) ? lines.endOf(end) : null];
    };
    const [across, down] = [edgesAlong("column"), edgesAlong("row")];
    const [left, right] = this.grid.box.style.isRtl ? across.map((edge) => (edge === null ? null : this.width - edge)).reverse() : across;
    const padded = inset({ x: 0, y: 0, width, height }, sizing.border);
    const from = (origin: number, edge: number | null, otherwise: number): number => (edge === null ? otherwise : origin + edge);
    return rectBetween(
      from(contentX, left, padded.x),
      from(contentY, down[0], padded.y),
      from(contentX, right, padded.x + padded.width),
      from(contentY, down[1], padded.y + padded.height),
    );
  }
}

function hasPercentageRows({ style }: Box): boolean {
  const { repeats, implicitSizes } = templateOf(style, "row");
  const breadths = [...repeats.flatMap(({ sizes }) => sizes), ...implicitSizes].flatMap(({ min, max, fit }) => [min, max, fit]);
  return [...breadths, style.length("row-gap")].some((breadth) => breadth !== null && typeof breadth === "object" && isPercentage(breadth));
}

// https://drafts.csswg.org/css-grid/#static-position
function placeStatically(child: Box, { style }: Box, contentBox: Rect): Placement {
  const shareAlong = (axis: "justify" | "align"): number =>
    shareBefore(selfAlignmentOf(axis, child.style, style), axisDirection(axis === "justify", style), 0, child.style);
  return placeOutOfFlow(child, contentBox, { x: shareAlong("justify"), y: shareAlong("align") });
}
