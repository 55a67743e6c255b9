import { expect, test } from "vitest";
import { parseDate } from "./dates.ts";
import { utcOffsetAt } from "./time-zones.ts";

test.each([
  ["2031-03-04", "2031-03-04T00:00"],
  ["2031-03-04T09:05", "2031-03-04T14:05"],
  ["2031-03-04 09:05:00", "2031-03-04T14:05"],
  ["2031-03-04T09:05+01:00", "2031-03-04T08:05"],
  ["3/4/2031, 9:05:00\u202fPM", "2031-03-05T02:05"],
  ["July 4, 2031", "2031-07-04T04:00"],
  ["4 Aug 2031 9:05 PST", "2031-08-04T17:05"],
  ["Tue Mar 04 2031 09:05:00 GMT+0100 (Central European Standard Time)", "2031-03-04T08:05"],
  ["Mar 4 2031 09:05 (not UTC)", "2031-03-04T14:05"],
  ["2031-03-09T02:30", "2031-03-09T07:30"],
  ["2031-11-02T01:30", "2031-11-02T05:30"],
])("%s in New York is %s in UTC", (text, utc) => {
  expect(parseDate(text, (time) => utcOffsetAt(time, "America/New_York"))).toBe(Date.parse(`${utc}Z`));
});

test("what is no date is NaN", () => {
  expect(parseDate("soon", () => 0)).toBeNaN();
});
