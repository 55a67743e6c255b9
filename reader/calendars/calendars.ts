// Reads a calendar as the table that it is drawn as. In the order of its source, no entry would be under its day.
import type { Branch } from "../tree/branch.ts";
import { hoursAmong, marksIn, monthsAmong } from "./marks.ts";
import { makeMonth } from "./month.ts";
import { makeWeek } from "./week.ts";

/** Each costs a search of what is round it. */
const MAX_CALENDARS = 24;

export function makeCalendars(root: Branch): void {
  const marks = marksIn(root).filter(({ node }) => node.document.isDrawnAsMeant);
  for (const days of monthsAmong(marks).slice(0, MAX_CALENDARS)) makeMonth(days);
  for (const hours of hoursAmong(marks).slice(0, MAX_CALENDARS)) makeWeek(hours);
}
