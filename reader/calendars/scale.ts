// The dates or the hours along a time line.
import { countWhile } from "../../base/bisection.ts";
import { groupBy } from "../../base/groups.ts";
import type { Rectangle } from "../page/page-node.ts";
import { type Branch, filterBranches, lineageOf, textOf, wordedIn } from "../tree/branch.ts";
import { HALF_DAY_MINUTES, isTime, minutesOf } from "./marks.ts";
import { endOf, type Placed, type Sheet, SLACK } from "./sheet.ts";

const LEAST_TICKS = 4;
const MAX_TICK_LENGTH = 32;
const NAME = /^(jan|feb|ma[ryi]|apr|ju[nl]|aug|sep|o[ck]t|nov|de[cz]|mon|tue|wed|thu|fri|sat|sun)/i;
/** Months may be named over the days, or under them: in pixels, and in steps up the outline. */
const [MAX_TIER_DISTANCE, STEPS_TO_TIER] = [50, 3];
/** Of a tick's width. A bar's end that is nearer to a tick's is at it. */
const NEAR_SHARE = 0.15;

const isDate = (text: string): boolean => /\d/.test(text) || NAME.test(text);

/** Numbers that are links are those of pages. */
const isTick = (branch: Branch): boolean =>
  branch.textLength > 0 && branch.textLength <= MAX_TICK_LENGTH && branch.linkCount === 0 && isDate(textOf(branch));

/** What may be a scale's ticks among the children, or none. This takes no layout. A grid holds its bars and their names as well. */
export function ticksIn(row: Branch): Branch[] {
  if (row.children.length < LEAST_TICKS) return [];
  const worded = wordedIn(row);
  const start = worded[0] && !isTick(worded[0]) ? 1 : 0;
  const end = worded.findIndex((each, at) => at >= start && !isTick(each));
  const ticks = end < 0 || row.node.style("display") === "grid" ? worded.slice(start, end < 0 ? undefined : end) : [];
  return ticks.length >= LEAST_TICKS && goOnEvenly(ticks.map((tick) => textOf(tick))) ? ticks : [];
}

/** They are months or weekdays, or most are one and the same step on from the last. */
function goOnEvenly(texts: string[]): boolean {
  const steps = texts.slice(1).map((text, at) => stepBetween(texts[at], text));
  const isUsual = ([step, all]: [number, number[]]): boolean => step > 0 && all.length * 2 > steps.length;
  return texts.every((text) => NAME.test(text)) || [...groupBy(steps, (step) => step)].some(isUsual);
}

function stepBetween(one: string, next: string): number {
  if (isTime(one) && isTime(next)) return (minutesOf(next) - minutesOf(one) + HALF_DAY_MINUTES) % HALF_DAY_MINUTES;
  const [before, after] = [one, next].map((text) => text.match(/\d+/g)?.map(Number) ?? []);
  return after.map((number, at) => number - before[at]).find((step) => step !== 0) ?? 0;
}

const longestOf = (lists: Placed[][]): Placed[] => lists.reduce((one, other) => (other.length > one.length ? other : one), []);

/** The most that stand on one line, from its start. */
function longestLineOf(all: Placed[]): Placed[] {
  return longestOf([...groupBy(all, ({ box }) => Math.round(box.y)).values()]).sort((a, b) => a.box.x - b.box.x);
}

/** The most of a line that stand edge to edge. Some that are outside their frame may be missing from it. */
function longestRunOf(line: Placed[]): Placed[] {
  const runs: Placed[][] = [];
  line.forEach((tick, at) => {
    if (at === 0 || Math.abs(tick.box.x - endOf(line[at - 1].box)) > tick.box.width * NEAR_SHARE) runs.push([]);
    runs.at(-1)!.push(tick);
  });
  return longestOf(runs);
}

export class Scale {
  private readonly ticks: Placed[];
  /** What names several ticks together. */
  private readonly tier: Placed[];

  /** Null unless the ticks stand edge to edge. */
  static of(sheet: Sheet, candidates: Branch[]): Scale | null {
    const ticks = longestRunOf(longestLineOf(candidates.map(sheet.placed)));
    if (ticks.length < LEAST_TICKS) return null;
    const around = lineageOf(sheet.holder);
    const near = filterBranches(
      around.slice(0, STEPS_TO_TIER).at(-1)!,
      (each) => !around.includes(each) && isTick(each) && wordedIn(each).length < 2,
    );
    const isOffLine = ({ box }: Placed): boolean =>
      Math.abs(box.y - ticks[0].box.y) > SLACK && Math.abs(box.y - ticks[0].box.y) <= MAX_TIER_DISTANCE;
    return new Scale(ticks, longestLineOf(near.map(sheet.placed).filter(isOffLine)));
  }

  private constructor(ticks: Placed[], tier: Placed[]) {
    [this.ticks, this.tier] = [ticks, tier];
  }

  get tierNames(): Branch[] {
    return this.tier.map(({ branch }) => branch);
  }

  get width(): number {
    return endOf(this.ticks.at(-1)!.box) - this.ticks[0].box.x;
  }

  /** Whether a box begins and ends where ticks do. */
  fits(box: Rectangle): boolean {
    const isAt = (one: number, other: number): boolean => Math.abs(one - other) <= this.ticks[0].box.width * NEAR_SHARE;
    return this.ticks.some((tick) => isAt(tick.box.x, box.x)) && this.ticks.some((tick) => isAt(endOf(tick.box), endOf(box)));
  }

  /** "7 to 9". Empty for a bar that lies beyond the ticks. */
  spanOf(bar: Rectangle): string {
    const { ticks } = this;
    const near = Math.min(ticks[0].box.width * NEAR_SHARE, bar.width / 3);
    const tickAt = (x: number): number => (x >= endOf(ticks.at(-1)!.box) ? ticks.length : countWhile(ticks, ({ box }) => box.x <= x) - 1);
    const [first, last] = [tickAt(bar.x + near), tickAt(endOf(bar) - near)];
    if (last < 0 || first === ticks.length) return "";
    if (!isTime(textOf(ticks[1].branch))) return first === last ? this.nameOf(first) : `${this.nameOf(first)} to ${this.nameOf(last)}`;
    // A day is a stretch, and a time is where its tick begins.
    const isExact = tickAt(bar.x - near) < first && tickAt(endOf(bar) + near) > last;
    return `${isExact ? "" : "within "}${this.nameOf(first)} to ${last + 1 === ticks.length ? "the end" : this.nameOf(last + 1)}`;
  }

  private nameOf(at: number): string {
    if (at < 0) return `before ${this.nameOf(0)}`;
    if (at >= this.ticks.length) return `after ${this.nameOf(this.ticks.length - 1)}`;
    const { branch, box } = this.ticks[at];
    const over = this.tier.length > 1 ? this.tier.findLast((each) => each.box.x < box.x + box.width / 2) : null;
    return over ? `${textOf(branch)} ${textOf(over.branch)}` : textOf(branch);
  }
}
