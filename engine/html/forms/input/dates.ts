// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#dates-and-times
// A value is milliseconds since 1970 in UTC, a month is months since then, and a time is milliseconds since midnight.
import { DAY_MS } from "../../../../base/units.ts";

export const WEEK_MS = 7 * DAY_MS;

const pad = (value: number, digits = 2): string => String(value).padStart(digits, "0");

/** Null unless the calendar has that day. */
function midnightOn(year: number, month: number, day: number): number | null {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return year > 0 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : null;
}

const startOfDay = (time: number): number => Math.floor(time / DAY_MS) * DAY_MS;
const mondayOf = (time: number): number => startOfDay(time) - ((new Date(time).getUTCDay() + 6) % 7) * DAY_MS;

export function parseDate(text: string): number | null {
  const [, year, month, day] = /^(\d{4,})-(\d\d)-(\d\d)$/.exec(text) ?? [];
  return year ? midnightOn(+year, +month, +day) : null;
}

export function formatDate(time: number): string {
  const date = new Date(time);
  return date.getUTCFullYear() > 0 ? `${pad(date.getUTCFullYear(), 4)}-${pad(date.getUTCMonth() + 1)}-${pad(date.getUTCDate())}` : "";
}

export function parseMonth(text: string): number | null {
  const time = parseDate(`${text}-01`);
  return time === null ? null : monthOfTime(time);
}

export function formatMonth(months: number): string {
  return formatDate(timeOfMonth(months)).slice(0, -"-01".length);
}

export function monthOfTime(time: number): number {
  const date = new Date(time);
  return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
}

export function timeOfMonth(months: number): number {
  return Date.UTC(1970, months);
}

export function parseWeek(text: string): number | null {
  const [, year, week] = /^(\d{4,})-W(\d\d)$/.exec(text) ?? [];
  const inFirstWeek = year ? midnightOn(+year, 1, 4) : null;
  if (inFirstWeek === null) return null;
  const monday = mondayOf(inFirstWeek) + (+week - 1) * WEEK_MS;
  return formatWeek(monday) === `${pad(+year, 4)}-W${week}` ? monday : null;
}

export function formatWeek(time: number): string {
  // A week belongs to the year that holds its Thursday.
  const thursday = mondayOf(time) + 3 * DAY_MS;
  const year = new Date(thursday).getUTCFullYear();
  const newYear = midnightOn(year, 1, 1);
  return newYear === null ? "" : `${pad(year, 4)}-W${pad(Math.floor((thursday - newYear) / WEEK_MS) + 1)}`;
}

export function parseTime(text: string): number | null {
  const [, hours, minutes, seconds = "0", fraction = ""] = /^([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,3}))?)?$/.exec(text) ?? [];
  return hours ? ((+hours * 60 + +minutes) * 60 + +seconds) * 1000 + +fraction.padEnd(3, "0") : null;
}

/** In its shortest form. */
export function formatTime(time: number): string {
  const [clock, fraction] = new Date(((time % DAY_MS) + DAY_MS) % DAY_MS).toISOString().slice(11, -1).split(".");
  return fraction === "000" ? clock.replace(/:00$/, "") : `${clock}.${fraction.replace(/0+$/, "")}`;
}

export function parseLocalDateTime(text: string): number | null {
  const [, datePart = "", timePart = ""] = /^([^T ]+)[T ](.+)$/.exec(text) ?? [];
  const [date, time] = [parseDate(datePart), parseTime(timePart)];
  return date === null || time === null ? null : date + time;
}

export function formatLocalDateTime(time: number): string {
  const date = formatDate(time);
  return date && `${date}T${formatTime(time)}`;
}
