import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS } from "../../../../base/units.ts";
import {
  formatDate,
  formatLocalDateTime,
  formatTime,
  formatWeek,
  parseDate,
  parseLocalDateTime,
  parseMonth,
  parseTime,
  parseWeek,
} from "./dates.ts";

const moments = fc.date({ min: new Date("0001-01-08"), max: new Date("+020000-01-01"), noInvalidDate: true }).map(Number);

test("a moment comes back from its text", () => {
  fc.assert(fc.property(moments, (time) => parseLocalDateTime(formatLocalDateTime(time)) === time));
});

test("a week starts on the Monday at or before each of its days", () => {
  fc.assert(
    fc.property(moments, (time) => {
      const monday = parseWeek(formatWeek(time));
      return new Date(monday).getUTCDay() === 1 && monday <= time && time < monday + 7 * DAY_MS;
    }),
  );
});

test("a week belongs to the year of its Thursday", () => {
  expect(["2021-01-03", "2024-12-30"].map(parseDate).map(formatWeek)).toEqual(["2020-W53", "2025-W01"]);
  expect(parseWeek("2021-W53")).toBeNull();
});

test.each(["2023-02-29", "2024-13-01", "0000-01-01", "24-01-01", "2024-1-1", " 2024-01-01"])("%s is no date", (text) => {
  expect(parseDate(text)).toBeNull();
});

test("years below 100 are not taken for the last century", () => {
  expect(formatDate(parseDate("0042-03-01"))).toBe("0042-03-01");
  expect(parseMonth("1969-12")).toBe(-1);
});

test("a time is written in its shortest form", () => {
  expect(["09:05:00", "09:05:30.000", "09:05:00.50"].map(parseTime).map(formatTime)).toEqual(["09:05", "09:05:30", "09:05:00.5"]);
});
