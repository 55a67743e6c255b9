// A week, or a day of several rooms, has names along its top and hours down its side. Its entries are laid over the rest.
import type { Rectangle } from "../page/page-node.ts";
import { type Branch, closestBranch, lineageOf, textOf } from "../tree/branch.ts";
import { isOutOfFlow } from "../visibility/values.ts";
import { bottomOf, commonHolderOf, endOf, type Entry, holdersOf, type Placed, Sheet, SLACK } from "./sheet.ts";
import { type Cell, makeTable, remarkOn } from "./table.ts";

// Shares of the distance between two hours.
/** A lower box is only the hour's words, which are drawn across its line. */
const LEAST_SLOT_HEIGHT = 0.45;
/** How far an hour's box may be from its line. */
const DRIFT = 1 / 3;
/** Of the height of all the hours. What is as high is a column. */
const COLUMN_SHARE = 0.9;
/** Of the width beside the hours. A shorter row is a toolbar. */
const LEAST_NAMED_SHARE = 0.6;
/** In pixels, from the hours to the first column, and between two columns. */
const MAX_GUTTER = 40;
const MAX_STEPS_TO_PLACED = 4;

interface Axis {
  /** Where each hour begins, and how far apart they are. */
  tops: number[];
  pitch: number;
  /** The first hour often has no words, so that the hours begin above `tops`. */
  top: number;
  words: Rectangle[];
  /** The box in which the first hours have been scrolled out of view. */
  pane: Placed | undefined;
}

/** `marks` are its hours. Gives the table, if it has made one. */
export function makeWeek(marks: Branch[]): Branch | null {
  const sheet = new Sheet(marks);
  const axis = axisOf(sheet, marks);
  if (!axis) return null;
  const { tops, pitch, words, pane } = axis;
  const shownTop = pane?.box.y ?? axis.top;
  const names = sheet.names((row) => (isOverHours(row[0], axis) ? namesBeside(row, endOf(words[1]), sheet) : null));
  if (!names) return null;
  const left = Math.min(...words.map(({ x }) => x));
  const columns = [{ ...words[0], x: left, width: names[0].box.x - left }, ...names.map(({ box }) => ({ ...box, height: pitch }))];

  const parts = [...names.map(({ branch }) => branch), ...marks];
  const scope = commonHolderOf(parts);
  const isColumn = ({ box }: Placed): boolean => box.height >= pitch * tops.length * COLUMN_SHARE;
  const entries = sheet.entriesIn(scope, parts, columns, isColumn);
  const allDay = entries.filter((entry) => isOverHours(entry, axis) && entry.box.y >= names[0].box.y && entry.box.y < shownTop + pitch);
  const timed = entries.filter((entry) => !isOverHours(entry, axis) && entry.box.y < tops.at(-1)! + pitch * 2);
  const isAppointment = (entry: Entry): boolean => entry.first > 0 && entry.branch.textLength > 0 && isPlacedByItself(entry.branch);
  if (!allDay.some(isAppointment) && !timed.some(isAppointment)) return null;

  const emptyLine = (): Cell[] => columns.map(() => []);
  const [over, early, hours] = [emptyLine(), emptyLine(), marks.map((mark) => emptyLine().with(0, [[mark]]))];
  const put = (line: Cell[], { branch, first, last }: Entry): void => {
    line[first].push([branch, ...(last > first && first > 0 ? [remarkOn(branch, `until ${textOf(names[last - 1].branch)}`)] : [])]);
  };
  const rowAt = (y: number): number => tops.findLastIndex((top) => top <= y);
  const firstRowOf = ({ box }: Entry): number => rowAt(Math.max(box.y, axis.top) + SLACK);
  for (const entry of allDay) put(over, entry);
  for (const entry of timed) put(hours[firstRowOf(entry)] ?? early, entry);
  for (const entry of timed.filter(isAppointment)) {
    for (const line of hours.slice(firstRowOf(entry) + 1, rowAt(bottomOf(entry.box) - pitch * DRIFT) + 1))
      if (line[entry.first].every(([{ textLength }]) => textLength === 0)) line[entry.first].push([remarkOn(entry.branch, "continued")]);
  }
  if (early.some((cell) => cell.length > 0)) early[0].push([remarkOn(marks[0], "earlier")]);
  return makeTable(scope, [[], ...names.map(({ branch }) => [[branch]])], [over, early, ...hours]);
}

function axisOf(sheet: Sheet, marks: Branch[]): Axis | null {
  const holders = holdersOf(marks);
  const slots = marks.map((mark) => closestBranch(mark, ({ parent }) => holders.has(parent!))!);
  // Entries that stand with their hours read well as they are, and that takes no layout to tell.
  if (slots.some((slot, at) => slot.textLength > marks[at].textLength)) return null;
  const words = marks.map((mark) => sheet.placed(mark).box);
  const pitch = words[2].y - words[1].y;
  if (pitch <= 0 || words.some(({ y }, at) => at > 1 && Math.abs(y - words[at - 1].y - pitch) > pitch * DRIFT)) return null;
  const tops = slots.map(sheet.placed).map(({ box }) => (box.height >= pitch * LEAST_SLOT_HEIGHT ? box.y : box.y + box.height / 2));
  const around = lineageOf(sheet.holder).map(sheet.placed);
  const lead = tops[0] - around[0].box.y;
  const top = Math.abs(lead - pitch) <= pitch * DRIFT ? around[0].box.y : tops[0];
  return { tops, pitch, top, words, pane: around.find(({ box }) => box.y > top + pitch * DRIFT && box.height > 0) };
}

/** Those of the row that head columns of about one width, from `start` on. */
function namesBeside(row: Placed[], start: number, sheet: Sheet): Placed[] | null {
  const names = row.filter(({ box }) => box.x + box.width / 2 > start);
  const follows = ({ box }: Placed, at: number): boolean => Math.abs(box.x - (at > 0 ? endOf(names[at - 1].box) : start)) <= MAX_GUTTER;
  const isAsWide = ({ box }: Placed): boolean => box.width >= MAX_GUTTER && Math.abs(box.width - names[0].box.width) <= box.width / 4;
  if (names.length < 2 || !names.every(follows) || !names.every(isAsWide)) return null;
  const whole = sheet.placed(commonHolderOf([names[0].branch, sheet.holder])).box;
  return endOf(names.at(-1)!.box) - start >= (endOf(whole) - start) * LEAST_NAMED_SHARE ? names : null;
}

/** The names, and what lasts all day, stay in view while the hours scroll. */
function isOverHours({ branch, box }: Placed, { pane, top }: Axis): boolean {
  if (!pane) return box.y + box.height / 2 < top;
  return closestBranch(branch, (each) => each === pane.branch || each.node.style("position") === "sticky") !== pane.branch;
}

const isPlacedByItself = (entry: Branch): boolean =>
  lineageOf(entry)
    .slice(0, MAX_STEPS_TO_PLACED)
    .some(({ node }) => isOutOfFlow(node) || node.style("grid-row-start") !== "auto");
