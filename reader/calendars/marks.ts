// The days of a month and the hours of a day, by which a calendar is known in any language.
import { likenessOf } from "../page/tree.ts";
import { type Branch, filterBranches, textOf } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";

export const LEAST_DAYS = 28;
const LEAST_HOURS = 4;
const MAX_MARK_LENGTH = 12;
const MAX_BAR_LENGTH = 200;
/** The first of a month may have the month's name. */
const DAY = /^(?:(\d\d?)[.日일]?|\p{L}{3,}\.? (0?1)|(0?1)\.? \p{L}{3,}\.?)$/u;
const TIME = /^(\d\d?)(?=.)(?:[:.h](\d\d))? ?(?:([ap])\.?m?\.?|h|Uhr|[時时시])?$/i;
const STEPS_MINUTES = [10, 15, 20, 30, 60, 120];
export const HALF_DAY_MINUTES = 12 * 60;

const mayBeMark = ({ textLength, children: [first] }: Branch): boolean =>
  textLength <= MAX_MARK_LENGTH && typeof first === "string" && /\d/.test(first);

function mayBeBar(branch: Branch): boolean {
  const style = branch.node.attr("style");
  if (!style || !branch.parent || isCell(branch) || branch.tag === "tr" || !branch.node.document.isDrawnAsMeant) return false;
  if (/grid-(column|area)/.test(style)) return true;
  if (!/left|inset|translate/.test(style) || !/width|right|inset:/.test(style)) return false;
  return branch.node.style("position") === "absolute" || /left: ?[\d.]+%/.test(style);
}

const dayOf = (text: string): number => Number(DAY.exec(text)?.slice(1).find(Boolean));

/** On a clock of twelve hours. */
export function minutesOf(text: string): number {
  const time = /\D/.test(text) ? TIME.exec(text) : null;
  return time ? (Number(time[1]) * 60 + Number(time[2] ?? 0)) % HALF_DAY_MINUTES : NaN;
}

export const isTime = (text: string): boolean => minutesOf(text) >= 0;

/** For one walk. It spares most pages a search. */
export class CalendarSigns {
  /** What has been given a place and a length, as the bars of a time line have. */
  readonly bars: Branch[] = [];
  /** A bit for each day that has been seen. */
  private days = 0;
  private times = 0;

  see(branch: Branch): void {
    if (branch.textLength > MAX_BAR_LENGTH) return;
    if (mayBeBar(branch)) this.bars.push(branch);
    if (!mayBeMark(branch)) return;
    const text = branch.children.length === 1 ? (branch.children[0] as string).trim() : textOf(branch);
    if (text.length <= 2) this.days |= Number(text) <= LEAST_DAYS ? 1 << Number(text) : 0;
    else if (this.times < LEAST_HOURS && isTime(text)) this.times++;
  }

  get hasMarks(): boolean {
    return this.times >= LEAST_HOURS || (this.days | 0b11) === 2 ** (LEAST_DAYS + 1) - 1;
  }
}

export const marksIn = (root: Branch): Branch[] => filterBranches(root, mayBeMark);

export const areAlike = (one: Branch, other: Branch): boolean => likenessOf(one.node) === likenessOf(other.node);

/** Runs of days that follow one another. Other numbers may stand between them. */
export function monthsAmong(marks: Branch[]): Branch[][] {
  const runs: Branch[][] = [];
  const byLastDay = new Map<number, Branch[]>();
  for (const mark of marks) {
    const day = dayOf(textOf(mark));
    if (!(day >= 1 && day <= 32)) continue;
    const before = day === 1 ? [31, 30, 29, 28].find((last) => byLastDay.has(last)) : day - 1;
    const [run, rival] = [byLastDay.get(before!), byLastDay.get(day)];
    if (rival && rival.length > (run?.length ?? 0) + 1) {
      // A count, or a week's number, may have been taken for this day.
      if (areAlike(mark, rival.at(-2)!) && !areAlike(mark, rival.at(-1)!)) rival[rival.length - 1] = mark;
      continue;
    }
    const longer = run ?? (runs[runs.length] = []);
    byLastDay.delete(before!);
    // It counts something else.
    if (day === 32) longer.length = 0;
    else byLastDay.set(day, longer).get(day)!.push(mark);
  }
  return runs.filter(({ length }) => length >= LEAST_DAYS);
}

/** Runs of times that are evenly apart. */
export function hoursAmong(marks: Branch[]): Branch[][] {
  const runs: Branch[][] = [];
  let [last, step] = [NaN, NaN];
  for (const mark of marks) {
    const minutes = minutesOf(textOf(mark));
    if (Number.isNaN(minutes)) continue;
    const [run, gap] = [runs.at(-1), (minutes - last + HALF_DAY_MINUTES) % HALF_DAY_MINUTES];
    const goesOn = run && areAlike(mark, run[0]) && (run.length === 1 ? STEPS_MINUTES.includes(gap) : gap === step);
    if (goesOn) run.push(mark);
    else runs.push([mark]);
    [last, step] = [minutes, gap];
  }
  return runs.filter(({ length }) => length >= LEAST_HOURS);
}
