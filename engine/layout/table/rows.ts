// The heights of a table's rows. https://drafts.csswg.org/css-tables/#height-distribution
import { sumOf } from "../geometry.ts";
import { lengthIn, percentIn, type Cell } from "./cell.ts";
import type { Section, TableStructure } from "./structure.ts";

const indexesIn = (start: number, end: number): number[] => Array.from({ length: end - start }, (_, at) => start + at);
const isBody = ({ box }: Section): boolean => box.style.display === "table-row-group";

/** Its cells must have been laid out. */
export class RowHeights {
  readonly heights: Float64Array;
  /** From the top of each row, for the cells that are aligned by their baselines. */
  readonly baselines: Float64Array;
  /** What a section with no rows has been given. */
  private readonly ofEmptySections = new Map<Section, number>();
  private readonly table: TableStructure;

  constructor(table: TableStructure) {
    const { rows, sections } = table;
    this.table = table;
    this.heights = new Float64Array(rows.length);
    this.baselines = new Float64Array(rows.length);
    const spanning: Cell[] = [];
    for (let row = 0; row < rows.length; row++) this.fitRow(row, spanning);
    // Of two cells that overlap, the inner one goes first.
    for (const cell of spanning.sort((a, b) => a.row + a.rowSpan - b.row - b.rowSpan || b.row - a.row)) {
      const below = cell.baseline === null ? 0 : this.baselines[cell.row] + cell.descent;
      this.growRows(cell.row, cell.row + cell.rowSpan, Math.max(cell.height, below), true);
    }
    for (const section of sections) this.growSection(section, lengthIn(section.box.style.height) ?? 0);
  }

  private fitRow(row: number, spanning: Cell[]): void {
    const { cells, ownHeight } = this.table.rows[row];
    let [height, ascent, descent] = [Math.max(0, ownHeight ?? 0), 0, 0];
    for (const cell of cells) {
      if (cell.baseline !== null) ascent = Math.max(ascent, cell.baseline);
      if (cell.rowSpan > 1) spanning.push(cell);
      else {
        height = Math.max(height, cell.height);
        if (cell.baseline !== null) descent = Math.max(descent, cell.descent);
      }
    }
    this.baselines[row] = ascent;
    this.heights[row] = Math.max(height, ascent + descent);
  }

  /** With the spacing between them. */
  private heightOfRows(start: number, end: number): number {
    let height = this.table.spacing.y * (end - start - 1);
    for (let row = start; row < end; row++) height += this.heights[row];
    return height;
  }

  heightOf(section: Section): number {
    return section.end > section.start ? this.heightOfRows(section.start, section.end) : (this.ofEmptySections.get(section) ?? 0);
  }

  private growSection(section: Section, height: number): void {
    if (section.end === section.start) this.ofEmptySections.set(section, Math.max(0, height));
    else if (height > 0) this.growRows(section.start, section.end, height, false);
  }

  /** Makes the sections fill this height, with the spacing around them. */
  fill(height: number): void {
    const { sections, spacing } = this.table;
    const room = height - spacing.y * (sections.filter(({ start, end }) => end > start).length + 1);
    const heights = new Map(sections.map((section) => [section, this.heightOf(section)]));
    let extra = room - sumOf(sections, (section) => heights.get(section)!);
    if (extra <= 0) return;
    for (const section of sections) {
      const increase = Math.min(extra, Math.max(0, (percentIn(section.box.style.height) * room) / 100 - heights.get(section)!));
      heights.set(section, heights.get(section)! + increase);
      extra -= increase;
    }
    const candidates = sections.some(isBody) ? sections.filter(isBody) : sections;
    const automatic = candidates.filter(({ box }) => box.style.height === "auto");
    const takers = new Set(automatic.length > 0 ? automatic : candidates);
    const sum = sumOf([...takers], (section) => heights.get(section)!);
    for (const [section, own] of heights)
      this.growSection(section, own + (takers.has(section) ? extra * (sum > 0 ? own / sum : 1 / takers.size) : 0));
  }

  /** The standard leaves open which rows grow. These are Chromium's choices. */
  private growRows(start: number, end: number, height: number, isForCell: boolean): void {
    const { heights } = this;
    const { rows, spacing } = this.table;
    let extra = height - this.heightOfRows(start, end);
    if (extra <= 0) return;
    const all = indexesIn(start, end);
    const share = (takers: number[], amount: number, weightOf: (row: number) => number): void => {
      const sum = sumOf(takers, weightOf);
      for (const row of takers) heights[row] += amount * (sum > 0 ? weightOf(row) / sum : 1 / takers.length);
    };
    const percentOf = (row: number): number =>
      rows[row].cells.reduce((most, { box, rowSpan }) => Math.max(most, rowSpan > 1 ? 0 : percentIn(box.style.height)), rows[row].percent);
    const deficitOf = (row: number): number =>
      Math.max(0, (percentOf(row) * (height - spacing.y * (end - start - 1))) / 100 - heights[row]);
    const forPercentages = isForCell ? 0 : Math.min(extra, sumOf(all, deficitOf));
    if (forPercentages > 0) share(all, forPercentages, deficitOf);
    extra -= forPercentages;

    const withSpans = isForCell ? all.filter((row) => row > start && rows[row].cells.some(({ rowSpan }) => rowSpan > 1)) : [];
    if (withSpans.length > 0) return share(withSpans, extra, () => 1);
    const isFree = (row: number): boolean =>
      rows[row].ownHeight === null && percentOf(row) === 0 && !rows[row].cells.some((cell) => cell.rowSpan === 1 && cell.hasOwnHeight);
    const free = all.filter(isFree);
    const isEmpty = all.every((row) => heights[row] === 0);
    share(isForCell && isEmpty ? [end - 1] : free.length > 0 ? free : all, extra, (row) => heights[row]);
  }
}
