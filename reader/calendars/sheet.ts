// What a month and a week have in common: names over columns, and entries that are laid over those from anywhere in the source.
import { hasGround } from "../looks/paint.ts";
import { MAX_NAME_LENGTH } from "../tree/table-making.ts";
import { alongLinesOf } from "../page/direction.ts";
import type { Rectangle } from "../page/page-node.ts";
import { type Branch, closestBranch, filterBranches, hasContent, hasOwnText, lineageOf, visit, wordedIn } from "../tree/branch.ts";

/** In pixels. */
export const SLACK = 3;
const MAX_STEPS_TO_NAMES = 16;
/** Of the columns' width. What is as wide holds entries, and is none. */
export const LAYER_SHARE = 0.9;
/** Of a column's width, for an entry to be in it. Several may stand side by side there. */
const LEAST_OVERLAP = 0.3;
const TABLE_PART = /^(table|t(head|body|foot|r|d|h))$/;
const FLOATING_ROLE = /dialog|menu|tooltip|listbox/;

export interface Placed {
  branch: Branch;
  box: Rectangle;
}

export interface Entry extends Placed {
  /** Of the columns that it lies over. */
  first: number;
  last: number;
}

export const floats = ({ role, node }: Branch): boolean => FLOATING_ROLE.test(role) || node.style("position") === "fixed";
export const endOf = ({ x, width }: Rectangle): number => x + width;
export const bottomOf = ({ y, height }: Rectangle): number => y + height;

/** The branches that hold more than one of the marks. */
export function holdersOf(marks: Branch[]): Set<Branch> {
  const [seen, holders] = [new Set<Branch>(), new Set<Branch>()];
  for (const mark of marks) for (const above of lineageOf(mark)) (seen.has(above) ? holders : seen).add(above);
  return holders;
}

export function commonHolderOf([first, ...others]: Branch[]): Branch {
  const lineage = lineageOf(first.parent);
  const stepsTo = (other: Branch): number => lineage.indexOf(closestBranch(other, (each) => lineage.includes(each))!);
  return lineage[others.reduce((most, other) => Math.max(most, stepsTo(other)), 0)];
}

export class Sheet {
  private readonly marks: Branch[];
  readonly holder: Branch;

  /** `marks` are the days, or the hours. */
  constructor(marks: Branch[]) {
    this.marks = marks;
    this.holder = commonHolderOf(marks);
  }

  placed = (branch: Branch): Placed => ({ branch, box: alongLinesOf(this.holder.node, branch.node.rectangle) });

  /** The nearest row of short texts, side by side, of which `pick` makes something. */
  names(pick: (row: Placed[]) => Placed[] | null): Placed[] | null {
    let [names, searched]: [Placed[] | null, Branch | null] = [null, null];
    const marks = new Set(this.marks);
    const search = (branch: Branch): boolean => {
      if (names || branch === searched || branch.textLength === 0 || marks.has(branch)) return false;
      const worded = wordedIn(branch).map(this.placed);
      const row = worded.filter(({ box }) => Math.abs(box.y - worded[0].box.y) <= SLACK);
      if (row.length > 1 && row.every((name) => name.branch.textLength <= MAX_NAME_LENGTH)) names = pick(row);
      return true;
    };
    for (const above of lineageOf(this.holder).slice(0, MAX_STEPS_TO_NAMES)) {
      visit(above, search);
      searched = above;
    }
    return names;
  }

  /** All in `scope`, but for the `parts`, that lies over the columns, from the top down. What `isLayer` picks is looked into. */
  entriesIn(scope: Branch, parts: Branch[], columns: Rectangle[], isLayer: (placed: Placed) => boolean = () => false): Entry[] {
    const [own, around] = [new Set(parts), new Set(parts.flatMap((part) => lineageOf(part.parent)))];
    const width = columns.slice(1).reduce((sum, column) => sum + column.width, 0);
    const entries: Entry[] = [];
    visit(scope, (branch) => {
      if (around.has(branch)) return true;
      if (own.has(branch) || !hasContent(branch) || floats(branch)) return false;
      const placed = this.placed(branch);
      const { box } = placed;
      const isWide = box.width >= width * LAYER_SHARE && !(hasGround(branch) && box.height < columns[1].height);
      const mayHoldEntries = !hasOwnText(branch) && branch.branches.some(hasContent);
      if (mayHoldEntries && (isWide || Math.min(box.width, box.height) <= SLACK || TABLE_PART.test(branch.tag) || isLayer(placed)))
        return true;
      const [first, last] = columnsUnder(box, columns);
      if (mayHoldEntries && first >= 0 && this.reachingOutOf(branch, last, columns).length > 0) return true;
      if (first >= 0 && (first === last || branch.textLength > 0)) entries.push({ ...placed, first, last });
      return false;
    });
    return entries.sort((a, b) => a.box.y - b.box.y);
  }

  /** What lies in a box and reaches over the columns after it, with the last of those. */
  reachingOutOf(holder: Branch, column: number, columns: Rectangle[]): [entry: Branch, last: number][] {
    const lastOf = (branch: Branch): number => columnsUnder(this.placed(branch).box, columns)[1];
    const isLong = (branch: Branch): boolean =>
      branch !== holder && branch.textLength > 0 && branch.flow === "block" && lastOf(branch) > column;
    return filterBranches(holder, isLong).map((entry) => [entry, lastOf(entry)]);
  }
}

/** The first and the last, or -1. */
export function columnsUnder(box: Rectangle, columns: Rectangle[]): [number, number] {
  const isUnder = (column: Rectangle): boolean =>
    Math.min(endOf(box), endOf(column)) - Math.max(box.x, column.x) > Math.min(box.width / 2, column.width * LEAST_OVERLAP);
  return [columns.findIndex(isUnder), columns.findLastIndex(isUnder)];
}
