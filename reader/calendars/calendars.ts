// Reads a calendar as it is drawn. In the order of its source, no entry would be under its day.
import type { Branch } from "../tree/branch.ts";
import { type CalendarSigns, hoursAmong, marksIn, monthsAmong } from "./marks.ts";
import { makeMonth } from "./month.ts";
import { remarkOnBars } from "./timeline.ts";
import { makeWeek } from "./week.ts";

/** Each costs a search of what is round it. */
const MAX_CALENDARS = 24;

export function readCalendars(root: Branch, signs: CalendarSigns): void {
  const marks = signs.hasMarks ? marksIn(root).filter(({ node }) => node.document.isDrawnAsMeant) : [];
  const months = monthsAmong(marks).slice(0, MAX_CALENDARS).map(makeMonth);
  const weeks = hoursAmong(marks).slice(0, MAX_CALENDARS).map(makeWeek);
  const calendars = [...months, ...weeks].filter((each) => each !== null);
  if (signs.bars.length > 0) remarkOnBars(root, signs.bars, calendars);
}
