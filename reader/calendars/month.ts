// A month's entries mostly stand apart from its days in the source, and only their place tells which day they are on.
import type { Rectangle } from "../page/page-node.ts";
import { type Branch, closestBranch, lineageOf, textOf } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import { bottomOf, columnsUnder, commonHolderOf, holdersOf, type Placed, Sheet, SLACK } from "./sheet.ts";
import { addRemarks, type Cell, makeTable, remarkOn } from "./table.ts";

const WEEK = 7;
/** Of the distance from one day to the next. */
const [LEAST_DAY_WIDTH, MOST_DAY_WIDTH] = [0.6, 1.2];
/** The entries may lie beside what holds the days. */
const STEPS_TO_ENTRIES = 5;

interface Day extends Placed {
  mark: Branch;
}

/** `marks` are the numbers of its days. A month with no entries, as in a picker, is left as it is. Gives what holds the days, if they are a month's. */
export function makeMonth(marks: Branch[]): Branch | null {
  const holders = holdersOf(marks);
  // Rows that are numbered are no month, and that takes no layout to tell.
  if (lineageOf(marks[WEEK]).some((each) => each.tag === "tr" && !holders.has(each))) return null;
  const sheet = new Sheet(marks);
  const weeks = weeksOf(sheet, marks, holders);
  if (!weeks) return null;
  const tops = weeks.map((week) => Math.min(...week.flatMap((day) => day?.box.y ?? [])));
  const height = tops.at(-1)! - tops.at(-2)!;
  const columns = weeks[1].map((day) => ({ ...day!.box, height }));
  const days = weeks.flat().filter((day) => day !== null);
  const isOverColumns = (row: Placed[]): boolean =>
    row.length === WEEK && row[0].box.y < tops[0] - SLACK && row.every(({ box }, at) => columnsUnder(box, columns)[0] === at);
  const names = sheet.names((row) => (isOverColumns(row.slice(-WEEK)) ? row.slice(-WEEK) : null)) ?? [];

  const parts = [...names, ...days].map(({ branch }) => branch);
  const scope = commonHolderOf([...parts, lineageOf(sheet.holder).slice(0, STEPS_TO_ENTRIES).at(-1)!]);
  const bottom = Math.max(tops.at(-1)! + height, ...days.map(({ box }) => bottomOf(box)));
  const lines = weeks.map((week) => week.map((day): Cell => (day ? [[day.branch]] : [])));
  let hasLooseEntries = false;
  for (const { branch, box, first, last } of sheet.entriesIn(scope, parts, columns)) {
    const row = tops.findLastIndex((top) => top <= box.y + SLACK);
    if (row < 0 || bottomOf(box) > (tops[row + 1] ?? bottom) + SLACK) continue;
    const lastDay = last > first ? weeks[row][last] : null;
    lines[row][first].push(lastDay ? [branch, remarkOn(branch, until(lastDay))] : [branch]);
    hasLooseEntries ||= branch.textLength > 0;
  }
  addRemarks(sheet.holder, new Map(weeks.flatMap((week) => longEntriesIn(week, sheet, columns))));

  const hasEntries = days.some(({ branch, mark }) => branch.textLength > mark.textLength);
  if (!hasLooseEntries && (!hasEntries || days.every(isInDataTable))) return sheet.holder;
  return makeTable(scope, names.length > 0 ? names.map(({ branch }) => [[branch]]) : null, lines);
}

const isInDataTable = ({ branch }: Day): boolean =>
  isCell(branch) && !/^(presentation|none)$/.test(closestBranch(branch, ({ tag }) => tag === "table")?.role ?? "none");

/** Null unless the days are drawn in seven columns. A place before the first day or after the last is null too. */
function weeksOf(sheet: Sheet, marks: Branch[], holders: Set<Branch>): (Day | null)[][] | null {
  const starts = marks.map((mark) => sheet.placed(mark).box.x);
  const pitch = (Math.max(...starts) - Math.min(...starts)) / (WEEK - 1);
  const days = marks.flatMap((mark) => {
    const own = lineageOf(mark).filter((each) => !holders.has(each));
    const widest = own.map(sheet.placed).findLast(({ box }) => box.width <= pitch * MOST_DAY_WIDTH);
    return widest && widest.box.width >= pitch * LEAST_DAY_WIDTH ? { ...widest, mark } : [];
  });
  const secondWeek = days.findIndex(({ box }, at) => at > 0 && box.x < days[at - 1].box.x);
  if (days.length < marks.length || secondWeek < 0 || secondWeek > WEEK) return null;
  const places = [...Array<null>(WEEK - secondWeek).fill(null), ...days];
  const columns = places.slice(WEEK, WEEK * 2).map((day) => day!.box);
  if (!places.every((day, at) => !day || columnsUnder(day.box, columns)[0] === at % WEEK)) return null;
  return Array.from({ length: Math.ceil(places.length / WEEK) }, (_, row) =>
    columns.map((_, column) => places[row * WEEK + column] ?? null),
  );
}

/** An entry in a day's own box may reach over the next days. */
function longEntriesIn(week: (Day | null)[], sheet: Sheet, columns: Rectangle[]): [entry: Branch, remark: string][] {
  const long = week.flatMap((day, column) => (day ? sheet.reachingOutOf(day.branch, column, columns) : []));
  return long.filter(([, last]) => week[last]).map(([entry, last]) => [entry, until(week[last]!)]);
}

const until = ({ mark }: Day): string => `until ${textOf(mark)}`;
